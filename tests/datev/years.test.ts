import { drawReport, profitOver, vatFiguresOf } from "@prokura/books";
import { monthOf, monthsIn } from "@prokura/books/period";
import { addDays, sum } from "@prokura/core";
import { taxSettings } from "@prokura/db";
import { bookAsDatev, placeInDatev, totalsBy } from "@prokura/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newBank } from "../bank/support";
import { today, work, year } from "../invoices/ledger-support";
import { reportsOf } from "../reports/support";
import { useApp } from "../runner/support";
import { openExport } from "./support";

const app = useApp();

const firstYear = year - 2;
const span = { from: `${firstYear}-06-01`, to: monthOf(today).to };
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

/** Each is a run of real actions. A correction is always dated today, so a story leaves it for the end. */
function storiesIn(bank, clients) {
  const { done } = bank;
  let day = `${firstYear}-08-04`;
  const weeksLater = () => {
    day = addDays(day, 26);
    return day;
  };
  const latest = async (table: string) => (await bank.rows(table, "number")).at(-1).id;
  const issue = ({ euros, more, daysOff, client }, terms = {}) => {
    const days = { issuedOn: day, suppliedFrom: addDays(day, daysOff) };
    return bank.issue({ client: clients[client].id, lines: [work(euros), work(more, 7)], ...days, ...terms });
  };
  const pay = (invoice, input = {}) => bank.write("invoice.mark_paid", { invoice, paidOn: day, ...input });
  async function move(amount, input) {
    const direction = amount > 0 ? "in" : "out";
    await done("transaction.create", {
      account: "Geschäftskonto",
      bookedOn: day,
      amount,
      direction,
      ...input,
    });
    return latest("transactions");
  }
  const discount = { cashDiscountPercent: 2, cashDiscountDays: 30, paymentDays: 60 };
  return [
    async (drawn) => {
      await pay(await issue(drawn, discount), { paidOn: weeksLater(), cashDiscount: true });
    },
    async (drawn) => {
      const invoice = await issue({ ...drawn, client: 0 });
      await pay(invoice, { amount: half(drawn.euros), method: "cash", paidOn: weeksLater() });
      return async () => {
        await done("invoice.credit", { invoice, percent: 7 });
        await done("invoice.write_off", { invoice });
      };
    },
    async (drawn) => {
      const asked = { ...drawn, euros: half(drawn.euros), more: half(drawn.more) };
      const deposit = await issue(asked, { kind: "deposit" });
      await pay(deposit);
      weeksLater();
      await pay(await issue(drawn, { kind: "final", deposits: [deposit] }), { amount: 1 });
    },
    async (drawn) => {
      const invoice = await issue({ ...drawn, client: 0 });
      await pay(invoice, { amount: half(drawn.more), paidOn: weeksLater() });
      return async () => {
        const { draft } = await done("invoice.cancel", { invoice, newDraft: true });
        await done("invoice.update", {
          invoice: draft.id,
          lines: [work(Math.ceil(drawn.euros + drawn.more))],
        });
        await done("invoice.issue", { invoice: draft.id });
      };
    },
    async (drawn) => {
      const invoice = await issue(drawn, { currency: "USD", exchangeRate: 1.0856 });
      const paid = { amount: half(drawn.euros), euros: half(drawn.euros) };
      await done("history.undo", { revision: await pay(invoice, paid) });
      await pay(invoice, { ...paid, paidOn: weeksLater() });
    },
    async (drawn) => {
      const { id, gross } = await bank.invoice(await issue(drawn));
      const transaction = await bank.put({ amount: gross, bookedOn: weeksLater(), party: "" });
      await done("transaction.link_invoice", { transaction: transaction.id, documents: [id] });
    },
    async ({ euros, category, vat, currency }) => {
      const terms = { amount: euros, category, vat, issuedOn: day, ...discount, ...currency };
      await done("bill.create", { vendor: "Wolkenwerk", ...terms });
      const paid = { paidOn: weeksLater(), cashDiscount: true, ...(currency.currency && { euros }) };
      await done("bill.mark_paid", { bill: await latest("bills"), ...paid });
    },
    async ({ euros, more, category, vat, other }) => {
      await move(more, { category: "sales" });
      await move(-more, { category: other });
      await done("transaction.categorize", {
        transaction: await move(-euros, { category: "phone" }),
        category,
        vat,
      });
      const transaction = await move(-more, { category, vat });
      await done("transaction.split", { transaction, parts: "1/3 Telefon; Rest privat" });
    },
  ];
}

async function liveThrough(seed: number, legalForm, chart, methods) {
  const bank = await newBank(app, { details: { legalForm } });
  const vatTerms = { [firstYear]: { method: methods[0] }, [firstYear + 1]: { method: methods[1] } };
  await app.platform.db.unsafeOwner
    .insert(taxSettings)
    .values({ companyId: bank.id, chart, vatTerms, startsOn: span.from });
  const address = { street: "Rue 1", postcode: "75001", city: "Paris" };
  const clients = [
    bank.client,
    bank.client,
    await bank.addClient({ name: "Lumière SARL", ...address, country: "FR", vatId: "FR40303265045" }),
    await bank.addClient({ name: "Harlow Inc", ...address, country: "US" }),
  ];
  const stories = storiesIn(bank, clients);
  const corrections = [];
  for (const [at, drawn] of fc.sample(draw, { seed, numRuns: 16, unbiased: true }).entries())
    corrections.push(await stories[(at + seed) % stories.length](drawn));
  for (const correct of corrections) await correct?.();
  return bank;
}

const firstSeed = Number(process.env.DATEV_SEED ?? 1);

test.each([
  ["gmbh", "skr04", ["soll", "ist"], firstSeed],
  ["freelancer", "skr03", ["ist", "soll"], firstSeed + 3],
])(
  "returns, reports and DATEV file agree to the cent: %s, %s, %j",
  async (legalForm, chart, methods, seed) => {
    const bank = await liveThrough(seed, legalForm, chart, methods);
    const { batches } = await openExport(app, bank.owner, { period: `${span.from}..${span.to}` });
    expect(batches.map(({ header }) => header[13])).toEqual(
      [0, 1, 2].map((later) => `${firstYear + later}0101`),
    );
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

    const [receivables, payables] = chart === "skr03" ? [1400, 1600] : [1200, 3300];
    const collective = ({ account }) =>
      account < 10_000 ? account : account < 70_000 ? receivables : payables;
    const trial = await bank.read((context) =>
      drawReport(context, "trial", { period: `${span.from}..${span.to}` }),
    );
    const accounts = trial.tables[0].rows.filter(({ number }) => number);
    expect(
      totalsBy(
        accounts.map(({ number, figures }) => ({ number, amount: figures[3].amount })),
        ({ number }) => Number(number),
      ),
    ).toEqual(totalsBy(datev.postings, collective));
    const sales = accounts
      .filter(({ label }) => /^(Sales|Output VAT)/.test(label.en))
      .flatMap(({ figures }) => figures);
    for (const { amount, path } of sales.filter((figure) => figure.amount)) {
      const { items } = await reportsOf(bank).behind(path);
      expect(sum(items.map((item) => item.amount)), path).toBe(amount);
    }

    const balances = placed(datev.postings);
    const total = (...names: string[]) => sum(names.map((name) => balances[name] ?? 0));
    const open = async (table: string, column: string) =>
      sum((await bank.rows(table)).map((row) => Number(row[column])));
    expect(total("receivables")).toBe(await open("invoices", "open_euros"));
    expect(total("payables")).toBe(0);
    expect(total("bank")).toBe(await open("transactions", "amount"));
    const { tables } = await bank.read((context) => drawReport(context, "balance", { period: String(year) }));
    const assets = tables[0].rows.at(-1).figures[0].amount;
    const equity = ["income", "expenses", "profitTaxes", ...(legalForm === "gmbh" ? [] : ["private"])];
    const others = Object.keys(balances).filter((place) => !equity.includes(place));
    expect(assets).toBe(total(...others.filter((place) => balances[place] > 0)));
    expect(tables[1].rows.find(({ label }) => label.en === "Equity").figures[0].amount).toBe(
      total(...others),
    );
    if (legalForm === "gmbh") return;
    const gained = total("bank", "cash", "inTransit", "equipment", "loans", "private", "profitTaxes");
    const undeducted = sum(datev.postings.map(({ account, amount }) => (account === 4654 ? amount : 0)));
    expect(await bank.read((context) => profitOver(context, span))).toMatchObject({
      view: "cash",
      beforeTaxes: gained + undeducted,
    });
    const euer = await bank.read((context) => drawReport(context, "euer", { period: String(firstYear + 1) }));
    const [income, expenses, profit] = euer.tables.map(({ rows }) => rows.at(-1).figures[0].amount);
    expect(income - expenses).toBe(profit);
  },
  120_000,
);
