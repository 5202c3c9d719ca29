import { depreciateAllUntil, readHome, readRegister, registerSheet, vatFiguresOf } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { monthOf } from "@prokura/books/period";
import { bookAsDatev, totalsBy } from "@prokura/testing";
import { describe, expect, test } from "vitest";
import { openExport } from "../datev/support";
import { today, work, year } from "../invoices/ledger-support";
import { freelancer, newJournal } from "../journal/support";
import { reportsOf } from "../reports/support";
import { useApp } from "../runner/support";

const app = useApp();
const smallBusiness = { ...freelancer, settings: { smallBusiness: true } };

async function newAssets(changes?) {
  const books = await newJournal(app, changes);
  return {
    ...books,
    receive: (bookedOn, amount, category) =>
      books.write("transaction.create", { bookedOn, amount, direction: "in", party: "Käufer", category }),
    add: (input) => books.write("asset.create", { name: "Fräse", purchase: "U-1", ...input }),
    dispose: (input) => books.write("asset.dispose", { asset: "A-1", ...input }),
    list: (period = "2025") => books.done("asset.list", { period }),
    waiting: async () => (await books.done("asset.list", {})).waiting.map(({ purchase }) => purchase),
    refusal: async (action, input) => (await books.run(action, input)).problems?.[0].code,
    /** The month's return, once DATEV has arrived at the same. */
    async filed(month: string) {
      const { lines } = await books.read((context) => vatFiguresOf(context, monthOf(`${month}-01`)));
      const filed = Object.fromEntries(
        lines.filter(({ exact }) => exact).map(({ kz, exact }) => [kz, exact]),
      );
      const { batches } = await openExport(app, books.owner, { period: month });
      const { salesTax = 0, ...bases } = totalsBy(bookAsDatev(batches).vat, ({ kz }) => kz);
      expect([filed[81], filed[66], salesTax]).toEqual([bases[81], bases[66], ((filed[81] ?? 0) * 19) / 100]);
      return filed;
    },
  };
}

describe("a purchase", () => {
  test.each([
    ["a company", undefined, -1400, { 66: 319_20 }],
    ["a freelancer", freelancer, -1400 - 319.2, { 66: 319_20 }],
    ["a Kleinunternehmer", smallBusiness, -1666, {}],
  ])(
    "of %s stops being an expense, and its business share is depreciated",
    async (_, changes, profit, vat) => {
      const books = await newAssets(changes);
      await books.pay("2025-03-31", 2856, "office");
      const before = await books.balances();
      const added = await books.add({ purchase: "u 1", kind: "Laptop", businessShare: "70 %" });
      expect(await books.profit("2025")).toBeCloseTo(profit);
      const cost = changes === smallBusiness ? 1999_20 : 1680_00;
      expect(await books.balances()).toEqual({
        depreciation: cost,
        private: 856_80,
        bank: -2856_00,
        inputVat: vat[66],
      });
      expect(await books.filed("2025-03")).toMatchObject(vat);
      expect((await books.list()).totals).toMatchObject({ cost: cost / 100, bookValue: cost / 600 });
      const { items } = await reportsOf(books).behind("?view=cash&period=2025-04&accounts=depreciation");
      expect(items).toMatchObject([
        { voucher: "A-1", amount: cost / 12, path: expect.stringContaining("/assets/") },
      ]);
      await books.undo(added);
      expect(await books.balances()).toEqual(before);
    },
  );

  test("is followed through a cash discount, a change, its deletion and the Undo of that", async () => {
    const books = await newAssets();
    const bill = { vendor: "Maschinenbau", amount: 4284, issuedOn: "2025-01-05", category: "equipment" };
    await books.write("bill.create", { ...bill, cashDiscountPercent: 2, cashDiscountUntil: "2025-01-20" });
    await books.add({ purchase: "ER-1", years: 3 });
    expect(await books.profit("2025")).toBe(-1200);
    const paid = await books.write("bill.mark_paid", {
      bill: "ER-1",
      paidOn: "2025-01-10",
      amount: 4198.32,
      cashDiscount: true,
    });
    expect(await books.profit("2025")).toBe(-1176);
    await books.undo(paid);
    await books.write("bill.update", {
      bill: "ER-1",
      amount: 8568,
      issuedOn: "2025-07-01",
      cashDiscountUntil: null,
      cashDiscountPercent: null,
    });
    expect(await books.profit("2025")).toBe(-1200);
    expect(await books.profit("2025-06")).toBe(0);
    const deleted = await books.write("bill.delete", { bill: "ER-1" });
    expect([await books.balances(), (await books.list()).count]).toEqual([{}, 0]);
    await books.undo(deleted);
    expect(await books.profit("2025")).toBe(-1200);
  });

  test("is shared between assets, added to and refunded, and counts once", async () => {
    const books = await newAssets();
    await books.pay("2025-01-10", 4760, "equipment");
    await books.add({ name: "Kamera", cost: "2.400", years: 2, businessShare: 50 });
    expect(await books.refusal("asset.create", { name: "x", purchase: "U-1", cost: 1601 })).toBe(
      "costExceedsPurchase",
    );
    await books.add({ name: "Stuhl", quantity: 4 });
    expect(await books.refusal("asset.create", { name: "x", purchase: "U-1" })).toBe("purchaseTaken");
    expect((await books.list()).assets).toMatchObject([
      { name: "A-1 · Kamera", cost: 1200, depreciation: 600 },
      { name: "A-2 · 4 × Stuhl", cost: 1600, bookValue: 0 },
    ]);
    await books.pay("2025-02-01", 1428, "equipment");
    await books.add({ purchase: "U-2", years: 1 });
    await books.receive("2025-02-20", 285.6, "equipment");
    expect(await books.waiting()).toEqual(["U-3"]);
    await books.write("asset.create", { purchase: "U-3", addTo: "fräse" });
    expect(await books.profit("2025")).toBe(-600 - 1600 - 880);
    expect(await books.waiting()).toEqual([]);
  });

  test("stays the asset's when its bill comes later and is matched to it", async () => {
    const books = await newAssets();
    await books.pay("2025-01-10", 4284, "equipment");
    await books.add({ years: 3 });
    const bill = { vendor: "Empfänger", amount: 4284, issuedOn: "2025-01-10", category: "equipment" };
    await books.write("bill.create", bill);
    await books.run("transaction.link_invoice", { transaction: "U-1", bill: "ER-1" });
    expect(await books.rows("matches")).toHaveLength(1);
    expect([await books.profit("2025"), await books.waiting()]).toEqual([-1200, []]);
    await books.write("bill.update", { bill: "ER-1", issuedOn: "2024-12-20" });
    expect(await books.profit("2024")).toBe(-100);
  });

  test("gives no input tax under a tenth of business use", async () => {
    const books = await newAssets(freelancer);
    await books.pay("2025-01-10", 11_900, "equipment");
    await books.add({ years: 1, businessShare: 5 });
    expect(await books.balances()).toEqual({ depreciation: 595_00, private: 11_305_00, bank: -11_900_00 });
  });
});

describe("the low-value limits", () => {
  test.each([
    ["a company", undefined, 800],
    ["a Kleinunternehmer", smallBusiness, 952],
  ])("are net for %s, and nothing is left on the wrong side unasked", async (_, changes, cost) => {
    const books = await newAssets(changes);
    await books.pay("2025-05-02", 952, "equipment");
    await books.pay("2025-05-03", 952.02, "smallEquipment");
    await books.pay("2025-05-04", 297.5, "smallEquipment");
    await books.pay("2025-05-05", 952, "smallEquipment");
    expect(await books.waiting()).toEqual(["U-1", "U-2"]);
    const asked = expect.stringContaining("until they are assets: 2");
    expect((await books.read(readHome)).tasks.map(({ words }) => words.en)).toContainEqual(asked);
    const { proposalId } = await books.runAs(books.agent, "period.close", { period: "2025-05" });
    const { card } = (await books.rows("proposals")).find(({ id }) => id === proposalId);
    expect(card.rows.map(({ after }) => after.en)).toContainEqual(asked);

    await books.add({});
    const second = { name: "Regal", purchase: "U-2" };
    expect(await books.refusal("asset.create", second)).toBe("lifeNeeded");
    expect(await books.refusal("asset.create", { ...second, method: "lowValue" })).toBe("overLowValueLimit");
    expect(await books.refusal("asset.create", { ...second, method: "pool" })).toBe("poolIsForAll");
    const { tables } = registerSheet(await books.read((context) => readRegister(context, "2025")));
    expect(tables.flatMap(({ rows }) => rows.map(({ figures }) => figures[1].amount / 100))).toEqual([
      cost,
      cost,
      2 * cost,
    ]);
    await books.write("transaction.update", { transaction: "U-1", amount: -1190 });
    expect(await books.waiting()).toEqual(["U-1", "U-2"]);
  });

  test("let a year's pool take all that is within it", async () => {
    const books = await newAssets(freelancer);
    await books.pay("2025-12-20", 1190, "equipment");
    await books.pay("2025-02-01", 595, "smallEquipment");
    await books.add({ method: "Sammelposten" });
    expect(await books.waiting()).toEqual(["U-2"]);
    await books.add({ purchase: "U-2", name: "Regal" });
    await books.dispose({ reason: "scrapped", disposedOn: "2026-01-15" });
    expect([await books.profit("2025"), await books.profit("2026")]).toEqual([-300 - 285, -300]);
  });
});

describe("depreciation", () => {
  test("is caught up after closed months, which stay as they are", async () => {
    const books = await newAssets();
    await books.pay("2025-01-10", 4284, "equipment");
    await books.pay("2025-01-11", 4284, "office");
    await books.write("period.close", { period: "2025-03" });
    expect(await books.refusal("asset.create", { name: "x", purchase: "U-2", years: 3 })).toBe(
      "periodClosed",
    );
    const added = await books.add({ years: 3 });
    const months = () => Promise.all(["02", "04", "05"].map((month) => books.profit(`2025-${month}`)));
    expect(await months()).toEqual([0, -400, -100]);
    await books.write("period.close", { period: "2025-04" });
    expect(await books.refusal("asset.dispose", { asset: 1, reason: "lost", disposedOn: "2025-04-30" })).toBe(
      "periodClosed",
    );
    await books.undo(added);
    expect(await months()).toEqual([0, -400, 400]);
    expect((await books.balances()).equipment).toBe(3600_00);
  });

  test("is booked as each month comes, once, and the tax estimate knows the rest of the year", async () => {
    const books = await newAssets();
    await books.write("asset.create", {
      name: "Fräse",
      origin: "private",
      cost: 3600,
      years: 3,
      acquiredOn: today,
    });
    expect(await books.balances()).toEqual({ equipment: 3500_00, depreciation: 100_00, private: -3600_00 });
    const inYear = 100 * (13 - Number(today.slice(5, 7)));
    expect((await books.list(String(year))).totals).toMatchObject({
      depreciation: 100,
      plannedForPeriod: inYear,
    });
    expect(JSON.stringify(await books.done("tax.estimate", {}))).toContain(
      `a loss of ${inYear.toLocaleString("de")}`,
    );
    for (const _ of [1, 2]) await depreciateAllUntil(app.platform, `${year}-12-01`);
    expect(await books.profit(String(year))).toBe(-inYear);
  });

  test.each([
    ["beside totals that hold it", { totals: { depreciation: 600 } }],
    ["without totals", {}],
  ])("from before the start is in the year's profit once, %s", async (_, stated) => {
    const books = await newAssets(freelancer);
    const earlier = { name: "Fräse", origin: "earlier", cost: 6000, years: 5, acquiredOn: "15.1.2023" };
    expect(await books.refusal("asset.create", earlier)).toBe("startUnknown");
    await books.write("ledger.set_opening", { startsOn: "2025-07-01", ...stated });
    await books.write("asset.create", earlier);
    expect([await books.profit("2024"), await books.profit("2025")]).toEqual([0, -1200]);
    expect(await books.list()).toMatchObject({
      totals: { cost: 6000, accumulated: 3600, bookValue: 2400 },
      waiting: [],
    });
  });

  test("that closed totals hold is not caught up a second time, nor taken back", async () => {
    const books = await newAssets(freelancer);
    const earlier = { name: "Fräse", origin: "earlier", cost: 6000, years: 5, acquiredOn: "15.1.2023" };
    await books.write("ledger.set_opening", { startsOn: "2025-07-01", totals: { depreciation: 1200 } });
    const revision = await books.write("asset.create", earlier);
    await books.write("period.close", { period: "2025-07" });
    expect(await books.refusal("asset.create", earlier)).toBe("periodClosed");
    expect(await books.refusal("history.undo", { revision })).toBe("periodClosed");
    expect(await books.profit("2025")).toBe(-1800);
  });
});

describe("a disposal", () => {
  async function withAsset(changes?) {
    const books = await newAssets(changes);
    await books.pay("2024-01-10", changes === smallBusiness ? 3600 : 4284, "equipment");
    await books.add({ years: 3 });
    return books;
  }

  test.each([
    ["a company", undefined, -1400, { 81: 1000_00 }],
    ["a freelancer", freelancer, -1210, { 81: 1000_00 }],
    ["a Kleinunternehmer", smallBusiness, -1400, {}],
  ])("by withdrawal of %s is income, with VAT where that was deducted", async (_, changes, profit, vat) => {
    const books = await withAsset(changes);
    const before = await books.balances();
    const gone = await books.dispose({ reason: "withdrawn", value: 1000, disposedOn: "2025-06-15" });
    expect([await books.profit("2025"), await books.profit("2026")]).toEqual([profit, 0]);
    expect(await books.filed("2025-06")).toEqual(vat);
    expect((await books.list()).assets).toMatchObject([{ depreciation: 600, bookValue: 0 }]);
    expect((await books.list("2026")).count).toBe(0);
    await books.undo(gone);
    expect(await books.balances()).toEqual(before);
  });

  test("by a transaction moves its proceeds out of sales", async () => {
    const books = await withAsset();
    await books.receive("2025-06-15", 2380, "sales");
    expect(await books.refusal("asset.dispose", { asset: "Fräse", reason: "sold" })).toBe("proceedsNeeded");
    await books.dispose({ reason: "verkauft", transaction: "U-2" });
    const { sales, equipment, ...balances } = await books.balances();
    expect([sales, equipment, balances]).toMatchObject([
      undefined,
      undefined,
      { assetSales: -2000_00, assetsRetired: 1800_00 },
    ]);
    expect(await books.filed("2025-06")).toEqual({ 81: 2000_00 });
  });

  test.each([
    ["a freelancer under Soll", freelancer, "soll"],
    ["a freelancer under Ist", freelancer, "ist"],
    ["a Kleinunternehmer", smallBusiness, undefined],
  ])("by an invoice of %s counts when that is paid, and is no turnover", async (_, changes, method) => {
    const books = await withAsset(changes);
    if (method) await books.write("tax.update_settings", { method });
    const invoice = await books.issue({ lines: [work(2000), work(500)] });
    expect(await books.refusal("asset.dispose", { asset: 1, reason: "sold", invoice })).toBe(
      "shareOfInvoiceNeeded",
    );
    await books.dispose({ reason: "sold", invoice, value: 2000 });
    expect(await books.balances()).toMatchObject({ assetSales: -2000_00, sales: -500_00 });
    const lines = () => reportsOf(books).lines("profit", { period: String(year) });
    expect(await lines()).not.toHaveProperty(["Assets sold or withdrawn"]);
    await books.write("invoice.mark_paid", { invoice });
    expect(await lines()).toMatchObject({ "Assets sold or withdrawn": 2000, "Paid invoices, net": 500 });
    const turnover = "?view=cash&accounts=receivables,sales&taxCases=domestic,smallBusiness&part=net";
    expect((await reportsOf(books).behind(`${turnover}&period=${year}`)).total).toBe(500_00);
    expect(Object.values(await books.filed(today.slice(0, 7)))).toEqual([2500_00]);
  });

  test("by an unpaid invoice is not awaited as a Kleinunternehmer's turnover", async () => {
    const books = await withAsset(smallBusiness);
    const invoice = await books.issue({ lines: [work(2000), work(500)] });
    const standing = async () => {
      const { received, awaited } = (await books.done("tax.estimate", {})).smallBusiness;
      return [received, awaited];
    };
    await books.dispose({ reason: "sold", invoice, value: 2000 });
    expect(await standing()).toEqual([0, 500_00].map((cents) => formatMoney(cents)));
    await books.write("invoice.mark_paid", { invoice, amount: 1000 });
    expect(await standing()).toEqual([200_00, 300_00].map((cents) => formatMoney(cents)));
  });
});

test("a sentence is read without a model", async () => {
  const books = await newAssets();
  await books.pay("2025-01-10", 4284, "equipment");
  await books.add({ years: 3 });
  const read = (id, text) =>
    books.read((context) =>
      app.platform.catalog.actions.get(id).action.fromSentence(context, { text, open: {} }),
    );
  expect(await read("asset.create", "Laptop aus ER-4 über drei Jahre abschreiben, 80 % betrieblich")).toEqual(
    {
      input: { name: "Laptop", purchase: "ER-4", kind: "computer", years: "3", businessShare: "80" },
      needsForm: false,
    },
  );
  expect(await read("asset.dispose", "Die Fräse ist verkauft, siehe U-7")).toEqual({
    input: { asset: "A-1", reason: "sold", transaction: "U-7" },
    needsForm: false,
  });
  expect(await read("asset.list", "Anlagenspiegel 2025")).toEqual({ input: { period: "2025" } });
});
