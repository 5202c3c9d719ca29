import {
  type Action,
  type Context,
  type DocumentType,
  type DraftDocument,
  defineAction,
  draftDocuments,
  type Evaluation,
  eachLocale,
  type Flow,
  fingerprint,
  noInput,
  type Panel,
  type Report,
  refuse,
  requireDraft,
  restoreRows,
  type Text,
  type Wording,
} from "@prokura/core";
import { documents } from "@prokura/db";
import { storeFile } from "@prokura/services";
import { and, eq, notInArray } from "drizzle-orm";

interface Declaration<Answers> {
  wording: Wording;
  flow: Flow<Answers>;
  types: readonly DocumentType<Answers>[];
  /** The one section that may still be open. */
  without: keyof Answers;
  /** The refusal while another one is. */
  incomplete: Text;
}

type Draft = Omit<DraftDocument, "kind"> & { title: Text };

/** The action that makes a flow's documents before Submit, and the panel that lists them in its form. */
export function defineDrafts<Answers>({ wording, flow, types, without, incomplete }: Declaration<Answers>): {
  action: Action;
  panel: Panel<Answers>;
} {
  const canBeDrafted = ({ state }: Evaluation): boolean =>
    Object.entries(state.sections).every(([key, section]) => section.complete || key === without);

  async function draftsOf(context: Context, evaluation: Evaluation): Promise<Draft[]> {
    const made = await draftDocuments(context, evaluation);
    return types.flatMap(({ kind, title }) =>
      made.filter((draft) => draft.kind === kind).map(({ url, stale }) => ({ title, url, stale })),
    );
  }

  const action = defineAction({
    ...wording,
    input: noInput,
    writes: true,
    risk: "low",
    confirmation: "execute",
    revert: restoreRows,
    async prepare(read) {
      const evaluation = await read(flow.load);
      const record = requireDraft(evaluation.record);
      if (!canBeDrafted(evaluation)) refuse("incomplete", incomplete);
      const stamp = { at: new Date(), fingerprint: fingerprint(evaluation.answers) };
      const rendered = await Promise.all(
        types
          .filter((type) => type.applies(evaluation.answers))
          .map(async ({ kind, render }) => ({ kind, bytes: await render(evaluation.answers, stamp, read) })),
      );
      return { recordId: record.id, fingerprint: stamp.fingerprint, rendered };
    },
    async run(context, _, prepared) {
      await replaceDrafts(context, prepared);
      return { drafts: await draftsOf(context, await flow.load(context)) };
    },
    report: draftReport,
  });

  const panel: Panel<Answers> = {
    async report(context, evaluation) {
      if (evaluation.record?.stage !== "draft") return undefined;
      const drafts = await draftsOf(context, evaluation);
      const isDue = canBeDrafted(evaluation) && (drafts.length === 0 || drafts.some((draft) => draft.stale));
      if (drafts.length === 0 && !isDue) return undefined;
      const buttons = isDue ? [{ label: wording.label, command: { action: wording.id, input: {} } }] : [];
      return { ...draftReport({ drafts }), buttons };
    },
  };

  return { action, panel };
}

interface Rendered {
  recordId: string;
  fingerprint: string;
  rendered: { kind: string; bytes: Uint8Array }[];
}

async function replaceDrafts(
  { tx, actor: { companyId } }: Context,
  { rendered, ...source }: Rendered,
): Promise<void> {
  const kinds = rendered.map(({ kind }) => kind);
  await tx
    .delete(documents)
    .where(and(eq(documents.recordId, source.recordId), notInArray(documents.kind, kinds)));
  for (const { kind, bytes } of rendered) {
    const fileId = await storeFile(tx, { companyId, contentType: "application/pdf", bytes });
    await tx
      .insert(documents)
      .values({ companyId, kind, fileId, ...source })
      .onConflictDoUpdate({ target: [documents.recordId, documents.kind], set: { fileId, ...source } });
  }
}

function draftReport({ drafts }: { drafts: Draft[] }): Report {
  const outOfDate = {
    de: "Veraltet: Die Angaben haben sich geändert",
    en: "Out of date: the answers have changed",
  };
  return {
    title: { de: "Entwürfe der Dokumente", en: "Draft documents" },
    links: drafts.map(({ title, url, stale }) => ({
      label: eachLocale((locale) => `${title[locale]} · PDF`),
      url,
      warning: stale ? outOfDate : undefined,
    })),
  };
}
