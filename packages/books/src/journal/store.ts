import {
  type Context,
  type Describer,
  formatDay,
  type Revert,
  refuse,
  restoreRows,
  rowIdsOf,
  touchedColumns,
  typedText,
  verbatim,
} from "@prokura/core";
import { type ManualEntry, manualEntries } from "@prokura/db";
import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Unbooked } from "../ledger/journal";
import { rebookSources } from "../ledger/rebook";
import { accountTitles } from "../reports/places";
import { postManualEntry } from "./rules";
import { entryNumber, journalLabels, withSide } from "./words";

/** By its number or its id. */
export async function findManualEntry({ tx, actor }: Context, given: unknown): Promise<ManualEntry> {
  const typed = typedText(given);
  const number = Number(/^(?:m[- ]?)?(\d{1,9})$/i.exec(typed)?.[1] ?? 0);
  const isIt = z.guid().safeParse(typed).success
    ? eq(manualEntries.id, typed)
    : eq(manualEntries.number, number);
  const [found] = await tx
    .select()
    .from(manualEntries)
    .where(and(eq(manualEntries.companyId, actor.companyId), isIt));
  const message = {
    de: "Diese manuelle Buchung gibt es nicht. Ihre Nummern beginnen mit M, etwa M-12.",
    en: "There is no such manual entry. Their numbers begin with M, such as M-12.",
  };
  return found ?? refuse("notFound", message, { field: "reverse" });
}

export const entriesWithIds = ({ tx }: Context, ids: string[]): Promise<ManualEntry[]> =>
  tx.select().from(manualEntries).where(inArray(manualEntries.id, ids));

export async function rebookManualEntries(context: Context, ids: string[]): Promise<void> {
  const wanted = (await entriesWithIds(context, ids))
    .filter(({ isReversed }) => !isReversed)
    .map(
      (entry): Unbooked => ({
        kind: "manual",
        sourceId: entry.id,
        voucher: entryNumber(entry),
        party: entry.text,
        bookedOn: entry.bookedOn,
        currency: "EUR",
        postings: postManualEntry(entry.bookedOn, entry.lines),
      }),
    );
  await rebookSources(context, ids, wanted);
}

export const restoreManualEntries: Revert = {
  kind: "restore",
  async run(context, changes) {
    await restoreRows.run(context, changes);
    await rebookManualEntries(context, rowIdsOf(changes));
  },
};

export const describeManualEntries: Describer = async (context, changes) => {
  const touched = changes.flatMap((change) =>
    touchedColumns(change).map((columns) => ({ id: change.rowId, ...columns })),
  );
  const known = [...(await entriesWithIds(context, rowIdsOf(changes))), ...(touched as ManualEntry[])];
  return (change) => {
    const entry = known.find(({ id, number }) => id === change.rowId && number);
    const number = entry ? ` ${entryNumber(entry)}` : "";
    const record = { de: `Buchung${number}`, en: `Entry${number}` };
    if (change.path.length > 0 || !entry) {
      const after = change.after ? { de: "Ja", en: "Yes" } : { de: "Nein", en: "No" };
      return { record, lines: [{ label: journalLabels.reversed, after }] };
    }
    const side = change.after === null ? "before" : "after";
    const lines = [
      { label: journalLabels.bookedOn, [side]: verbatim(formatDay(entry.bookedOn)) },
      { label: journalLabels.text, [side]: verbatim(entry.text) },
      ...entry.lines.map(({ account, own, amount }) => ({
        label: own ? verbatim(own.name) : accountTitles[account],
        [side]: withSide(amount),
      })),
    ];
    return { record, lines };
  };
};
