import { taxSettings } from "@prokura/db";
import { sql } from "drizzle-orm";
import { expect } from "vitest";
import { importing } from "../bank/imports-support";
import { newPayer } from "../bills/support";

export { today } from "../bills/support";

/** A business that remembers its figures when it closes a month. */
export async function newCloser(app, method = "soll", changes?) {
  const books = await newPayer(app, changes);
  const vatTerms = { 2025: { method, frequency: "quarterly" } };
  await app.platform.db.unsafeOwner.insert(taxSettings).values({ companyId: books.id, vatTerms });
  const statements = importing(app, books);
  const sumsUntil = (month) =>
    books.query(sql`select * from ledger_sums where company_id = ${books.id} and month <= ${`${month}-01`}
      and view in ('booked', 'cash', ${method}) and amount <> 0 order by view, month, account, tax_case, rate, part`);
  let atClosing: { month: string; sums: object[] };
  return {
    ...books,
    ...statements,
    /** 119 € for the office, unless said. */
    spend: (input) =>
      books.done("transaction.create", { amount: 119, direction: "out", category: "office", ...input }),
    async close(month) {
      await books.done("period.close", { period: month });
      atClosing = { month, sums: await sumsUntil(month) };
      expect(atClosing.sums).not.toEqual([]);
    },
    reopen: async (period) =>
      expect(await statements.throughReview("period.reopen", { period, reason: "Nachtrag" })).toBe("done"),
    closed: async () =>
      (
        await books.query(
          sql`select to_char(month, 'YYYY-MM') as month from closed_months where company_id = ${books.id} order by 1`,
        )
      ).map(({ month }) => month),
    expectUnchanged: async () => expect(await sumsUntil(atClosing.month)).toEqual(atClosing.sums),
  };
}

/** March 2025, closed: an invoice that is partly paid, the open bill ER-1 of 238 €, and the expense U-1. */
export async function monthOfBusiness(app, method?) {
  const books = await newCloser(app, method);
  const invoiceId = await books.issue({ issuedOn: "2025-03-05", suppliedFrom: "2025-03-05" });
  await books.done("invoice.mark_paid", { invoice: invoiceId, amount: 856, paidOn: "2025-03-20" });
  await books.enter({ amount: 238, issuedOn: "2025-03-07" });
  await books.spend({ bookedOn: "2025-03-10", party: "Papier Lenz" });
  await books.close("2025-03");
  return { ...books, invoiceId };
}
