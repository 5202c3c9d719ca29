import {
  type Card,
  type Context,
  defineAction,
  eachLocale,
  refuse,
  type Text,
  verbatim,
} from "@prokura/core";
import { type Import, type ImportSection, matches, receiptLinks, transactions } from "@prokura/db";
import { and, eq, inArray, not } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { requireAsShown } from "../../../invoices/issuing/as-shown";
import { overlapping } from "../comparing/basis";
import { isPreview, sectionsOf } from "../find";
import { isListedElsewhere } from "../lists/shared-rows";
import { requireNoneMoving } from "../moving/move";
import { afterRemoval, removeBatch, requireOpenMonths, revertRemoval } from "../moving/take-back";
import { pageOf } from "../page";
import { periodOf } from "../period";
import { figure, importLabels, periodInWords } from "../words";
import { readWhichImport } from "./from-sentence";
import { type Among, findImport, importRef } from "./which";

const standing: Among = {
  statuses: ["imported"],
  none: {
    de: "Es gibt keinen Import, der sich zurücknehmen ließe.",
    en: "There is no import that could be taken back.",
  },
};

const reliedOn = {
  de: "Ein späterer Import hat im selben Zeitraum Umsätze übersprungen, weil sie schon da waren. Sie können dann fehlen: Importieren Sie dessen Datei danach noch einmal.",
  en: "A later import skipped transactions in the same period because they were already there. They may then be missing: import its file again afterwards.",
};

async function removable(context: Context, ref: string | undefined): Promise<Import> {
  const found = await findImport(context, ref, standing);
  if (found.status !== "imported") {
    const message = isPreview(found)
      ? {
          de: "Das ist erst eine Vorschau. Sie lässt sich auf ihrer Seite verwerfen.",
          en: "This is only a preview. It can be discarded on its page.",
        }
      : { de: "Dieser Import ist schon zurückgenommen.", en: "This import has been taken back already." };
    refuse("notImported", message, { page: pageOf(context, found) });
  }
  await requireNoneMoving(context);
  await requireOpenMonths(context, found.id);
  return found;
}

async function warningsAbout(
  context: Context,
  { revision }: Import,
  sections: ImportSection[],
): Promise<Text[]> {
  const later = (await overlapping(context, sections)).filter(
    (other) => (other.revision ?? 0) > (revision ?? 0),
  );
  return later.some(({ tally }) => tally.known || tally.details) ? [reliedOn] : [];
}

/** With the work that would go, so that a reviewer does not approve the loss of more than was shown. */
async function cardRows(
  context: Context,
  { id, name }: Import,
  sections: ImportSection[],
): Promise<Card["rows"]> {
  const { tx } = context;
  const period = periodOf(sections);
  const ofImport = and(eq(transactions.importId, id), not(isListedElsewhere(context)));
  const ids = tx.select({ id: transactions.id }).from(transactions).where(ofImport);
  const work: [Text, number][] = [
    [
      { de: "Davon geprüft", en: "Of these checked" },
      await tx.$count(transactions, and(ofImport, eq(transactions.status, "checked"))),
    ],
    [
      { de: "Zugeordnete Zahlungen", en: "Matched payments" },
      await tx.$count(matches, inArray(matches.transactionId, ids)),
    ],
    [
      { de: "Verknüpfte Belege", en: "Linked receipts" },
      await tx.$count(receiptLinks, inArray(receiptLinks.transactionId, ids)),
    ],
  ];
  return [
    { label: importLabels.file, before: verbatim(name) },
    ...(period ? [{ label: importLabels.period, before: periodInWords(period) }] : []),
    { label: importLabels.transactions, before: verbatim(figure(await tx.$count(transactions, ofImport))) },
    ...work.flatMap(([label, count]) => (count > 0 ? { label, before: verbatim(figure(count)) } : [])),
  ];
}

export const removeImport = defineAction({
  id: "bank.remove_import",
  label: { de: "Import zurücknehmen", en: "Take back an import" },
  summary: {
    de: "Einen importierten Kontoauszug mit all seinen Umsätzen zurücknehmen",
    en: "Take back an imported statement with all its transactions",
  },
  instructions: "Unsure which? Call without input: it lists them.",
  roles: bookkeepers,
  input: z.strictObject({ import: importRef.optional().describe("File's name, or an id from its choices") }),
  fromSentence: (context, sentence) => readWhichImport(context, sentence, standing),
  form: async () => [],
  writes: true,
  risk: "high",
  confirmation: "review",
  revert: revertRemoval,

  async preview(context, input) {
    const found = await removable(context, input.import);
    const sections = await sectionsOf(context, found.id);
    const texts = [afterRemoval, ...(await warningsAbout(context, found, sections))];
    return {
      title: { de: "Import zurücknehmen", en: "Take back the import" },
      rows: await cardRows(context, found, sections),
      consequence: eachLocale((locale) => texts.map((text) => text[locale]).join(" ")),
    };
  },

  async run(context, input) {
    const found = await removable(context, input.import);
    const sections = await sectionsOf(context, found.id);
    await requireAsShown(context, found.id, await cardRows(context, found, sections));
    const warnings = await warningsAbout(context, found, sections);
    return {
      file: found.name,
      ...(await removeBatch(context, found)),
      warnings,
      url: pageOf(context, found).url,
    };
  },
  report: ({ file, removed, isFinished, warnings, url }) => ({
    title: isFinished
      ? { de: "Import zurückgenommen", en: "Import taken back" }
      : { de: "Der Import wird zurückgenommen", en: "The import is being taken back" },
    url,
    rows: [
      { label: importLabels.file, value: verbatim(file) },
      { label: importLabels.transactions, value: verbatim(figure(removed)) },
    ],
    remarks: warnings,
  }),
});
