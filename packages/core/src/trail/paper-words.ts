import { documents, filings, submissions } from "@prokura/db";
import { inArray, sql } from "drizzle-orm";
import { type Text, verbatim } from "../text";
import { type Describer, rowIdsOf, touchedColumns } from "./describer";

const made = { de: "Erstellt", en: "Made" };

export const describeDocuments: Describer = async ({ tx, catalog }, changes) => {
  const { id, kind } = documents;
  const rows = await tx
    .select({ id, kind })
    .from(documents)
    .where(inArray(id, rowIdsOf(changes)));
  const types = [...catalog.submissions.values()].flatMap(({ submission }) => submission.documents);
  return (change) => {
    const [before, after] = touchedColumns(change);
    const named = before.kind ?? after.kind ?? rows.find((row) => row.id === change.rowId)?.kind;
    const record = types.find((type) => type.kind === named)?.title ?? { de: "Dokument", en: "Document" };
    const isRemade = before.fileId && after.fileId;
    const line = isRemade
      ? { after: { de: "Andere Fassung", en: "Another version" } }
      : { before: before.fileId ? made : undefined, after: after.fileId ? made : undefined };
    return { record, lines: before.fileId || after.fileId ? [{ label: record, ...line }] : [] };
  };
};

export const describeSubmissions: Describer = async ({ tx, catalog }, changes) => {
  const { id, kind, snapshot } = submissions;
  const rows = await tx
    .select({ id, kind, recipient: sql<string | null>`${snapshot} -> 'recipient' ->> 'name'` })
    .from(submissions)
    .where(inArray(id, rowIdsOf(changes)));
  return (change) => {
    const [before, after] = touchedColumns(change);
    const row = rows.find((one) => one.id === change.rowId);
    const declared = catalog.submissions.get(String(before.kind ?? after.kind ?? row?.kind));
    const record: Text = declared?.submission.title ?? { de: "Sendung", en: "Submission" };
    if (after.reference) {
      const recipient = {
        label: { de: "Empfänger", en: "Recipient" },
        after: verbatim(row?.recipient ?? ""),
      };
      const reference = {
        label: { de: "Zeichen", en: "Reference" },
        after: verbatim(String(after.reference)),
      };
      const lines = row?.recipient ? [recipient, reference] : [reference];
      return { record, lines };
    }
    const preview = { label: { de: "Vorschau", en: "Preview" }, [before.id ? "before" : "after"]: made };
    if (change.path.length === 0) return { record, lines: [preview] };
    const isRedrafted = change.path[0] === "input";
    return {
      record,
      lines: isRedrafted ? [{ label: preview.label, after: { de: "Geändert", en: "Changed" } }] : [],
    };
  };
};

export const describeFilings: Describer = async ({ tx, catalog }, changes) => {
  const { id, kind } = filings;
  const rows = await tx
    .select({ id, kind })
    .from(filings)
    .where(inArray(id, rowIdsOf(changes)));
  return (change) => {
    const kind = rows.find((row) => row.id === change.rowId)?.kind ?? "";
    const submission = catalog.submissions.get(kind)?.submission;
    const forms = submission?.goesTo ? [submission.proofForm, submission.taxNumberForm?.()] : [];
    return {
      record: submission?.title ?? verbatim(kind),
      lines: forms.flatMap((form) => form?.compare(...touchedColumns(change)) ?? []),
    };
  };
};
