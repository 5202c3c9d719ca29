import {
  type Card,
  type Context,
  defineAction,
  eachLocale,
  refuse,
  sum,
  type Text,
  verbatim,
} from "@prokura/core";
import type { Import } from "@prokura/db";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { requireAsShown } from "../../../invoices/issuing/as-shown";
import { formatMoney } from "../../../paper/money";
import { sectionsOf } from "../find";
import { requireBookable } from "../lists/parts";
import { beginMoving, requireNoneMoving } from "../moving/move";
import { settleAccounts } from "../moving/settle-accounts";
import { revertImport } from "../moving/take-back";
import { pageOf } from "../page";
import { isSmall, isStale, renewPreview } from "../renew";
import { addedBy } from "../tally";
import { type ImportView, viewImport } from "../view/view-import";
import { figure, importLabels, periodInWords, transactionsCounted } from "../words";
import { readWhichImport } from "./from-sentence";
import { type Among, findImport, importRef, isForPage } from "./which";

const previews: Among = {
  statuses: ["reading", "mapping", "comparing", "waiting"],
  none: {
    de: "Ziehen Sie den Kontoauszug oder die Ausgabenliste hierher, oder laden Sie die Datei auf der Seite der Kontoauszüge hoch. Sie sehen zuerst eine Vorschau.",
    en: "Drop the statement or the expense list here, or upload it on the statements page. You see a preview first.",
  },
};

const consequence = {
  de: "Die Umsätze kommen hinzu, wie die Vorschau sie zeigt, und werden dann kategorisiert.",
  en: "The transactions are added as the preview shows them, and then categorised.",
};

const afterList = {
  de: "Die Ausgaben werden gebucht, wie die Vorschau sie zeigt.",
  en: "The expenses are booked as the preview shows them.",
};

const obstacles = {
  notReady: {
    de: "Die Vorschau ist noch nicht fertig. Versuchen Sie es gleich noch einmal.",
    en: "The preview is not ready yet. Try again in a moment.",
  },
  mappingNeeded: {
    de: "Geben Sie in der Vorschau zuerst an, was die Spalten bedeuten.",
    en: "First say on the preview what the columns mean.",
  },
  alreadyImported: {
    de: "Dieser Kontoauszug ist schon importiert.",
    en: "This statement has been imported already.",
  },
  takenBack: {
    de: "Dieser Import wurde zurückgenommen. Laden Sie die Datei noch einmal hoch.",
    en: "This import was taken back. Upload the file again.",
  },
  conflict: {
    de: "Seit dieser Vorschau hat sich etwas geändert, deshalb wurde nichts importiert. Prüfen Sie die neue Vorschau.",
    en: "Something has changed since this preview, so nothing was imported. Check the new preview.",
  },
  accountNeeded: {
    de: "Wählen Sie in der Vorschau zuerst, zu welchem Konto die Umsätze gehören.",
    en: "First choose on the preview which account the transactions belong to.",
  },
} satisfies Record<string, Text>;

const obstacleOf = {
  reading: "notReady",
  comparing: "notReady",
  mapping: "mappingNeeded",
  imported: "alreadyImported",
  removed: "takenBack",
} as const;

/** The preview, if it can be committed exactly as it stands. */
async function readyView(context: Context, found: Import, version?: number): Promise<ImportView> {
  function refuseAs(code: keyof typeof obstacles): never {
    refuse(code, obstacles[code], { page: pageOf(context, found) });
  }
  const view = await viewImport(context, found.id);
  if (view.status !== "waiting") refuseAs(obstacleOf[view.status]);
  await requireNoneMoving(context);
  if (view.needsRenewal || (version ?? view.version) !== view.version) refuseAs("conflict");
  if (view.accounts.some(({ accountId, isNew }) => !accountId && !isNew)) refuseAs("accountNeeded");
  await requireBookable(context, view.files);
  return view;
}

function cardRows({ name, period, accounts, skipped }: ImportView): Card["rows"] {
  return [
    { label: importLabels.file, after: verbatim(name) },
    ...(period ? [{ label: importLabels.period, after: periodInWords(period) }] : []),
    ...accounts.map(({ name, isNew, tally, currency }) => {
      const [{ de, en }, total] = [
        transactionsCounted(addedBy(tally)),
        formatMoney(tally.moneyIn + tally.moneyOut, currency),
      ];
      return {
        label: isNew ? { de: `${name} (neues Konto)`, en: `${name} (new account)` } : verbatim(name),
        after: { de: `${de}, zusammen ${total}`, en: `${en}, ${total} in all` },
      };
    }),
    ...skipped.map(({ cause, count }) => ({
      label: { de: `Übersprungen: ${cause.de}`, en: `Skipped: ${cause.en}` },
      after: verbatim(figure(count)),
    })),
  ];
}

export const importStatement = defineAction({
  id: "bank.import_statement",
  label: { de: "Kontoauszug importieren", en: "Import a statement" },
  summary: {
    de: "Einen Kontoauszug als CSV-, camt- oder MT940-Datei oder eine eigene Ausgabenliste aus Excel einlesen",
    en: "Import a bank statement from a CSV, camt or MT940 file, or a spreadsheet of own expenses",
  },
  instructions:
    "Call without input: it takes the file that the user has dropped, or gives the link to drop one. You never see the file. For a spreadsheet of expenses, send the user to /bank/imports/expenses.",
  roles: bookkeepers,
  input: z.strictObject({
    import: importRef.optional().describe("File's name, if several wait"),
    version: z.int32().optional().describe("Set by the preview page alone"),
  }),
  fromSentence: (context, sentence) => readWhichImport(context, sentence, previews),
  form: async () => [],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: revertImport,

  async preview(context, input) {
    const found = await findImport(context, input.import, previews);
    // A large one would not be ready for this card, and is renewed by its page.
    const mayRenew =
      !isForPage(context) &&
      (await isSmall(context, found)) &&
      (await isStale(context, found, await sectionsOf(context, found.id)));
    if (mayRenew) await renewPreview(context, found);
    const view = await readyView(context, found, input.version);
    return {
      title: view.isList
        ? { de: "Ausgabenliste importieren", en: "Import the expense list" }
        : { de: "Kontoauszug importieren", en: "Import the statement" },
      rows: cardRows(view),
      consequence: eachLocale((locale) =>
        [view.isList ? afterList : consequence, ...view.warnings].map((text) => text[locale]).join(" "),
      ),
    };
  },

  async run(context, input) {
    const found = await findImport(context, input.import, previews);
    const view = await readyView(context, found, input.version);
    await requireAsShown(context, found.id, cardRows(view));
    await settleAccounts(context, await sectionsOf(context, found.id));
    return {
      import: found.id,
      file: found.name,
      added: view.added,
      skipped: sum(view.skipped.map(({ count }) => count)),
      isFinished: await beginMoving(context, found.id, "add", view.added),
      warnings: view.warnings,
      url: pageOf(context, found).url,
    };
  },
  report: ({ file, added, skipped, isFinished, warnings, url }) => ({
    title: isFinished
      ? { de: "Kontoauszug importiert", en: "Statement imported" }
      : { de: "Der Import läuft", en: "The import is under way" },
    url,
    rows: [
      { label: importLabels.file, value: verbatim(file) },
      { label: { de: "Neue Umsätze", en: "New transactions" }, value: verbatim(figure(added)) },
      { label: importLabels.skipped, value: verbatim(figure(skipped)) },
    ],
    remarks: warnings,
  }),
});
