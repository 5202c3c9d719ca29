import { readHome } from "@prokura/books";
import { bookAsDatev, camtStatement, totalsBy } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { importing } from "../bank/imports-support";
import { openExport } from "../datev/support";
import { useApp } from "../runner/support";
import { newMover, on, year } from "./support";

const app = useApp();
const accounts = { Geschäftskonto: 8750 };
const totals = {
  sales: 30_000,
  rent: 3000,
  otherExpenses: 2000,
  meals: 100,
  inputVat: 380,
  vatPayments: 3420,
};
/** 30,000 and 5,700 of VAT, less 3,000, 2,000, 70, 380 and 3,420. */
const profitOfTotals = 26_830;

describe("stated balances", () => {
  it.each(["first", "last"])(
    "stay the truth when they are stated %s, and history counts once",
    async (order) => {
      const books = await newMover(app);
      const state = () => books.state({ accounts, totals, vatOwed: "1.900", balances: { loan: 5000 } });
      if (order === "first") await state();
      await books.sell(4000, on("02-10"), on("03-01"));
      await books.sell(1000, on("06-20"));
      await books.move(-119, on("03-05"), "software");
      await books.move(-500, on("04-10"), "vatPayments");
      await books.move(-300, on("05-02"), "loan");
      const transferred = await books.move(-700, on("05-03"), "transfer");
      if (order === "last") await state();

      const sheet = await books.sheetOn(on("06-30"));
      expect(sheet).toMatchObject({
        "At the bank": 8750,
        "Owed by clients": 1190,
        "VAT to be paid": 1900,
        "Loans taken": 5000,
        "Total assets": 9940,
        Equity: 3040,
      });
      expect(await books.profit()).toBe(profitOfTotals);
      await books.undo(transferred);
      expect(await books.sheetOn(on("06-30"))).toEqual(sheet);
    },
  );

  it("leave nothing behind after Undo, and fields that are not given stay", async () => {
    const books = await newMover(app);
    await books.sell(1000, on("02-10"), on("03-01"));
    const before = await books.balances();
    const first = await books.state({ accounts, vatOwed: 0 });
    const second = await books.write("ledger.set_opening", { "balances.loan": "-1.200,50", balance: "−20" });
    expect(await books.balances()).toMatchObject({ bank: -2000, loan: 120_050, earlierVat: 19_000 });
    await books.undo(second);
    expect((await books.balances()).bank).toBe(875_000);
    await books.undo(first);
    expect(await books.balances()).toEqual(before);
  });

  it("keep a payment of the eve in transit until its statement shows it", async () => {
    const books = await newMover(app);
    await books.state({ accounts });
    const invoice = await books.sell(1000, on("06-10"), on("06-30"));
    await books.link(await books.income(119_000, { bookedOn: on("07-01") }), invoice);
    const { bank, moneyInTransit } = await books.balances();
    expect([bank, moneyInTransit]).toEqual([994_000, undefined]);
  });

  it("hold once their month is closed", async () => {
    const books = await newMover(app);
    const stated = await books.state({ accounts });
    await books.write("period.close", { period: on("07") });
    expect(await books.tryTo("ledger.set_opening", { balance: 1 })).toBe("periodClosed");
    expect(await books.tryTo("ledger.set_opening", { startsOn: on("10-01") })).toBe("periodClosed");
    expect(await books.tryTo("history.undo", { revision: stated })).toBe("periodClosed");
    expect(await books.tryTo("ledger.set_opening", { turnoverLastYear: 9000 })).toBe("done");
    expect(await books.balances()).toEqual({ bank: 875_000, openingBalance: -875_000 });
  });

  it("are offered from a statement that reaches back, and then explain its balance", async () => {
    const books = await newMover(app);
    await books.state();
    const rows = [on("06-20"), on("07-05")].map((date) => ({
      date,
      amount: -10_000,
      party: "Quendel",
      memo: date,
    }));
    const statements = importing(app, books);
    await statements.importFile(camtStatement(rows, { opening: 500_000 }), "auszug.xml");
    await statements.categorised();
    expect((await books.done("ledger.get_opening")).accounts).toMatchObject([{ byStatement: 4900 }]);
    const cautions = async () =>
      JSON.stringify((await books.draw("balance", { period: on("12-31") })).cautions);
    expect(await cautions()).toContain("opening balance");
    await books.state({ balance: 4900 });
    expect(await cautions()).not.toContain("opening balance");
  });

  it("are refused, with the cause, where they do not fit", async () => {
    const books = await newMover(app);
    await books.addAccount({ name: "Wise", currency: "USD" });
    const refusal = (input) => books.tryTo("ledger.set_opening", { startsOn: on("07-01"), ...input });
    expect(await books.tryTo("ledger.set_opening", { vatOwed: 5 })).toBe("startNeeded");
    expect(await refusal({ balances: { shareCapital: 1000 } })).toBe("notForLegalForm");
    expect(await refusal({ filedUntil: "Mai" })).toBe("withinPeriod");
    expect(await refusal({ accounts: { Sparkasse: 5 } })).toBe("unknownAccount");
    expect(await refusal({ accounts: { Wise: 1100 } })).toBe("eurosNeeded");
    expect(await refusal({ totals: { rent: "viel" } })).toBe("notAnAmount");
    expect(await refusal({ startsOn: on("01-01"), totals: { rent: 5 } })).toBe("noYearSoFar");
    expect(await refusal({ unfiled: { sales19: 5 } })).toBe("nothingUnfiled");
    expect(await books.rows("openings")).toEqual([]);
    await books.state({ accounts: { Wise: 1100 }, euros: { Wise: 1000 } });
    expect(await books.rows("postings")).toMatchObject([
      { account: "bank", amount: 100_000, original: 110_000 },
      {},
    ]);
  });
});

describe("VAT", () => {
  it.each([
    ["soll", 0, 0],
    ["ist", 190, 190],
  ])("under %s, an invoice that is open at the start is taxed once", async (method, payable, pending) => {
    const books = await newMover(app, { method });
    await books.state({ accounts, vatOwed: 1900 });
    await books.sell(1000, on("06-20"), on("07-20"));
    await books.move(-1900, on("07-10"), "vatPayments");
    expect((await books.sheetOn(on("06-30")))["VAT to be paid"]).toBe(1900 + pending);
    expect((await books.sheetOn(on("09-30")))["VAT to be paid"] ?? 0).toBe(payable);
    expect((await books.returnOf(on("Q3"))).payable).toBe(payable);
    expect(await books.profit()).toBe(1190 - 1900);
  });

  it("shows earlier returns as filed elsewhere, whatever is brought in for them", async () => {
    const books = await newMover(app);
    await books.sell(1000, on("02-10"));
    await books.state({ filedUntil: "Juni" });
    const listed = await books.done("vat.list_reports", { period: String(year) });
    expect([listed.returns, listed.filedElsewhere].map((all) => all.map(({ period }) => period))).toEqual([
      [on("Q4"), on("Q3")],
      [on("Q2"), on("Q1")],
    ]);
    expect((await books.returnOf(on("Q1"))).standing.en).toBe("Filed elsewhere");
    expect(JSON.stringify(await books.read(readHome))).not.toMatch(new RegExp(`Q[12] ${year}`));
    expect((await books.rows("tax_settings"))[0].starts_on).toBe(on("07-01"));
  });

  it("sets the earlier debt aside until it is paid, in parts and however late", async () => {
    const books = await newMover(app, { frequency: "monthly", hasExtension: true });
    await books.state({ vatOwed: 570 });
    await books.sell(1000, on("07-05"));
    const forVat = async () => (await books.reserve()).forVat / 100;
    expect(await forVat()).toBe(760);
    await books.move(-380, on("07-10"), "vatPayments");
    await books.move(-190, on("08-10"), "vatPayments");
    expect(await forVat()).toBe(190);
  });

  it("does not let a return go without the days before the start, and counts them once", async () => {
    const books = await newMover(app);
    await books.state({ filedUntil: on("Q1"), vatOwed: 0, totals: { sales: 9000, vatPayments: 760 } });
    await books.sell(1000, on("06-20"));
    const codes = async () => (await books.returnOf(on("Q2"))).issues.map(({ code }) => code);
    expect(await codes()).toContain("daysBeforeStart");
    await books.state({ unfiled: { sales19: 5000, inputVat: 150 } });
    await books.sell(2000, on("05-20"), on("06-01"));
    expect([await codes(), (await books.returnOf(on("Q2"))).payable]).toEqual([[], 800]);
    expect((await books.sheetOn(on("06-30")))["VAT to be paid"]).toBe(800);
    expect((await books.reserve()).forVat / 100).toBe(800);
    expect(await books.profit()).toBe(9000 + 1710 - 760);
  });
});

it("feeds the Kleinunternehmer limits, without doubling what is imported", async () => {
  const books = await newMover(app, { settings: { smallBusiness: true } });
  await books.sell(4000, on("02-10"), on("03-01"));
  await books.state({ turnoverLastYear: 18_400, turnoverThisYear: 20_000 });
  await books.sell(5000, on("06-10"), on("08-01"));
  expect((await books.reserve(on("12-01"))).smallBusiness).toMatchObject({
    received: 2_500_000,
    lastYear: 1_840_000,
    isFoundingYear: false,
  });
  await books.sell(1, on("09-10"), on("09-11"));
  expect((await books.reserve()).smallBusiness).toMatchObject({
    lastYear: 2_500_100,
    state: "endedLastYear",
  });
});

it("gives a company's advisor its opening values, with each open invoice by itself", async () => {
  const books = await newMover(app, { legalForm: "gmbh", method: "ist" });
  await books.sell(1000, `${year - 1}-12-10`, on("08-01"));
  await books.state({
    accounts: { Geschäftskonto: 40_000 },
    balances: { shareCapital: 25_000, retainedEarnings: 7000, wageTaxOwed: 1000 },
    totals: { sales: 10_000, rent: 3000 },
    vatOwed: 1000,
  });
  await books.move(-1000, on("07-10"), "wageTax");
  expect([await books.profit(), (await books.balances()).openingBalance]).toEqual([7000, undefined]);

  const booked = async (period) => bookAsDatev((await openExport(app, books.owner, { period })).batches);
  const [whole, fromStart] = [await booked(String(year)), await booked(`${on("07-01")}..${on("12-31")}`)];
  const balances = {
    800: -2_500_000,
    1200: 3_900_000,
    1360: 119_000,
    1776: -19_000,
    1789: -100_000,
    4210: 300_000,
  };
  for (const { postings, vat } of [whole, fromStart]) {
    const byAccount = totalsBy(postings, ({ account }) => account);
    expect(byAccount).toMatchObject(balances);
    expect(Object.keys(byAccount).filter((account) => /^(1766|1770|1741|\d{5})$/.test(account))).toEqual([]);
    expect(totalsBy(vat, ({ month, kz }) => `${month} ${kz}`)).toMatchObject({ [`${on("08")} 81`]: 100_000 });
  }
});

it.each(["first", "last"])("lowers capital that was stated %s as owed when it is paid", async (order) => {
  const books = await newMover(app, { legalForm: "gmbh" });
  const balances = { shareCapital: 25_000, capitalOwed: 12_500 };
  const state = () => books.state({ accounts: { Geschäftskonto: 12_500 }, balances });
  const stated = order === "first" && (await state());
  await books.move(12_500, on("02-01"), "shareCapital");
  await books.move(10_000, on("08-01"), "shareCapital");
  const revision = stated || (await state());
  expect(await books.balances()).toEqual({ bank: 22_500_00, capitalOwed: 2500_00, shareCapital: -25_000_00 });
  await books.undo(revision);
  expect(await books.balances()).toEqual({ bank: 22_500_00, shareCapital: -22_500_00 });
});

it.each(["first", "last"])(
  "leaves no euros on a dollar account that was stated %s and emptied",
  async (order) => {
    const books = await newMover(app);
    const { id: accountId } = await books.addAccount({ name: "Dollar", currency: "USD" });
    const state = () => books.state({ accounts: { Dollar: 1000 }, euros: { Dollar: 900 } });
    if (order === "first") await state();
    await books.move(100, on("06-01"), "private", { accountId, currency: "USD", euros: 95_00 });
    await books.move(-1000, on("08-01"), "private", { accountId, currency: "USD", euros: -850_00 });
    if (order === "last") await state();
    expect(await books.balances()).toEqual({
      exchangeLosses: 50_00,
      openingBalance: -805_00,
      private: 755_00,
    });
  },
);

it("owes founders what is stated of their outlays, however many earlier books have paid back", async () => {
  const books = await newMover(app, { legalForm: "gmbh" });
  const owed = async () => (await books.done("bank.list_accounts")).paidPrivately.map(({ amount }) => amount);
  await books.state({ balances: { private: 0 } });
  for (const [paidBy, amount] of Object.entries({ "Anna Weber": 238, "Ben Kaya": 119 }))
    await books.write("transaction.create", { paidBy, amount, category: "software", bookedOn: on("03-03") });
  expect([await owed(), await books.profit()]).toEqual([[0, 0], -300]);
  await books.state({ balances: { private: 90 } });
  expect([await owed(), (await books.balances()).private]).toEqual([[60, 30], -90_00]);
});

it.each([
  ["soll", "06-28", true],
  ["soll", "07-01", false],
  ["ist", "06-28", false],
])(
  "under %s, a draft for a supply on %s says that it belongs in a return filed elsewhere: %s",
  async (method, day, says) => {
    const books = await newMover(app, { method });
    await books.state();
    const terms = {
      client: "Acme",
      description: "Beratung",
      price: 800,
      issuedOn: on("07-03"),
      suppliedFrom: on(day),
    };
    const draft = JSON.stringify(await books.done("invoice.create", terms));
    expect(draft.includes(`the VAT return for Q2 ${year}, which you filed elsewhere`)).toBe(says);
  },
);
