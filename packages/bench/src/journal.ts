import { monthsFrom, periodKey } from "@prokura/books/period";
import { sql } from "drizzle-orm";
import type { Figure } from "./figures";
import { comparing, installationWith } from "./installation";
import { fixedMonth, monthAgo, seedLedger } from "./reports-seed";

const sizes = [2000, 30_000] as const;
const compare = comparing("booked transactions", 2, sizes);

const period = periodKey(monthsFrom(monthAgo(fixedMonth.ago)));
const untilThen = periodKey(monthsFrom(monthAgo(fixedMonth.ago + 11), 12));

const calls: Record<string, [action: string, input: object]> = {
  "journal of twelve months": ["ledger.list_entries", { period: untilThen }],
  "sheet of an account": ["ledger.list_entries", { period, account: "software" }],
  "sheet of an account without postings": [
    "ledger.list_entries",
    { period: untilThen, account: "provisions" },
  ],
  "search in a month": ["ledger.list_entries", { period, search: "nirgends" }],
  "manual entry": [
    "ledger.create_entry",
    { text: "Abschluss", debitAccount: "bookkeeping", creditAccount: "provisions", amount: 100 },
  ],
};

/** The seed gives its entries their ids, so new ones must begin after those. */
const seed: typeof seedLedger = async (owner, companyId, count) => {
  await seedLedger(owner, companyId, count);
  await owner.execute(
    sql`select setval(pg_get_serial_sequence('ledger_entries', 'id'), max(id)) from ledger_entries`,
  );
};

export async function* journalFigures(): AsyncGenerator<Figure> {
  const both = [await installationWith(sizes[0], seed), await installationWith(sizes[1], seed)] as const;
  try {
    for (const [name, [action, input]] of Object.entries(calls))
      yield await compare(both, name, 8, (one) => one.act(action, input));
    let pay = 1000;
    yield await compare(both, "payroll", 8, (one) => {
      pay += 1;
      return one.act("ledger.book_payroll", { month: period, grossWages: pay, netPay: pay });
    });
  } finally {
    await Promise.all(both.map((one) => one.remove()));
  }
}
