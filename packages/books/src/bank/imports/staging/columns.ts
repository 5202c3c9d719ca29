import type { NewRow } from "./rows-of-entry";

/** What a file gives of a row, with the type of each. */
export const stagedColumns = {
  bookedOn: "date",
  position: "int",
  section: "int",
  verdict: "text",
  batch: "int",
  batchAmount: "bigint",
  valueOn: "date",
  amount: "bigint",
  euros: "bigint",
  movement: "text",
  foreignAmount: "bigint",
  foreignCurrency: "text",
  party: "text",
  partyKey: "text",
  partyIban: "text",
  memo: "text",
  bookingText: "text",
  endToEndId: "text",
  creditorId: "text",
  bankReference: "text",
  listed: "jsonb",
  runningTotal: "jsonb",
} satisfies Partial<Record<keyof NewRow, string>>;

export const stagedNames = Object.keys(stagedColumns) as (keyof typeof stagedColumns)[];

function element(value: NewRow[keyof typeof stagedColumns]): string | number {
  if (value && typeof value === "object") return element(JSON.stringify(value));
  return typeof value === "string" ? `"${value.replace(/["\\]/g, "\\$&")}"` : (value ?? "null");
}

/** A PostgreSQL array for each column, which it reads much faster than JSON. `unnest` fills up an empty one with nulls. */
export function asArrays(rows: NewRow[]): string[] {
  return stagedNames.map((name) =>
    rows.some((row) => row[name] !== undefined) ? `{${rows.map((row) => element(row[name])).join()}}` : "{}",
  );
}
