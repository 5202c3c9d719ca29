import { type Context, eachLocale, sum, type Text } from "@prokura/core";
import type { Import } from "@prokura/db";
import { grouped } from "../../../grouped";
import { everyAccount } from "../../accounts/find";
import { filesOf, type ImportFile, loadImport, sectionsOf } from "../find";
import { type Period, periodOf } from "../period";
import { isStale, isStalled } from "../renew";
import { addedBy, tallyOf } from "../tally";
import { figure, type Skipped, skippedWords } from "../words";
import { type AccountView, viewAccount } from "./account-view";

export interface ImportView
  extends Pick<Import, "id" | "name" | "status" | "version" | "count" | "moving" | "revision"> {
  /** It is out of date, or its work has stalled. */
  needsRenewal: boolean;
  /** Of expenses, and no statement. */
  isList: boolean;
  period?: Period;
  added: number;
  /** Those with a `verdict` can be listed. */
  skipped: { cause: Text; count: number; verdict?: Skipped }[];
  warnings: Text[];
  accounts: AccountView[];
  files: ImportFile[];
}

/** All that a preview shows but its rows. It reads none of them. */
export async function viewImport(context: Context, id: string): Promise<ImportView> {
  const found = await loadImport(context, id);
  const { name, status, version, count, moving, revision } = found;
  const [sections, files, known] = [
    await sectionsOf(context, id),
    await filesOf(context, id),
    await everyAccount(context),
  ];
  const accounts: AccountView[] = [];
  for (const own of grouped(sections, ({ accountKey }) => accountKey).values()) {
    accounts.push(...(await viewAccount(context, own, known)));
  }
  const tally = tallyOf(sections);
  const listed = (Object.keys(skippedWords) as Skipped[]).map((verdict) => ({
    cause: skippedWords[verdict],
    count: tally[verdict],
    verdict,
  }));
  return {
    id,
    name,
    status,
    version,
    count,
    moving,
    revision,
    needsRenewal: isStalled(found) || (await isStale(context, found, sections)),
    isList: files.some(({ summary }) => summary?.layout?.mapping.list),
    period: periodOf(sections),
    added: addedBy(tally),
    skipped: [...listed, ...notRead(files)].filter(({ count }) => count > 0),
    warnings: [...accounts.flatMap(warningsAbout), ...warningsOfFiles(files)],
    accounts,
    files,
  };
}

function notRead(files: ImportFile[]): ImportView["skipped"] {
  const causes = grouped(
    files.flatMap(({ summary }) => summary?.skipped ?? []),
    ({ cause }) => cause.en,
  );
  return [...causes.values()].flatMap((same) =>
    same[0] ? { cause: same[0].cause, count: sum(same.map(({ count }) => count)) } : [],
  );
}

const mostWarnings = 10;

function warningsOfFiles(files: ImportFile[]): Text[] {
  const all = files.flatMap(({ name, summary }) =>
    (summary?.warnings ?? []).map((warning) => ({ name, warning })),
  );
  return [...grouped(all, ({ warning }) => warning.en).values()]
    .slice(0, mostWarnings)
    .flatMap(([first, ...same]) => {
      if (!first || files.length === 1) return first?.warning ?? [];
      const more = { de: ` und ${same.length} weitere`, en: ` and ${same.length} more` };
      return eachLocale(
        (locale) => `${first.name}${same.length > 0 ? more[locale] : ""}: ${first.warning[locale]}`,
      );
    });
}

function warningsAbout({ name, tally, gaps, isBalanced }: AccountView): Text[] {
  const unbalanced = {
    de: `Auf „${name}“ führen die Umsätze nicht zu den Kontoständen, die die Datei nennt. Vielleicht war der Export gefiltert oder ist unvollständig.`,
    en: `On “${name}”, the transactions do not lead to the balances that the file states. The export may have been filtered, or be incomplete.`,
  };
  const alike = {
    de: `Auf „${name}“ gibt es zu ${figure(tally.alike)} der neuen Umsätze schon einen mit gleichem Tag und Betrag, aber anderen Angaben. Beide gelten als eigene Zahlungen; prüfen Sie das.`,
    en: `On “${name}”, for ${figure(tally.alike)} of the new transactions there is already one with the same day and amount but other details. Both count as payments of their own; please check this.`,
  };
  const closed = {
    de: `Auf „${name}“ nennt die Datei in abgeschlossenen Monaten Umsätze, die in den Büchern fehlen: ${figure(tally.closed)}. Sie werden nicht importiert und stehen bei den übersprungenen. Um sie zu buchen, lassen Sie den Monat wieder öffnen und importieren die Datei dann noch einmal.`,
    en: `On “${name}”, the file has transactions in closed months that the books lack: ${figure(tally.closed)}. They are not imported, and are listed among the skipped. To book them, have the month reopened and then import the file again.`,
  };
  return [
    ...(tally.closed > 0 ? [closed] : []),
    ...(isBalanced === false ? [unbalanced] : []),
    ...gaps,
    ...(tally.alike > 0 ? [alike] : []),
  ];
}
