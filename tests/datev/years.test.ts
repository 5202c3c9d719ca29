import { drawReport, profitOver, vatFiguresOf } from "@prokura/books";
import { monthOf, monthsIn } from "@prokura/books/period";
import { addDays, sum } from "@prokura/core";
import { taxSettings } from "@prokura/db";
import { bookAsDatev, placeInDatev, totalsBy } from "@prokura/testing";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { newBank } from "../bank/support";
import { work } from "../invoices/ledger-support";
import { useApp } from "../runner/support";
import { openExport } from "./support";

const app = useApp();
afterEach(() => vi.useRealTimers());

const span = { from: "2025-05-01", to: "2026-12-31" };
const one = fc.constantFrom;
const euros = fc.integer({ min: 100, max: 400_000 }).map((cents) => cents / 100);
const draw = fc.record({
  euros,
  more: euros,
  daysOff: one(0, 0, -35, 35),
  client: fc.nat(3),
  currency: one({}, {}, { currency: "USD", exchangeRate: 1.0856 }),
  category: one("office", "goods", "software", "meals", "equipment", "subcontractors"),
  vat: one("vat19", "vat7", "none", "euService", "foreignService", "euGoods19"),
  other: one("private", "importVat", "vatPayments", "wageTax", "loan", "transfer", "tradeTax"),
});

const half = (amount: number) => Math.round(amount * 50) / 100;

/** Each is a run of real actions. `wait` lets some weeks pass. */
function storiesIn(bank, clients, wait) {
  const { done } = bank;
  const dayIn = (days: number) => addDays(new Date().toISOString().slice(0, 10), days);
  const issue = ({ euros, more, daysOff, client }, terms = {}) =>
    bank.issue({
      client: clients[client].id,
      lines: [work(euros), work(more, 7)],
      suppliedFrom: dayIn(daysOff),
      ...terms,
    });
  const move = (input) =>
    done("transaction.create", { account: "Geschäftskonto", party: "Quendel", ...input });
  return [
    async (drawn) => {
      const invoice = await issue(drawn, { cashDiscountPercent: 2, cashDiscountDays: 30, paymentDays: 60 });
      wait();
      await done("invoice.mark_paid", { invoice, cashDiscount: true });
    },
    async (drawn) => {
      const invoice = await issue({ ...drawn, client: 0 });
      await done("invoice.mark_paid", { invoice, amount: half(drawn.euros), method: "cash" });
      wait();
      await done("invoice.credit", { invoice, percent: 7 });
      await done("invoice.write_off", { invoice });
    },
    async (drawn) => {
      const deposit = await issue(
        { ...drawn, euros: half(drawn.euros), more: half(drawn.more) },
        { kind: "deposit" },
      );
      await done("invoice.mark_paid", { invoice: deposit });
      wait();
      await done("invoice.mark_paid", {
        invoice: await issue(drawn, { kind: "final", deposits: [deposit] }),
        amount: 1,
      });
    },
    async (drawn) => {
      const invoice = await issue({ ...drawn, client: 0 });
      await done("invoice.mark_paid", { invoice, amount: half(drawn.more) });
      wait();
      const { draft } = await done("invoice.cancel", { invoice, newDraft: true });
      await done("invoice.update", { invoice: draft.id, lines: [work(drawn.euros + drawn.more + 10)] });
      await done("invoice.issue", { invoice: draft.id });
    },
    async (drawn) => {
      const invoice = await issue(drawn, { currency: "USD", exchangeRate: 1.0856 });
      const paid = { invoice, amount: half(drawn.euros), euros: half(drawn.euros) };
      await done("history.undo", { revision: await bank.write("invoice.mark_paid", paid) });
      wait();
      await done("invoice.mark_paid", paid);
    },
    async (drawn) => {
      const invoice = await issue(drawn);
      wait();
      const { id } = await bank.put({
        amount: (await bank.invoice(invoice)).gross,
        bookedOn: dayIn(0),
        party: "",
      });
      await done("transaction.link_invoice", { transaction: id, documents: [invoice] });
    },
    async ({ euros, category, vat, currency }) => {
      const terms = {
        amount: euros,
        category,
        vat,
        cashDiscountPercent: 3,
        cashDiscountDays: 30,
        paymentDays: 60,
      };
      await done("bill.create", { vendor: "Wolkenwerk", ...terms, ...currency });
      wait();
      const bill = (await bank.rows("bills", "number")).at(-1).id;
      await done("bill.mark_paid", { bill, cashDiscount: true, ...(currency.currency && { euros }) });
    },
    async ({ euros, more, category, vat, other }) => {
      await move({ amount: more, category: "sales" });
      await move({ amount: -more, category: other });
      await move({ amount: -euros, category: "phone" });
      const transaction = (await bank.rows("transactions", "number")).at(-1).id;
      await done("transaction.categorize", { transaction, category, vat });
      await move({ amount: -more, category, vat });
      await done("transaction.split", {
        transaction: (await bank.rows("transactions", "number")).at(-1).id,
        parts: "1/3 Telefon; Rest privat",
      });
    },
  ];
}

async function liveThrough(seed: number, changes, settings) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2025-08-04T10:00Z") });
  const bank = await newBank(app, changes);
  await app.platform.db.unsafeOwner.insert(taxSettings).values({ companyId: bank.id, ...settings });
  const address = { street: "Rue 1", postcode: "75001", city: "Paris" };
  const clients = [
    bank.client,
    bank.client,
    await bank.addClient({ name: "Lumière SARL", ...address, country: "FR", vatId: "FR40303265045" }),
    await bank.addClient({ name: "Harlow Inc", ...address, country: "US" }),
  ];
  const stories = storiesIn(bank, clients, () => vi.setSystemTime(Date.now() + 26 * 86_400_000));
  const draws = fc.sample(draw, { seed, numRuns: 14, unbiased: true });
  for (const [at, drawn] of draws.entries()) await stories[(at + seed) % stories.length](drawn);
  vi.setSystemTime(new Date("2027-01-04T10:00Z"));
  return bank;
}

const firstSeed = Number(process.env.DATEV_SEED ?? 1);

test.each([
  [
    "a GmbH that goes from Soll to Ist",
    0,
    "skr04",
    "gmbh",
    { 2025: { method: "soll" }, 2026: { method: "ist" } },
  ],
  [
    "a freelancer who goes from Ist to Soll",
    3,
    "skr03",
    "freelancer",
    { 2025: { method: "ist" }, 2026: { method: "soll" } },
  ],
])(
  "returns, reports and DATEV file agree to the cent for %s",
  async (_, seed, chart, legalForm, vatTerms) => {
    const bank = await liveThrough(
      firstSeed + seed,
      { details: { legalForm } },
      { chart, vatTerms, startsOn: span.from },
    );
    const { batches } = await openExport(app, bank.owner, { period: `${span.from}..${span.to}` });
    expect(batches.map(({ header }) => header[13])).toEqual(["20250101", "20260101"]);
    const datev = bookAsDatev(batches);
    const placed = (postings) => totalsBy(postings, ({ account }) => placeInDatev(account, chart));

    for (const day of monthsIn(span)) {
      const within = ({ month }) => day.startsWith(month);
      const { lines } = await bank.read((context) => vatFiguresOf(context, monthOf(day)));
      const { salesTax, ...fields } = totalsBy(datev.vat.filter(within), ({ kz }) => kz);
      expect(fields, day).toEqual(
        totalsBy(
          lines.map(({ kz, exact }) => ({ kz, amount: exact })),
          ({ kz }) => kz,
        ),
      );
      if (legalForm !== "gmbh") continue;
      const { income = 0, expenses = 0 } = placed(datev.postings.filter(within));
      expect(await bank.read((context) => profitOver(context, monthOf(day)))).toMatchObject({
        income: 0 - income,
        expenses,
      });
    }

    const balances = placed(datev.postings);
    const total = (...names: string[]) => sum(names.map((name) => balances[name] ?? 0));
    const open = async (table: string, column: string) =>
      sum((await bank.rows(table)).map((row) => Number(row[column])));
    expect(total("receivables")).toBe(await open("invoices", "open_euros"));
    expect(total("payables")).toBe(0);
    expect(total("bank")).toBe(await open("transactions", "amount"));
    const { tables } = await bank.read((context) => drawReport(context, "balance", { period: "2026" }));
    const assets = tables[0].rows.at(-1).figures[0].amount;
    const equity = ["income", "expenses", "profitTaxes", ...(legalForm === "gmbh" ? [] : ["private"])];
    const others = Object.keys(balances).filter((place) => !equity.includes(place));
    expect(assets).toBe(total(...others.filter((place) => balances[place] > 0)));
    expect(tables[1].rows.find(({ label }) => label.en === "Equity").figures[0].amount).toBe(
      total(...others),
    );
    if (legalForm === "gmbh") return;
    const gained = total("bank", "cash", "inTransit", "equipment", "loans", "private", "profitTaxes");
    expect(await bank.read((context) => profitOver(context, span))).toMatchObject({
      view: "cash",
      beforeTaxes: gained,
    });
  },
  120_000,
);
