import { openingSheet, readFounding, readHome } from "@prokura/books";
import { bookAsDatev, totalsBy } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { loadVatCalendar } from "../../packages/books/src/taxes/settings/calendar";
import { newCloser } from "../closing/support";
import { openExport } from "../datev/support";
import { ago } from "../invoices/ledger-support";
import { reportsOf } from "../reports/support";
import { useApp } from "../runner/support";

const app = useApp();
const deed = {
  notarisedOn: "2025-04-02",
  capital: 25_000,
  costCap: 300,
  shareholders: "Anna Weber 60 %; Ben Kaya 40 %",
};
const notary = { vendor: "Notar Dr. Lange", amount: 238, category: "foundingCosts", issuedOn: "2025-03-28" };
const court = { party: "Landesjustizkasse", amount: 300, category: "foundingCosts", bookedOn: "2025-04-20" };
const capital = (party, amount) => ({
  party,
  amount,
  direction: "in",
  category: "shareCapital",
  bookedOn: "2025-04-05",
});

async function newFounders(changes?) {
  const books = await newCloser(app, "soll", changes);
  return {
    ...books,
    found: (input = {}) => books.write("ledger.set_founding", { ...deed, ...input }),
    owed: async () =>
      Object.fromEntries(
        (await books.done("bank.list_accounts")).paidPrivately.map(({ name, standing, amount }) => [
          name.en,
          standing.en === "Owes the company" ? -amount : amount,
        ]),
      ),
  };
}

describe("the capital", () => {
  it("stands at its nominal, less what is not paid in, whenever that was categorised", async () => {
    const books = await newFounders();
    await books.spend(capital("WEBER, ANNA", 7500));
    const revision = await books.found();
    await books.spend(capital("Ben Kaya", 5000));
    expect(await reportsOf(books).lines("balance")).toMatchObject({
      "Share capital": 25_000,
      "Capital not yet paid in": -12_500,
      Equity: 12_500,
    });
    const { founding } = await books.done("ledger.get_founding");
    expect(founding.shareholders.map(({ paid }) => paid)).toEqual([7500, 5000]);
    const { tables } = openingSheet(await books.read(readFounding));
    expect(tables.map(({ rows }) => rows.map(({ figures }) => figures[0].amount / 100))).toEqual([
      [12_500, 12_500],
      [25_000, -12_500, 12_500, 12_500],
    ]);
    await books.write("history.undo", { revision });
    expect(await books.balances()).toEqual({ cash: 12_500_00, shareCapital: -12_500_00 });
  });

  it("counts once for a company that has moved in", async () => {
    const books = await newFounders();
    await books.done("ledger.set_opening", { startsOn: "1.7.2026", balances: { shareCapital: 25_000 } });
    await books.found();
    expect(await books.balances()).toEqual({ shareCapital: -25_000_00, openingBalance: 25_000_00 });
    expect((await books.done("ledger.get_founding")).founding.stillOwed).toBe(0);
  });

  it("is asked for on the home page, and refused where the law or the shares are against it", async () => {
    const books = await newFounders({ details: { notarisedOn: ago(9) } });
    const isAsked = async () =>
      (await books.read(readHome)).tasks.some(({ path }) => path === "/ledger/founding");
    expect(await isAsked()).toBe(true);
    const verdicts = [];
    for (const slip of [{ capital: 12_500 }, { costCap: undefined }, { shareholders: "Anna 600; Ben 400" }])
      verdicts.push(await books.tryTo("ledger.set_founding", { ...deed, ...slip }));
    expect(verdicts).toEqual(["capitalUnlawful", "deedIncomplete", "sharesDiffer"]);
    await books.found({ notarisedOn: undefined });
    expect([await isAsked(), (await books.rows("foundings", "id"))[0].notarised_on]).toEqual([false, ago(9)]);
  });
});

describe("founding costs", () => {
  const subscribed = { capitalOwed: 25_000_00, shareCapital: -25_000_00 };

  it("count from the deed and up to the cap, in any order", async () => {
    for (const isDeedFirst of [true, false]) {
      const books = await newFounders();
      if (isDeedFirst) await books.found();
      await books.spend(court);
      await books.enter(notary);
      if (!isDeedFirst) await books.found();
      expect(await books.balances()).toEqual({
        ...subscribed,
        ...{ foundingCosts: 262_00, inputVat: 38_00, private: 238_00, payables: -238_00, cash: -300_00 },
      });
      expect(await books.vat("soll_on")).toEqual({ "2025-04": -38_00 });
      expect(await books.owed()).toEqual({ "Anna Weber": -142.8, "Ben Kaya": -95.2 });
      expect((await books.read(loadVatCalendar)).startsOn).toBe(deed.notarisedOn);
    }
  });

  it("above the cap are not owed to whoever paid them, and bring no input tax", async () => {
    const books = await newFounders();
    await books.found();
    await books.enter({ ...notary, amount: 357, category: undefined });
    await books.done("bill.mark_paid", { bill: "ER-1", paidBy: "Anna", paidOn: "2025-03-30" });
    expect(await books.balances()).toEqual({
      ...subscribed,
      foundingCosts: 252_10,
      inputVat: 47_90,
      private: -300_00,
    });
    expect(await books.owed()).toEqual({ "Anna Weber": 300 });

    const { batches } = await openExport(app, books.owner, { period: "2025" });
    expect(totalsBy(bookAsDatev(batches).postings, ({ account }) => account)).toEqual({
      ...{ 800: -25_000_00, 820: 25_000_00, 2309: 252_10, 1576: 47_90, 1381: -300_00 },
    });
  });

  it("leave a closed month as it is, when the cap or a cost changes", async () => {
    const books = await newFounders();
    await books.found();
    await books.spend({ ...court, bookedOn: "2025-04-03" });
    await books.enter({ ...notary, issuedOn: "2025-04-10" });
    await books.close("2025-04");
    await books.done("bill.mark_paid", { bill: "ER-1", paidBy: "Ben Kaya", paidOn: "2025-05-06" });
    expect(await books.owed()).toEqual({ "Ben Kaya": 0 });
    const revision = await books.found({ costCap: 2500 });
    expect([await books.vat("soll_on"), await books.owed()]).toEqual([
      { "2025-05": -38_00 },
      { "Ben Kaya": 238 },
    ]);
    await books.write("history.undo", { revision });
    expect([await books.vat("soll_on"), await books.owed()]).toEqual([{}, { "Ben Kaya": 0 }]);
    await books.expectUnchanged();
  });

  it("are recognised on the statement, around the deed", async () => {
    const books = await newFounders();
    const paid = { category: undefined, bookedOn: "2025-04-20", amount: 119 };
    await books.spend({ ...paid, party: "Notariat am Markt" });
    await books.spend({ ...paid, party: "Justizkasse NRW" });
    await books.spend({ ...paid, party: "Notariat am Markt", bookedOn: "2025-11-20" });
    await books.categorised();
    await books.found();
    await books.categorised();
    expect(await books.balances()).toMatchObject({ foundingCosts: 219_00, legal: 100_00, inputVat: 38_00 });
  });
});
