import { buffer } from "node:stream/consumers";
import { depreciateAllUntil, profitOver, vatFiguresOf, viewListWords } from "@prokura/books";
import { calendarYearOf, monthOf, monthsIn } from "@prokura/books/period";
import { addDays } from "@prokura/core";
import { taxSettings } from "@prokura/db";
import { deleteCompany, exportCompany } from "@prokura/signoff";
import { bookAsDatev, totalsBy } from "@prokura/testing";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { importing } from "../bank/imports-support";
import { newMatcher } from "../bank/matching-support";
import { openExport } from "../datev/support";
import { year as thisYear, today } from "../invoices/ledger-support";
import { reportsOf } from "../reports/support";
import { useApp, verdict } from "../runner/support";

// MIXED_SEED names other mixes, and MIXED_RUNS says how many each test runs. The kinds of business take turns.

const app = useApp();

const year = thisYear - 1;
const [deed, eve, start] = [`${year}-03-16`, `${year}-06-30`, `${year}-07-01`];
const span = { from: `${year - 1}-01-01`, to: monthOf(today).to };
const period = `${span.from}..${span.to}`;
const stated = { bank: 8750, loan: 5000, wageTaxOwed: 400, vatOwed: 1900 };
const totals = { sales: 90_000, rent: 60_000, meals: 10_000, depreciation: 15_000 };

const one = fc.constantFrom;
const eurosFrom = (least: number) =>
  fc.integer({ min: least * 100, max: 4000_00 }).map((cents) => cents / 100);
const euros = eurosFrom(100);
const draw = fc.record({
  euros,
  more: euros,
  price: eurosFrom(1000),
  day: fc.nat(230).map((days) => addDays(`${year}-03-01`, days)),
  later: fc.nat(60),
  share: one(100, 100, 70, 5),
  category: one("office", "meals", "gifts", "phone", "smallEquipment"),
  vat: one("vat19", "vat19", "vat7", "none", "euService"),
  paidBy: one(undefined, "Anna Weber"),
  ending: one({ reason: "scrapped" }, { reason: "withdrawn", value: 333.33 }),
});

/** Each gives the steps of one matter, in the order in which they can happen. */
function storiesIn(books, isCompany: boolean) {
  const move = (bookedOn: string, amount: number, category: string, { paidBy, ...more } = {}) => [
    "transaction.create",
    {
      ...{
        bookedOn,
        amount,
        category,
        direction: amount > 0 ? "in" : "out",
        party: `Firma ${amount}`,
        ...more,
      },
      ...(paidBy ? { paidBy } : { account: books.account.id }),
    },
  ];
  const state = (input) => ["ledger.set_opening", { startsOn: start, ...input }];
  const forAll = [
    async function* movingIn() {
      yield state({ accounts: { Geschäftskonto: stated.bank }, vatOwed: stated.vatOwed });
      const hasVat = !isCompany && !books.isSmallBusiness;
      yield state({ totals: { ...totals, ...(hasVat && { vatReceived: 17_100, inputVat: 17_100 }) } });
      yield state({ balances: { loan: stated.loan, wageTaxOwed: stated.wageTaxOwed } });
    },
    async function* boughtAsset({ day, later, price, share, paidBy, ending, vat }) {
      yield move(day, -price, "equipment", { paidBy, vat });
      yield [
        "asset.create",
        { name: "Fräse", purchase: books.made.transactions, years: 1, businessShare: share },
      ];
      yield ["asset.dispose", { asset: books.made.assets, disposedOn: addDays(day, 20 + later), ...ending }];
    },
    async function* billedAsset({ day, later, price, more }) {
      const terms = { cashDiscountPercent: 2, cashDiscountDays: 70, paymentDays: 90 };
      yield [
        "bill.create",
        { vendor: "Werk", amount: price, category: "equipment", issuedOn: day, ...terms },
      ];
      const bill = books.made.bills;
      yield [
        "asset.create",
        {
          name: "Presse",
          purchase: `ER-${(await books.rows("bills")).find(({ id }) => id === bill).number}`,
          years: 3,
        },
      ];
      const asset = books.made.assets;
      yield ["bill.mark_paid", { bill, paidOn: addDays(day, later), cashDiscount: true }];
      yield move(addDays(day, 65), more, "sales");
      yield ["asset.dispose", { asset, reason: "sold", transaction: books.made.transactions }];
    },
    async function* earlierAsset({ price }) {
      yield state({ turnoverLastYear: 20_000 });
      const bought = { cost: price, years: 2, acquiredOn: `${year - 1}-02-11` };
      yield ["asset.create", { name: "Regal", origin: "earlier", ...bought }];
    },
    async function* payroll({ day, later, paidBy }) {
      const figures = {
        grossWages: 3000,
        employerShare: 600,
        wageTax: 400,
        socialSecurity: 1200,
        netPay: 2000,
      };
      yield ["ledger.book_payroll", { month: day.slice(0, 7), ...figures }];
      yield move(monthOf(day).to, -2000, "salaries", { paidBy });
      yield move(addDays(day, later), -400, "wageTax");
    },
    async function* importedInvoice({ day, later, euros, more }) {
      const sold = { client: "Acme", issuedOn: day, rate: books.isSmallBusiness ? 0 : 19 };
      yield ["invoice.import", { ...sold, number: `A-${euros}`, gross: euros, paidOn: addDays(day, later) }];
      yield ["invoice.import", { ...sold, number: `B-${more}`, gross: more }];
      yield ["invoice.mark_paid", { invoice: `B-${more}`, paidOn: addDays(day, later), amount: 50 }];
    },
    async function* sharedCost({ day, euros, category, vat, share, paidBy }) {
      yield move(day, -euros, category, { vat, paidBy });
      yield [
        "transaction.categorize",
        { transaction: books.made.transactions, category, vat, businessShare: share },
      ];
    },
    async function* byHand({ day, euros, more, category }) {
      const cost = { account: category, debit: euros, vat: "vat19" };
      yield [
        "ledger.create_entry",
        { text: "Beleg", bookedOn: day, lines: [cost, { account: "loan", credit: euros }] },
      ];
      const accrual = { debitAccount: "rent", creditAccount: "otherPayables", amount: more };
      yield ["ledger.create_entry", { text: "Miete", bookedOn: day, ...accrual }];
    },
  ];
  async function* founding({ later, paidBy }) {
    yield move(addDays(deed, later - 20), -357, "foundingCosts", { paidBy, vat: "vat19" });
    yield [
      "ledger.set_founding",
      { notarisedOn: deed, capital: 1000, costCap: 300, shareholders: "Anna Weber 600; Ben Kaya 400" },
    ];
    yield move(addDays(deed, later * 3), 600, "shareCapital");
    yield [
      "bill.create",
      {
        vendor: "Amtsgericht",
        amount: 150,
        category: "foundingCosts",
        vat: "none",
        issuedOn: addDays(deed, later),
      },
    ];
    yield [
      "bill.mark_paid",
      { bill: books.made.bills, paidOn: addDays(deed, later * 3), paidBy: "Ben Kaya" },
    ];
  }
  return isCompany ? [...forAll, founding] : forAll;
}

async function newBusiness({ legalForm, method, chart, smallBusiness = false }) {
  const books = await newMatcher(app, {
    details: { legalForm, notarisedOn: null },
    settings: { smallBusiness },
  });
  const vatTerms = { [year - 1]: { method, frequency: "monthly" } };
  await app.platform.db.unsafeOwner.insert(taxSettings).values({ companyId: books.id, chart, vatTerms });
  return {
    ...books,
    ...reportsOf(books),
    ...importing(app, books),
    chart,
    isSmallBusiness: smallBusiness,
    made: {},
  };
}

/** Runs all stories at once, a step of one and then of another. Gives the revisions. */
async function liveThrough(
  books,
  isCompany: boolean,
  seed: number,
  order: number,
  midway?,
): Promise<number[]> {
  const stories = storiesIn(books, isCompany);
  const drawn = fc.sample(draw, { seed, numRuns: stories.length, unbiased: true });
  const running = stories.map((story, at) => ({ steps: story(drawn[at]), made: {} }));
  const revisions = [];
  for (const pick of fc.sample(fc.nat(), { seed: order, numRuns: 60, unbiased: true })) {
    const story = running[pick % running.length];
    if (!story) break;
    books.made = story.made;
    const { value: [action, input] = [], done } = await story.steps.next();
    if (done) {
      running.splice(running.indexOf(story), 1);
      continue;
    }
    const { problems, revision } = await books.run(action, input);
    if (midway && /closed/i.test(problems?.[0].code)) {
      running.splice(running.indexOf(story), 1);
      continue;
    }
    expect(problems, `${action} ${JSON.stringify(input)}`).toBeUndefined();
    if (revision && revisions.push(revision) === 13) await midway?.();
    const table = `${action.split(".")[0]}s`;
    if (/^(transaction|bill|asset)\.create$/.test(action))
      story.made[table] = (await books.rows(table, "number")).at(-1).id;
  }
  return revisions;
}

/** A provider's export and an expense list, each with rows on both sides of the start. */
async function bringFiles(books) {
  const stripe = [
    "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Available On (UTC)",
    `txn_1,charge,ch_1,23.80,0.61,23.19,eur,${year}-06-28 09:00,${year}-06-28 09:00`,
    `txn_2,refund,re_1,-11.90,0.00,-11.90,eur,${year}-07-02 09:00,${year}-07-02 09:00`,
    `txn_3,payout,po_1,-11.29,0.00,-11.29,eur,${year}-07-03 09:00,${year}-07-03 09:00`,
  ];
  const list = [
    "Datum;Empfänger;Kategorie;Brutto;MwSt;Anteil",
    `28.06.${year};Telekom;Handy;59,50;9,50;60 %`,
    `28.07.${year};Gasthaus Linde;Bewirtung;83,31;13,30;`,
  ];
  const exported = await books.importFile(stripe.join("\n"));
  await books.categorised();
  const asked = await books.preview(list.join("\n"), "ausgaben.csv");
  const [file] = asked.files;
  const { words } = await books.read((context) => viewListWords(context, file));
  const categories = Object.fromEntries(words.map(({ key, value }) => [key, value]));
  const mapped = await books.change(asked, {
    do: "map",
    fileId: file.id,
    mapping: { columns: [], list: { categories } },
  });
  const [{ accountKey }] = mapped.accounts;
  return [
    exported,
    await books.commit(await books.change(mapped, { do: "choose", accountKey, account: books.account.id })),
  ];
}

const lastFigure = ({ rows }) => rows.at(-1).figures[0].amount;
const profitIn = async (books, days) =>
  (await books.read((context) => profitOver(context, days))).beforeTaxes;

async function trialOf(books, asked = period): Promise<Record<string, number>> {
  const { rows } = (await books.draw("trial", { period: asked })).tables[0];
  return totalsBy(
    rows.filter(({ number }) => number).map(({ number, figures }) => ({ number, amount: figures[3].amount })),
    ({ number }) => Number(number),
  );
}

async function expectAgreement(books, isCompany: boolean): Promise<void> {
  for (const day of [eve, today]) {
    const [assets, others] = (await books.draw("balance", { period: day })).tables;
    expect.soft(lastFigure(assets), `balance sheet of ${day}`).toBe(lastFigure(others));
  }
  const datev = bookAsDatev((await openExport(app, books.owner, { period })).batches);
  const [receivables, payables] = books.chart === "skr03" ? [1400, 1600] : [1200, 3300];
  expect
    .soft(await trialOf(books), "trial balance")
    .toEqual(
      totalsBy(datev.postings, ({ account }) =>
        account < 10_000 ? account : account < 70_000 ? receivables : payables,
      ),
    );
  for (const day of monthsIn({ from: start, to: today })) {
    const { lines } = await books.read((context) => vatFiguresOf(context, monthOf(day)));
    const { salesTax, ...fields } = totalsBy(
      datev.vat.filter(({ month }) => day.startsWith(month)),
      ({ kz }) => kz,
    );
    expect
      .soft(
        totalsBy(
          lines.map(({ kz, exact }) => ({ kz, amount: exact })),
          ({ kz }) => kz,
        ),
        `return of ${day}`,
      )
      .toEqual(fields);
  }
  if (isCompany) return;
  const [income, expenses, profit] = (await books.draw("euer", { period: String(year) })).tables.map(
    lastFigure,
  );
  const byCash = await profitIn(books, calendarYearOf(String(year)));
  expect.soft([income - expenses, profit], "Anlage EÜR").toEqual([byCash, byCash]);
}

/** What all postings come to by account, tax case and the month of each view. */
async function ledgerOf(books, until = span.to): Promise<Record<string, number>> {
  const rows = await books.query(
    sql`select concat_ws(' ', account, tax_case, rate, view, to_char(day, 'YYYY-MM')) as key, amount::int
        from postings join ledger_entries on ledger_entries.id = entry_id,
          lateral (values ('booked', booked_on), ('soll', soll_on), ('ist', ist_on), ('cash', cash_on)) days (view, day)
        where postings.company_id = ${books.id} and day <= ${until}`,
  );
  return totalsBy(rows, ({ key }) => key);
}

async function expectStatedOnEve(books, isCompany: boolean): Promise<void> {
  const booked = Object.entries(await ledgerOf(books, eve)).filter(([key]) => key.includes("booked"));
  const onEve = totalsBy(
    booked.map(([key, amount]) => ({ key, amount })),
    ({ key }) => key.split(" ")[0],
  );
  const { bank, loan, wageTaxOwed } = stated;
  expect
    .soft(onEve, "the eve")
    .toMatchObject({ bank: bank * 100, loan: -loan * 100, wageTaxOwed: -wageTaxOwed * 100 });
  // By cash, 30 % of the meals do not count.
  expect
    .soft(await profitIn(books, { from: `${year}-01-01`, to: eve }), "profit so far")
    .toBe(isCompany ? 5000_00 : 8000_00);
}

/** In any order: what cannot be undone yet has another turn. */
async function undoAll(books, revisions: number[], seed: number): Promise<void> {
  let [left] = fc.sample(fc.shuffledSubarray(revisions, { minLength: revisions.length }), {
    seed,
    numRuns: 1,
  });
  while (left.length > 0) {
    const refused = [];
    for (const revision of left) {
      const { problems } = await books.run("history.undo", { revision });
      if (problems) refused.push({ revision, problem: problems[0].message.en });
    }
    expect(refused.length, JSON.stringify(refused)).toBeLessThan(left.length);
    left = refused.map(({ revision }) => revision).sort((one, other) => other - one);
  }
}

const firstSeed = Number(process.env.MIXED_SEED ?? 1);
const businesses = [
  { legalForm: "ug", method: "soll", chart: "skr04" },
  { legalForm: "freelancer", method: "ist", chart: "skr03" },
  { legalForm: "ug", method: "ist", chart: "skr03", smallBusiness: true },
  { legalForm: "freelancer", method: "soll", chart: "skr04", smallBusiness: true },
];
const mixesFrom = (first: number) =>
  Array.from({ length: Number(process.env.MIXED_RUNS ?? 1) }, (_, at) => ({
    seed: first + at,
    ...businesses[(first + at - 1) % businesses.length],
  }));

test("the private share of a foreign service that a founder paid reaches DATEV with its tax", async () => {
  const books = await newBusiness(businesses[0]);
  const bought = { category: "software", vat: "euService", businessShare: 60 };
  await books.write("transaction.create", {
    bookedOn: start,
    amount: 100,
    paidBy: "Anna Weber",
    category: "software",
  });
  await books.write("transaction.categorize", { transaction: "U-1", ...bought });
  const { postings, vat } = bookAsDatev((await openExport(app, books.owner, { period })).batches);
  expect(totalsBy(vat, ({ kz }) => kz)).toEqual({ 46: 100_00, 47: 19_00, 67: 11_40 });
  expect(totalsBy(postings, ({ account }) => account)[1307]).toBe(-52_40);
});

test.each(mixesFrom(firstSeed))(
  "mix $seed of a $legalForm under $method agrees everywhere, and can be undone",
  async ({ seed, ...kind }) => {
    const isCompany = kind.legalForm === "ug";
    const books = await newBusiness(kind);
    const revisions = await liveThrough(books, isCompany, seed, seed);
    await expectAgreement(books, isCompany);
    await expectStatedOnEve(books, isCompany);
    const ledger = await ledgerOf(books);

    const twin = await newBusiness(kind);
    await liveThrough(twin, isCompany, seed, seed + 1000);
    expect.soft(await ledgerOf(twin), "in another order").toEqual(ledger);

    await undoAll(books, revisions, seed);
    expect(await ledgerOf(books)).toEqual({});

    const zip = unzipSync(await buffer((await exportCompany(app.platform, twin.owner)).chunks));
    expect(Object.keys(zip).join()).toMatch(/asset_purchases.*assets.*manual_entries.*openings.*payrolls/);
    expect(
      verdict(await deleteCompany(app.platform, twin.owner, { confirmed: true, passwordGiven: true })),
    ).toBe("done");
    expect(await twin.rows("assets")).toEqual([]);
    expect((await twin.rows("retained_books")).map(({ source }) => source)).toEqual(
      expect.arrayContaining(["assets", "openings", "payrolls", ...(isCompany ? ["foundings"] : [])]),
    );
  },
  120_000,
);

test.each(mixesFrom(firstSeed + 1))(
  "mix $seed of a $legalForm under $method leaves closed months as they are",
  async ({ seed, ...kind }) => {
    const isCompany = kind.legalForm === "ug";
    const books = await newBusiness(kind);
    const { to: lastClosed } = monthOf(`${year}-0${[8, 5, 6][seed % 3]}-01`);
    const imports = await bringFiles(books);
    let closed: object | undefined;
    const revisions = await liveThrough(books, isCompany, seed, seed, async () => {
      await books.write("period.close", { period: lastClosed.slice(0, 7) });
      closed = await ledgerOf(books, lastClosed);
    });
    await depreciateAllUntil(app.platform, today);
    expect.soft(await ledgerOf(books, lastClosed), "closed").toEqual(closed);
    await expectAgreement(books, isCompany);

    expect(await books.throughReview("period.reopen", { period: `${year - 1}-01`, reason: "Nachtrag" })).toBe(
      "done",
    );
    const reopened = await ledgerOf(books);
    await books.write("bank.add_account", { name: "Tagesgeld" });
    expect.soft(await ledgerOf(books), "reopening left nothing to catch up").toEqual(reopened);
    await undoAll(books, revisions, seed);
    for (const imported of imports) await books.takeBack(imported);
    expect(await ledgerOf(books)).toEqual({});
  },
  120_000,
);
