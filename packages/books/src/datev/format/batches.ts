import type { Day } from "@prokura/core/pure";
import { isClosed, type Lock } from "../../periods/lock";
import { monthOf, monthsIn, overlap, type Period, periodKey, periodName } from "../../periods/period";
import { fiscalYearOf } from "../../reports/scope";
import type { Rules } from "../bookings/bookings";
import type { Exported } from "../bookings/entry";
import { headOf, type Sender } from "./extf";
import { bookingFormat } from "./formats";
import { rowsFor } from "./rows";

/** A row's day has no year, and one locked row locks all. So neither may change within a file. */
export interface Batch extends Period {
  fiscalYearFrom: Day;
  isLocked: boolean;
}

export function batchesIn(period: Period, firstMonth: number, lock: Lock): Batch[] {
  const batches: Batch[] = [];
  for (const month of monthsIn(period)) {
    const next = { fiscalYearFrom: fiscalYearOf(month, firstMonth).from, isLocked: isClosed(lock, month) };
    const { from, to } = overlap(monthOf(month), period);
    const last = batches.at(-1);
    if (last?.fiscalYearFrom === next.fiscalYearFrom && last.isLocked === next.isLocked) last.to = to;
    else batches.push({ ...next, from, to });
  }
  return batches;
}

/** `2027-01`, `2027-Q1`, `2027` or `2027-01-15_2027-02-14` */
export const periodInName = (period: Period): string => periodKey(period).replace("..", "_");

export interface BatchFile {
  name: string;
  /** To be read to its end before the next file is asked for. */
  text: AsyncIterable<string>;
  /** So far. */
  rowCount: number;
}

/** DATEV takes no more in one batch. */
const mostRows = 99_999;

/** One file, unless there are no rows or too many. The rows of an entry stay together. */
export async function* batchFiles(
  batch: Batch,
  entries: AsyncIterable<Exported>,
  about: Sender & Rules,
  limit = mostRows,
): AsyncGenerator<BatchFile> {
  const source = entries[Symbol.asyncIterator]();
  async function nextRows(): Promise<string[] | undefined> {
    for (let next = await source.next(); !next.done; next = await source.next()) {
      const rows = rowsFor(next.value, about, batch.isLocked);
      if (rows.length > 0) return rows;
    }
  }
  let rows = await nextRows();

  async function* textOf(file: () => BatchFile): AsyncGenerator<string> {
    const { fiscalYearFrom } = batch;
    yield headOf(bookingFormat, { ...about, title: periodName(batch).de, fiscalYearFrom, batch });
    while (rows && (file().rowCount === 0 || file().rowCount + rows.length <= limit)) {
      file().rowCount += rows.length;
      yield rows.join("");
      rows = await nextRows();
    }
  }
  for (let part = 1; rows; part++) {
    const name = `EXTF_Buchungsstapel_${periodInName(batch)}${part > 1 ? `_Teil-${part}` : ""}.csv`;
    const file: BatchFile = { name, rowCount: 0, text: textOf(() => file) };
    yield file;
  }
}
