import { workOutReserve } from "@prokura/books";
import { dayOf } from "@prokura/core";
import { newMatcher } from "../bank/matching-support";
import { year as thisYear, work } from "../invoices/ledger-support";
import { reportsOf } from "../reports/support";

/** The business moves in on 1 July of this one. */
export const year = thisYear - 1;
export const on = (day: string) => `${year}-${day}`;

export async function newMover(
  app,
  { legalForm = "freelancer", settings = {}, ...terms }: Record<string, unknown> = {},
) {
  const books = await newMatcher(app, { details: { legalForm, notarisedOn: null }, settings });
  await books.write("tax.update_settings", {
    method: "soll",
    frequency: "quarterly",
    fromYear: year - 1,
    ...terms,
  });
  const reports = reportsOf(books);
  return {
    ...books,
    ...reports,
    state: (input = {}) => books.write("ledger.set_opening", { startsOn: on("07-01"), ...input }),
    /** Net euros at 19%. */
    async sell(net: number, day: string, paidOn?: string) {
      const invoice = await books.issue({ lines: [work(net)], issuedOn: day, suppliedFrom: day });
      if (paidOn) await books.write("invoice.mark_paid", { invoice, paidOn });
      return invoice;
    },
    /** Money out is negative. */
    async move(euros: number, bookedOn: string, category: string, row = {}) {
      const { id } = await books.put({ amount: Math.round(euros * 100), bookedOn, ...row });
      return books.write("transaction.categorize", { transaction: id, category });
    },
    sheetOn: (day: string) => reports.lines("balance", { period: day }),
    profit: async () =>
      (await reports.lines("profit", { period: String(year) }))["Profit or loss before tax"],
    reserve: (today = dayOf(new Date())) => books.read((context) => workOutReserve(context, {}, today)),
    returnOf: (period: string) => books.done("vat.get_report", { period }),
  };
}
