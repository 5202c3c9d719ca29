import { type ImportSection, rowVerdicts, type Tally } from "@prokura/db";

export const addedBy = (tally: Tally): number => (tally.new ?? 0) + (tally.alike ?? 0);

export const rowsIn = (tally: Tally): number =>
  rowVerdicts.reduce((rows, verdict) => rows + (tally[verdict] ?? 0), 0);

/** Its money means something only where the sections share a currency. */
export function tallyOf(sections: readonly Pick<ImportSection, "tally">[]): Required<Tally> {
  const total = {
    new: 0,
    alike: 0,
    merged: 0,
    known: 0,
    details: 0,
    pending: 0,
    closed: 0,
    moneyIn: 0,
    moneyOut: 0,
  };
  for (const { tally } of sections) {
    for (const key of Object.keys(total) as (keyof Tally)[]) total[key] += tally[key] ?? 0;
  }
  return total;
}
