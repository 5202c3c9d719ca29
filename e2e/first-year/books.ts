import { expect } from "@playwright/test";
import { csvStatement } from "@prokura/testing";
import { press } from "../support/billing";
import { openWorkspace } from "../support/screens";
import { previewStatement } from "../support/uploads";

/** What both businesses do with their books, and read from them. */
export function booksOf(page, { home, act }) {
  const rowsOf = async (report, period = "2026") =>
    (await act(report, { period })).tables.flatMap(({ rows }) => rows);
  const search = async (filter) => (await act("transaction.search", filter)).transactions;

  async function importFile(name, content, { isMapped = false } = {}) {
    await openWorkspace(page, `${home}/bank/imports`);
    await previewStatement(page, name, content);
    if (isMapped) await press(page, "Continue to the preview");
    await press(page, /^Import \d+ /);
    await expect(page.getByText(/^Imported: /)).toBeVisible();
  }

  return {
    importFile,
    async numberOf(memo) {
      return (await search({ search: memo }))[0].transaction;
    },
    async bill(draft) {
      const { id } = await act("invoice.create", {
        description: "Beratung",
        suppliedFrom: draft.issuedOn,
        ...draft,
      });
      return (await act("invoice.issue", { invoice: id })).number;
    },

    /** Imports the rows, and gives their category to those that have one. */
    async importBank(rows) {
      const payments = rows.map(([day, euros, party, memo]) => ({
        date: `2026-${day}`,
        amount: Math.round(euros * 100),
        party,
        memo,
      }));
      await importFile("konto.csv", csvStatement(payments));
      for (const [day, , party, , purpose] of rows.filter((row) => row[4])) {
        const [{ transaction }] = await search({ search: party, from: `2026-${day}`, to: `2026-${day}` });
        await act("transaction.categorize", { transaction: [transaction], ...purpose });
      }
    },

    async expectAllBooked() {
      await expect.poll(() => search({ status: "unbooked" })).toEqual([]);
    },

    async expectReturns(returns) {
      for (const [period, expected] of Object.entries(returns)) {
        const { kennzahlen, payable } = await act("vat.get_report", { period });
        const figures = Object.fromEntries(kennzahlen.map(({ kz, amount }) => [kz, amount]));
        expect.soft({ ...figures, 83: payable }, period).toEqual(expected);
      }
    },

    async byLabel(report, period?) {
      return Object.fromEntries(
        (await rowsOf(report, period)).map(({ label, amounts }) => [label, amounts[0]]),
      );
    },

    /** One column of each numbered row, unless it is zero. */
    async byNumber(report, column = 0) {
      const numbered = (await rowsOf(report)).filter(({ number, isTotal }) => number && !isTotal);
      const amounts = numbered.map(({ number, amounts }) => [Number(number), amounts.at(column)]);
      return Object.fromEntries(amounts.filter(([, amount]) => amount));
    },
  };
}
