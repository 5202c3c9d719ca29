import type { Context, Read } from "@prokura/core";
import { bankAccounts, type Chart, rowsOf, type Vendor } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { moneyAccountNumber } from "../chart/standard";
import { grouped } from "../grouped";
import { isEuVatId } from "../paper/regions";
import { personalRanges } from "./bookings/numbering";
import { type Heading, headOf, lineOf, textCell } from "./format/extf";
import { labelFormat, partyFormat } from "./format/formats";
import { entriesIn, type Scope } from "./scope";

export interface Labelled {
  id: string;
  name: string;
  number: number;
}

/** In the order in which they were added, so that each keeps its number. */
export async function moneyAccountsOf({ tx, actor }: Context, chart: Chart): Promise<Labelled[]> {
  const rows = await tx
    .select()
    .from(bankAccounts)
    .where(eq(bankAccounts.companyId, actor.companyId))
    .orderBy(bankAccounts.createdAt, bankAccounts.id);
  const byKind = grouped(
    rows.filter(({ kind }) => kind !== "private"),
    ({ kind }): "cash" | "bank" => (kind === "cash" ? "cash" : "bank"),
  );
  return [...byKind].flatMap(([kind, accounts]) =>
    accounts.flatMap(({ id, name }, at) => {
      const number = moneyAccountNumber(kind, at, chart);
      return number === undefined ? [] : { id, name, number };
    }),
  );
}

/** Only the company's own. The standard accounts keep the labels that they have at the advisor's. */
export function labelFile(heading: Heading, accounts: readonly Labelled[]): string[] {
  const lines = accounts.map(({ number, name }) =>
    lineOf(labelFormat.columns, { 1: number, 2: textCell(name, 40), 3: "de-DE" }),
  );
  return [headOf(labelFormat, heading), ...lines];
}

type Party = Pick<Vendor, "number" | "name"> &
  Partial<Pick<Vendor, "street" | "postcode" | "city" | "country" | "vatId">>;

/** A name is not split into its parts, so it goes under "keine Angabe". */
function partyLine({
  number,
  name,
  street = null,
  postcode = null,
  city = null,
  country,
  vatId,
}: Party): string {
  return lineOf(partyFormat.columns, {
    1: number,
    6: textCell(name, 50),
    7: "0",
    ...(vatId &&
      (isEuVatId(vatId) || vatId.startsWith("DE")) && {
        9: vatId.slice(0, 2),
        10: textCell(vatId.slice(2), 13),
      }),
    ...(city && { 15: "STR", 16: textCell(street, 36), 18: textCell(postcode, 10), 19: textCell(city, 30) }),
    20: country,
  });
}

const sides = [
  { ...personalRanges.debtor, table: sql`clients`, column: sql`client_id`, others: "Weitere Kunden" },
  { ...personalRanges.creditor, table: sql`vendors`, column: sql`vendor_id`, others: "Weitere Lieferanten" },
];

const partiesAtOnce = 10_000;

/** The clients and vendors that the period's rows name. */
export async function* partyFile(read: Read, scope: Scope, heading: Heading): AsyncGenerator<string> {
  yield headOf(partyFormat, heading);
  for (const { from, to, table, column, others } of sides) {
    const named = sql`(select distinct ${column} as id from (${entriesIn(scope)}) entry where ${column} is not null) named
      left join ${table} party using (id)`;
    const [shared] = await read(({ tx }) =>
      rowsOf(tx, sql`select 1 from ${named} where number is null or number > ${to} limit 1`),
    );
    if (shared) yield partyLine({ number: from, name: others });
    for (let after: number | undefined = shared ? from : 0; after !== undefined; ) {
      const query = sql`select number, name, street, postcode, city, country, vat_id as "vatId" from ${named}
        where number > ${after} and number <= ${to} order by number limit ${partiesAtOnce}`;
      const page: Party[] = await read(({ tx }) => rowsOf<Party>(tx, query));
      yield* page.map(partyLine);
      after = page[partiesAtOnce - 1]?.number;
    }
  }
}
