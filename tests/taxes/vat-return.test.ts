import { euSalesFile, euSalesOf, listReturns, workOutReturn } from "@prokura/books";
import { monthOf } from "@prokura/books/period";
import { taxSettings } from "@prokura/db";
import { takeFilingStep } from "@prokura/signoff";
import { afterEach, describe, expect, it, vi } from "vitest";
import { newBank } from "../bank/support";
import { work } from "../invoices/ledger-support";
import { useApp } from "../runner/support";
import { openPage } from "../signoff/support";

const app = useApp();
afterEach(() => vi.useRealTimers());

const realNow = Date.now;

/** Sets the day. `Date.now` runs on, since the job queue's timers spin when it jumps back. */
function on(day: string): void {
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${day}T12:00Z`) });
  Date.now = realNow;
}

const abroad = { street: "1 Main Street", postcode: "75001", city: "Paris" };
const french = { ...abroad, name: "Lumière SARL", country: "FR", vatId: "FR40303265045" };
const monthly = { method: "soll", frequency: "monthly" };

/** Its returns begin with December 2026. */
async function newTrader(vatTerms: object = { 2026: monthly }, changes?) {
  on("2026-12-01");
  const books = await newBank(app, changes);
  await app.platform.db.unsafeOwner
    .insert(taxSettings)
    .values({ companyId: books.id, startsOn: "2026-12-01", vatTerms });
  const report = (period?: string) => books.done("vat.get_report", { period });
  return {
    ...books,
    report,
    fields: async (period: string) => {
      const { kennzahlen, payable } = await report(period);
      return { ...Object.fromEntries(kennzahlen.map(({ kz, amount }) => [kz, amount])), 83: payable };
    },
    missing: async (period: string) => (await report(period)).issues.map(({ code }) => code),
    warnings: async (period: string) => (await report(period)).warnings.map(({ code }) => code),
    standings: async () =>
      (await books.done("vat.list_reports")).returns.map(({ period, status }) => `${period} ${status.en}`),
    spend: (amount: number, category: string, vat?: string) =>
      books.done("transaction.create", { amount: -amount, party: "Verkäufer", category, vat }),
  };
}

describe("the figures", () => {
  it("of the fact sheet's January are exactly its Kennzahlen", async () => {
    const books = await newTrader();
    const december = await books.issue({ lines: [work(10_000)] });
    on("2027-01-12");
    await books.done("invoice.mark_paid", { invoice: december, amount: 11_662, cashDiscount: true });
    await books.issue({ lines: [work(10_000.6)] });
    await books.issue({ lines: [work(500.9, 7)] });
    await books.issue({ client: (await books.addClient(french)).id, lines: [work(2000)] });
    const american = await books.addClient({ ...abroad, name: "Harbor Inc.", country: "US" });
    await books.issue({ client: american.id, lines: [work(1500)] });
    await books.spend(100.5, "software", "euService");
    await books.spend(50, "software", "foreignService");
    await books.spend(300, "goods", "euGoods19");
    await books.done("bill.create", { vendor: "Rechnerhaus", amount: 1190, category: "equipment" });
    await books.done("bill.create", {
      vendor: "Gasthaus",
      amount: 130.8,
      at7: 107,
      category: "meals",
      vat: "vat19",
    });

    on("2027-02-05");
    expect(await books.fields("Januar 2027")).toEqual({
      ...{ 81: 9800, 86: 500, 21: 2000, 45: 1500 },
      ...{ 46: 100, 47: 19.1, 84: 50, 85: 9.5, 67: 28.6, 89: 300, 61: 57 },
      ...{ 66: 200.8, 83: 1696.2 },
    });
    const report = await books.report("2027-01");
    expect(report).toMatchObject({
      status: "ready_to_submit",
      dueOn: "2027-02-10",
      outputTax: 1982.6,
      inputTax: 286.4,
    });
    expect(report.notes[0].en).toMatch(/^Your books show 0,17\s€ more tax/);
    expect(await books.warnings("2027-01")).toEqual([
      "statementEndsEarly",
      "billsWithoutDocument",
      "euSalesList",
    ]);
    expect(await books.standings()).toEqual(["2027-02 Still running", "2027-01 Open", "2026-12 Overdue"]);
    expect((await books.report()).period).toBe("2026-12");
    expect(await books.tryTo("vat.get_report", { period: "Q1" })).toBe("severalReturns");
  });

  it.each([
    ["ist", "soll", [400, 500, 600]],
    ["soll", "ist", [1000, 0, 500]],
    ["ist", "ist", [400, 0, 1100]],
    ["soll", "soll", [1000, 500, 0]],
  ])("tax each sale once where %s is followed by %s", async (before, after, taxed) => {
    const books = await newTrader({ 2026: { ...monthly, method: before }, 2027: { method: after } });
    const old = await books.issue({ lines: [work(1000)] });
    await books.done("invoice.mark_paid", { invoice: old, amount: 476 });
    on("2027-01-12");
    const recent = await books.issue({ lines: [work(500)] });
    on("2027-02-12");
    for (const invoice of [old, recent]) await books.done("invoice.mark_paid", { invoice });

    const listed = await books.read((context) => listReturns(context, "2027-02-12"));
    expect(listed.map(({ figures }) => (figures.kennzahlen[81] ?? 0) / 100)).toEqual(taxed);
    const { figures, carried } = await books.read((context) => workOutReturn(context, monthOf("2027-02-01")));
    expect(figures).toEqual(listed[2].figures);
    const amount = before === "ist" ? 600_00 : -600_00;
    expect(carried).toMatchObject(before === after ? [] : [{ invoiceId: old, kz: "81", amount }]);
  });

  it("tax a deposit when it is paid and the rest with the supply, and take a later cancellation off then", async () => {
    const books = await newTrader({ 2026: { ...monthly, hasExtension: true, specialPayment: 50_00 } });
    const deposit = await books.issue({ kind: "deposit", lines: [work(400)] });
    await books.done("invoice.mark_paid", { invoice: deposit });
    on("2027-01-12");
    await books.issue({ kind: "final", deposits: [deposit], lines: [work(1000)] });
    const mistaken = await books.issue({ lines: [work(200, 7)] });
    on("2027-02-12");
    await books.done("invoice.cancel", { invoice: mistaken });

    expect(await books.fields("2026-12")).toEqual({ 81: 400, 39: 50, 83: 26 });
    expect(await books.fields("2027-01")).toEqual({ 81: 600, 86: 200, 83: 128 });
    expect(await books.fields("2027-02")).toEqual({ 86: -200, 83: -14 });
    expect((await books.report("2026-12")).dueOn).toBe("2027-02-10");
  });

  it("begin with the first supply, even where its invoice is of the next period", async () => {
    on("2025-04-03");
    const books = await newBank(app);
    await books.issue({ lines: [work(100)], suppliedFrom: "2025-03-20" });
    const { returns } = await books.done("vat.list_reports");
    expect(returns.at(-1)).toMatchObject({ period: "2025-Q1", payable: 19 });
  });
});

describe("a return", () => {
  it("is ready once all that would make it wrong is mended, and no sooner", async () => {
    const books = await newTrader({}, { details: { taxNumber: null } });
    const open = await books.put({ bookedOn: "2026-12-28" });
    await books.done("bill.create", {
      vendor: "Harbor Inc.",
      amount: 50,
      currency: "USD",
      vat: "foreignService",
    });
    await books.draft({ suppliedFrom: "2026-12-01" });
    expect(await books.report("Dezember")).toMatchObject({
      period: "2026-Q4",
      status: "data_collection",
      sections: {
        period: { missing: ["periodNotOver"] },
        company: { missing: ["taxNumber", "termsAssumed"] },
        transactions: { missing: ["uncategorized"] },
        bills: { missing: ["exchangeRate"] },
        receipts: { complete: true },
      },
    });

    on("2027-01-05");
    await books.done("company.update", { taxNumber: "3201012312340" });
    await books.done("tax.update_settings", { fromYear: 2026, method: "soll", frequency: "quarterly" });
    await books.done("bill.update", { bill: "ER-1", exchangeRate: 1.25 });
    await books.done("transaction.categorize", { transaction: open.id, category: "office" });
    expect(await books.missing("2026-Q4")).toEqual(["inputTaxWithoutReceipt"]);
    expect(await books.fields("2026-Q4")).toMatchObject({ 66: 19 });

    await books.done("transaction.update", { transaction: open.id, withoutReceipt: "Verloren" });
    expect((await books.report()).status).toBe("ready_to_submit");
    expect(await books.fields("2026-Q4")).toEqual({ 84: 40, 85: 7.6, 67: 7.6, 83: 0 });
    expect(await books.warnings("2026-Q4")).toEqual(["draftInvoices"]);
  });

  it("warns where a document and a transaction or a deposit may be the same deal", async () => {
    const books = await newTrader();
    const invoice = await books.issue({ lines: [work(1000)] });
    await books.done("invoice.mark_paid", { invoice });
    const sale = await books.put({ amount: 119_000, party: "A. Meier", bookedOn: "2026-12-01" });
    await books.done("transaction.categorize", { transaction: sale.id, category: "sales" });
    await books.done("bill.create", { vendor: "Rechnerhaus", amount: 238, category: "office" });
    await books.done("bill.create", { vendor: "Rechnerhaus", amount: 595, prepaid: 238, category: "office" });
    await books.spend(357, "office");

    const [twice, deposit] = (await books.report("2026-12")).warnings;
    expect(JSON.stringify(twice)).toMatch(/ER-2 \/ U-2, RE-2026-0001 \/ U-1\./);
    expect(deposit.code).toBe("depositCountedTwice");
    await books.done("transaction.link_invoice", { transaction: sale.id, documents: [invoice] });
    expect(JSON.stringify((await books.report("2026-12")).warnings)).not.toContain("RE-2026-0001");
  });

  it("needs correcting when the books change after it was filed, and not once that is undone", async () => {
    const books = await newTrader();
    await books.issue({ lines: [work(1000)] });
    on("2027-01-05");
    const page = await openPage(app.platform, books, "vat.get_submission_link", {});
    await page.press();
    expect((await books.report("2026-12")).status).toBe("ready_to_hand_in");
    const values = { handedInOn: "2027-01-05", proof: "ep0023k7x1example" };
    on("2027-01-05");
    await takeFilingStep(app.platform, books.owner, { submissionId: page.id, step: "filing.record", values });
    expect((await books.done("vat.list_reports")).returns[1]).toMatchObject({
      status: { en: "Handed in" },
      payment: { en: "Payment open" },
    });
    expect((await books.report()).period).toBe("2026-12");

    const late = { amount: 119, direction: "in", party: "Kunde", category: "sales", bookedOn: "2026-12-30" };
    const revision = await books.write("transaction.create", late);
    expect(await books.standings()).toContain("2026-12 Needs correction");
    expect(await books.report()).toMatchObject({
      period: "2026-12",
      status: "ready_to_submit",
      changes: [
        { kz: "81", submitted: 1000, now: 1100, difference: 100 },
        { kz: "83", submitted: 190, now: 209, difference: 19 },
      ],
    });
    await books.done("history.undo", { revision });
    expect((await books.report("2026-12")).status).toBe("handed_in");
  });

  it("is due from a Kleinunternehmer only for a period with reverse charge, and deducts nothing", async () => {
    const books = await newTrader({}, { settings: { smallBusiness: true } });
    await books.issue({ lines: [work(800)] });
    on("2027-01-05");
    expect((await books.done("vat.list_reports")).note.en).toMatch(/^As a Kleinunternehmer/);
    expect(await books.report("2026-Q4")).toMatchObject({ status: "not_due", issues: [] });
    expect(await books.done("vat.get_submission_link", { period: "2026-Q4" })).toMatchObject({
      readyToSubmit: false,
      missing: ["noReturnDue"],
    });

    await books.issue({ lines: [work(300)] });
    await books.spend(100, "software", "euService");
    await books.spend(119, "office");
    on("2027-04-02");
    expect(await books.standings()).toEqual(["2027-Q1 Open"]);
    expect(await books.fields("2027-Q1")).toEqual({ 48: 300, 46: 100, 47: 19, 83: 19 });
    expect((await books.report()).status).toBe("ready_to_submit");

    await books.done("tax.update_settings", { fromYear: 2027, frequency: "none" });
    expect(await books.standings()).toEqual(["2027-Q1 Open"]);
  });
});

describe("sales to the EU", () => {
  it("are listed by VAT ID and kind, agree with Kz 41 and 21, and make the file for ELSTER", async () => {
    const books = await newTrader({ 2026: { method: "ist", frequency: "quarterly" } });
    const client = (await books.addClient(french)).id;
    const service = await books.issue({ client, lines: [work(2000.7)] });
    await books.issue({ client, supplies: "goods", lines: [work(900.5)] });
    await books.done("invoice.credit", { invoice: service, amount: 100 });
    on("2027-01-05");

    expect(await books.done("vat.get_eu_sales")).toMatchObject({
      period: "2026-Q4",
      dueOn: "2027-01-25",
      rows: [
        { vatId: french.vatId, kind: "goods", amount: 900 },
        { vatId: french.vatId, kind: "services", amount: 1900 },
      ],
      goods: 900.5,
      services: 1900.7,
    });
    expect(await books.fields("2026-Q4")).toEqual({ 41: 900, 21: 1900, 83: 0 });
    const fileOf = (period) => books.read(async (context) => euSalesFile(await euSalesOf(context, period)));
    expect((await fileOf("2026-12")).bytes.toString().split("\r\n")).toEqual([
      "#v3.0",
      "#ve3.2.1",
      "Umsatzsteuer-Identifikationsnummer (USt-IdNr.),Summe (Euro),Art der Leistung",
      "FR40303265045,900,L",
      "FR40303265045,1900,S",
      "",
    ]);
    await expect(fileOf("2026")).rejects.toThrow("noEuSalesList");
  });

  it("raise the question of the One-Stop Shop where the buyer is a consumer", async () => {
    const books = await newTrader();
    const client = (
      await books.addClient({ ...abroad, name: "Camille Roux", country: "FR", kind: "consumer" })
    ).id;
    const consumers = async (period) => (await books.read((context) => euSalesOf(context, period))).consumers;
    const invoice = await books.issue({ client, lines: [work(10_000)] });
    await books.issue({ lines: [work(5000)] });
    expect(await consumers("2026")).toMatchObject({
      total: 10_000_00,
      isOverThreshold: false,
      invoices: [{ id: invoice }],
    });

    await books.issue({ client, lines: [work(0.01)] });
    on("2027-02-05");
    await books.issue({ client, lines: [work(50)] });
    expect(await consumers("2027")).toMatchObject({
      total: 50_00,
      yearBefore: 10_000_01,
      isOverThreshold: true,
    });
    expect(await books.warnings("2027-02")).toContain("oneStopShop");
    expect(await books.warnings("2027-01")).not.toContain("oneStopShop");
  });
});
