import {
  type Card,
  type Context,
  defineAction,
  eachLocale,
  formatDay,
  Refusal,
  refuse,
  type Text,
  verbatim,
} from "@prokura/core";
import { inputShape } from "@prokura/core/pure";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { noteRow } from "../../note-row";
import { formatMoney } from "../../paper";
import { invoiceLabels } from "../words";
import { importFields, importForm, readEntered } from "./form";
import { type ImportPlan, planImport } from "./plan";
import { factsOf, fingerprintOf, remarksOn, sumsOf } from "./preview";
import { readSources, removeSources } from "./sources";
import { addedIn, rangeOf, storeImport } from "./store";
import { takeImportBack } from "./take-back";

export const invoiceImportPath = "/invoices/import";

type Given = Record<string, unknown> & { preview?: string };

const words = {
  count: { de: "Rechnungen und Gutschriften", en: "Invoices and credit notes" },
  newClients: { de: "Neue Kunden", en: "New clients" },
  paid: { de: "Davon bezahlt", en: "Of which paid" },
  matched: { de: "Zugeordnete Bankumsätze", en: "Bank transactions matched" },
  left: { de: "Bleiben in der Vorschau", en: "Left in the preview" },
} satisfies Record<string, Text>;

/** A file goes once all that it holds is in the books or was rightly left out. */
interface Plan extends ImportPlan {
  finished: string[];
}

async function planPreviewed(context: Context, preview: string): Promise<Plan> {
  const { sources, candidates } = await readSources(context);
  const plan = await planImport(context, candidates);
  const added = addedIn(plan);
  if (added.length === 0 || fingerprintOf(added) !== preview) {
    refuse("conflict", {
      de: "Die Vorschau gilt nicht mehr, weil sich seither etwas geändert hat. Es wurde nichts importiert. Prüfen Sie die neue Vorschau.",
      en: "The preview no longer holds, because something has changed since. Nothing was imported. Check the new preview.",
    });
  }
  const waiting = new Set(
    leftIn(plan).flatMap(({ candidate }) => [candidate.source?.id, candidate.originalId]),
  );
  const finished = sources.filter(({ id, read }) => !waiting.has(id) && !read?.missing.length);
  return { ...plan, finished: finished.map(({ id }) => id) };
}

function leftIn({ planned }: ImportPlan): ImportPlan["planned"] {
  return planned.filter(({ verdict }) => verdict.kind === "unsure" || verdict.kind === "faulty");
}

async function planOf(context: Context, { preview, ...given }: Given): Promise<Plan> {
  if (preview) return planPreviewed(context, preview);
  // The page's own form names an empty preview, and is not to be sent to the page.
  if (preview === undefined && Object.keys(given).length === 0) {
    const title = { de: "Zur Seite für den Import", en: "Open the import page" };
    const message = {
      de: "Laden Sie dort E-Rechnungen, PDFs oder eine Liste hoch, oder tragen Sie eine einzelne Rechnung ein. Sie sehen zuerst eine Vorschau.",
      en: "Upload e-invoices, PDFs or a list there, or enter a single invoice. You see a preview first.",
    };
    refuse("fileNeeded", message, { page: { title, url: context.url(invoiceImportPath) } });
  }
  const values = readEntered(given);
  const creditNote = values.creditNote || Boolean(values.corrects);
  const plan = await planImport(context, [{ line: 0, values: { ...values, creditNote } }]);
  const problems = plan.planned.flatMap(({ verdict }) => verdict.problems);
  if (problems.length > 0) throw new Refusal(problems);
  return { ...plan, finished: [] };
}

const figure = (count: number): Text => verbatim(count.toLocaleString("de"));

function rowsFor(plan: ImportPlan): Card["rows"] {
  const [added, { count, gross, tax, paid, newClients }] = [addedIn(plan), sumsOf(plan)];
  const [only, another] = added;
  if (only && !another) {
    const { number, issuedOn, currency, gross: total } = only.document;
    return [
      { label: invoiceLabels.number, after: verbatim(number) },
      { label: invoiceLabels.client, after: verbatim(only.buyer.account.name) },
      { label: invoiceLabels.issuedOn, after: verbatim(formatDay(issuedOn)) },
      { label: invoiceLabels.gross, after: verbatim(formatMoney(total, currency)) },
      {
        label: { de: "Gebucht als", en: "Booked as" },
        after: eachLocale((locale) =>
          factsOf(only)
            .map((fact) => fact[locale])
            .join(" · "),
        ),
      },
      ...remarksOn(only).map(noteRow),
    ];
  }
  return [
    { label: words.count, after: verbatim(`${figure(count).de} (${rangeOf(added)})`) },
    { label: invoiceLabels.gross, after: verbatim(formatMoney(gross)) },
    { label: invoiceLabels.tax, after: verbatim(formatMoney(tax)) },
    { label: words.paid, after: verbatim(formatMoney(paid)) },
    { label: words.newClients, after: figure(newClients) },
  ];
}

export const importInvoices = defineAction({
  id: "invoice.import",
  label: { de: "Rechnungen importieren", en: "Import invoices" },
  summary: {
    de: "Anderswo ausgestellte Ausgangsrechnungen mit ihren Nummern und Zahlungen übernehmen",
    en: "Bring in outgoing invoices issued elsewhere, with their own numbers and payments",
  },
  instructions:
    "For files (XML, PDF, CSV, XLSX, ZIP) call without input: it gives the link to the page where the user uploads and confirms them. For one invoice give its values as it states them.",
  roles: bookkeepers,
  input: z.strictObject({
    ...inputShape(importFields),
    preview: z.string().max(100).optional().describe("Set by that page alone"),
  }),
  // Most people have files, so guided mode leads to the page, and that asks for a single invoice's values.
  form: async (_context, known) => (known ? importForm().view({}) : []),
  writes: true,
  risk: "high",
  confirmation: "confirm",
  revert: takeImportBack,

  async preview(context, given) {
    const rows = rowsFor(await planOf(context, given));
    return {
      title: given.preview
        ? { de: "Rechnungen importieren", en: "Import the invoices" }
        : { de: "Rechnung übernehmen", en: "Bring the invoice in" },
      rows,
      consequence: {
        de: "Nummern und Beträge bleiben, wie sie sind, und alles wird an seinem eigenen Tag gebucht. Es wird nichts ausgestellt oder verschickt.",
        en: "Numbers and amounts stay as they are, and everything is booked on its own day. Nothing is issued or sent.",
      },
    };
  },

  async run(context, given) {
    const plan = await planOf(context, given);
    const { matched } = await storeImport(context, plan);
    await removeSources(context, plan.finished);
    const [{ count, newClients, gross }, added] = [sumsOf(plan), addedIn(plan)];
    const url = context.url(count === 1 ? `/invoices/${added[0]?.document.id}` : "/invoices");
    return {
      count,
      numbers: rangeOf(added),
      gross: gross / 100,
      newClients,
      matched,
      left: leftIn(plan).length,
      url,
    };
  },

  report: ({ numbers, url, ...counts }) => ({
    title: { de: `${numbers} übernommen`, en: `${numbers} brought in` },
    url,
    rows: (["count", "newClients", "matched", "left"] as const)
      .filter((name) => counts[name] > 0)
      .map((name) => ({ label: words[name], value: figure(counts[name]) })),
  }),
});
