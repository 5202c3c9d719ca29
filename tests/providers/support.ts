import { profitOver, vatFiguresOf } from "@prokura/books";
import { monthOf } from "@prokura/books/period";
import { taxSettings } from "@prokura/db";
import { bookAsDatev, csvStatement, placeInDatev, totalsBy } from "@prokura/testing";
import { expect } from "vitest";
import { importing } from "../bank/imports-support";
import { newMatcher } from "../bank/matching-support";
import { openExport } from "../datev/support";
import { reportsOf } from "../reports/support";

export const on = (day: number) => `2026-11-${String(day).padStart(2, "0")}`;
const november = monthOf(on(1));

/** A business whose books begin in November 2026, and to which statements are brought. */
export async function newSeller(app, changes?, method = "soll") {
  const books = await newMatcher(app, changes);
  await app.platform.db.unsafeOwner.insert(taxSettings).values({
    companyId: books.id,
    chart: "skr03",
    startsOn: on(1),
    vatTerms: { 2026: { method, frequency: "monthly" } },
  });
  const statements = importing(app, books);
  async function bring(file: string) {
    const imported = await statements.importFile(file);
    await statements.categorised();
    return imported;
  }
  const byKz = (rows) => totalsBy(rows, ({ kz }) => kz);
  return {
    ...books,
    ...statements,
    bring,
    /** November's, in euros and by the legal form's method. */
    profit: async () =>
      (await reportsOf(books).lines("profit", { period: "2026-11" }))["Profit or loss before tax"],
    /** Rows of the bank account: day, cents, party and memo. */
    bringBank: (...rows) =>
      bring(
        csvStatement(rows.map(([day, amount, party, memo = ""]) => ({ date: on(day), amount, party, memo }))),
      ),
    /** November's return in cents, once it and the profit are seen to agree with the DATEV file. */
    async agreedVat() {
      const { batches } = await openExport(app, books.owner, { period: "2026-11" });
      const datev = bookAsDatev(batches);
      const { lines } = await books.read((context) => vatFiguresOf(context, november));
      const { salesTax: _, ...fields } = byKz(datev.vat);
      expect(byKz(lines.map(({ kz, exact }) => ({ kz, amount: exact })))).toEqual(fields);
      const placed = totalsBy(datev.postings, ({ account }) => placeInDatev(account, "skr03"));
      const { income, expenses } = await books.read((context) => profitOver(context, november));
      // Profit by cash has VAT in it, which DATEV keeps on other accounts.
      if (changes?.details?.legalForm !== "freelancer")
        expect([income + (placed.income ?? 0), expenses]).toEqual([0, placed.expenses ?? 0]);
      expect(placed.bank).toBe((await books.balances()).bank);
      return fields;
    },
  };
}
