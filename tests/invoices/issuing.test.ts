import { buffer } from "node:stream/consumers";
import { nextNumberOf } from "@prokura/books";
import { resultAsJson, writing } from "@prokura/core";
import { deleteCompany, exportCompany, signoffJobs, viewCompanyDeletion } from "@prokura/signoff";
import { sql } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { tablesHolding } from "../account/support";
import { databaseError, useApp, verdict } from "../runner/support";
import { newBooks, numbered, work, year } from "./ledger-support";
import { acme } from "./support";

const app = useApp();

describe("issuing", () => {
  it("numbers, freezes and books a draft, and queues its file", async () => {
    const books = await newBooks(app);
    const id = await books.issue();
    await books.done("company.update", { city: "Pirna" });
    expect(await books.invoice(id)).toMatchObject({
      number: numbered(1),
      status: "open",
      grossEuros: 2856_00,
      openEuros: 2856_00,
      paper: { number: numbered(1), seller: { city: "Dresden" } },
    });
    expect(await books.balances()).toEqual({ receivables: 2856_00, sales: -2400_00, outputVat: -456_00 });
    expect(await books.jobs("store-invoice-file")).toHaveLength(1);
    expect(await books.tryTo("invoice.issue", { invoice: id })).toBe("alreadyIssued");
  });

  it("names what is missing, shows no card and takes no number", async () => {
    const books = await newBooks(app, { details: { taxNumber: null, vatId: null } });
    const invoice = await books.draft({ client: (await books.addClient({ name: "Ohne Anschrift" })).id });
    for (const actor of [books.owner, books.agent]) {
      const result = await books.runAs(actor, "invoice.issue", { invoice });
      const { problems, missing } = resultAsJson(result, "en");
      expect(missing).toEqual((await books.done("invoice.get", { invoice })).missing.map(({ code }) => code));
      expect(new Set(problems.map(({ code }) => code))).toEqual(new Set(["missing"]));
      expect(problems.map(({ field }) => field)).toEqual(
        expect.arrayContaining(["company.taxNumber", "client.street"]),
      );
    }
    expect((await books.read(nextNumberOf)).number).toBe(numbered(1));
  });

  it("continues a series begun elsewhere, never goes back, and begins again in a new year", async () => {
    const books = await newBooks(app);
    const next = async () => (await books.invoice(await books.issue())).number;
    const [now, then] = [year % 100, (year + 1) % 100];
    await books.done("invoice.update_settings", { nextNumber: `RE 17/${now}` });
    expect([await next(), await next()]).toEqual([`RE 17/${now}`, `RE 18/${now}`]);
    await books.run("invoice.update_settings", { nextNumber: `RE 05/${now}` });
    expect(await books.read(nextNumberOf)).toMatchObject({
      number: `RE 19/${now}`,
      restart: { en: `Next year begins with RE 01/${then}.` },
    });
    const inNewYear = await books.read((context) => nextNumberOf(context, `${year + 1}-01-01`));
    expect(inNewYear.number).toBe(`RE 01/${then}`);
  });

  it("is back in this year's series when a change to last year's sample is undone", async () => {
    const books = await newBooks(app, {
      settings: { nextNumber: `${year - 1}-0815`, nextNumberOn: `${year - 1}-06-01` },
    });
    const revision = await books.write("invoice.update_settings", { nextNumber: "1001" });
    await books.done("history.undo", { revision });
    expect((await books.read(nextNumberOf)).number).toBe(`${year}-0001`);
  });

  it("says which numbers a series would skip, and takes none with a day in it", async () => {
    const books = await newBooks(app);
    await books.issue();
    const { rows } = await books.card("invoice.update_settings", { nextNumber: numbered(10) });
    expect(rows.Skipped).toContain(`${numbered(2)} to ${numbered(9)}`);
    for (const nextNumber of ["20270102-1", "RE-2027-01-02-001", "1/02.01.2027"]) {
      expect(await books.tryTo("invoice.update_settings", { nextNumber })).toBe("numberWithDay");
    }
  });

  it("finds an invoice by the end of its number, however that is spaced or padded", async () => {
    const books = await newBooks(app);
    await books.issue();
    for (const invoice of [`${year}-0001`, `re ${year} 1`, `RE${year}/001`]) {
      expect((await books.done("invoice.get", { invoice })).number).toBe(numbered(1));
    }
    for (const invoice of [`${year - 1}-0001`, `AN-${year}-0001`, "RE", "-"]) {
      expect(await books.tryTo("invoice.get", { invoice })).toBe("unknownInvoice");
    }
  });
});

describe("the card", () => {
  it("shows what will be issued, and outlasts what does not change that", async () => {
    const books = await newBooks(app);
    const card = await books.card("invoice.issue", { invoice: await books.draft() });
    expect(card.rows).toMatchObject({
      Client: "Acme GmbH, Hafenstraße 7, 20457 Hamburg",
      "Beratung (3 days)": "2.400,00 €",
      "VAT 19%": "456,00 €",
      Total: "2.856,00 €",
    });
    await books.issue();
    await books.done("client.update", { client: books.client.id, notes: "Zahlt pünktlich" });
    expect(await card.approve()).toBe("done");
  });

  it("says that it is a deposit invoice, and what cash discount it grants", async () => {
    const books = await newBooks(app);
    const invoice = await books.draft({ kind: "deposit", cashDiscountPercent: 2.5, cashDiscountDays: 7 });
    expect((await books.card("invoice.issue", { invoice })).rows).toMatchObject({
      Kind: "Deposit invoice",
      "Cash discount": expect.stringMatching(/^2,5 % until \d/),
    });
  });

  it("of an undo names the invoice that it would cancel", async () => {
    const books = await newBooks(app);
    const revision = await books.write("invoice.issue", { invoice: await books.draft() });
    const { rows } = await books.card("history.undo", { revision });
    expect(Object.keys(rows)).toEqual([`Invoice ${numbered(1)} to Acme GmbH`]);
  });

  it.each([
    ["invoice.update", (invoice) => ({ invoice, closing: "Bis bald" })],
    ["client.update", () => ({ client: acme.name, street: "Am Sandtorkai 1" })],
    ["invoice.update_settings", () => ({ smallBusiness: true })],
    ["invoice.update_settings", () => ({ paymentDays: 30 })],
  ])("goes stale after %s", async (action, input) => {
    const books = await newBooks(app);
    const invoice = await books.draft();
    const card = await books.card("invoice.issue", { invoice });
    await books.done(action, input(invoice));
    expect([await card.approve(), (await books.invoice(invoice)).number]).toEqual(["outdated", null]);
  });
});

it("lets an advisor change nothing and the agent only ask, also by way of an undo", async () => {
  const books = await newBooks(app);
  const [draft, invoice, advisor] = [await books.draft(), await books.draft(), await books.join("advisor")];
  const revisions = [
    await books.write("invoice.issue", { invoice }),
    await books.write("invoice.mark_paid", { invoice, amount: 1 }),
    await books.write("invoice.update_settings", { paymentDays: 30 }),
  ];
  const before = (await books.row()).revision;
  for (const [action, input] of [
    ["invoice.issue", { invoice: draft }],
    ["invoice.delete_draft", { invoice: draft }],
    ["invoice.cancel", { invoice }],
    ["invoice.credit", { invoice, amount: 1 }],
    ["invoice.mark_paid", { invoice }],
    ["invoice.write_off", { invoice }],
    ["invoice.update_settings", { iban: null }],
    ...revisions.map((revision) => ["history.undo", { revision }]),
  ]) {
    for (const [actor, expected] of [
      [advisor, "forbidden"],
      [{ ...advisor, via: "agent" }, "forbidden"],
      [books.agent, "proposed"],
      [{ ...books.owner, via: "api" }, "proposed"],
    ]) {
      expect(verdict(await books.runAs(actor, action, input)), action).toBe(expected);
    }
  }
  expect((await books.row()).revision).toBe(before);
});

describe("the database", () => {
  it("keeps an issued invoice and the ledger as they are, and takes no entry that does not balance", async () => {
    const books = await newBooks(app);
    const invoice = await books.draft();
    const edit = await books.write("invoice.update", { invoice, lines: [work(100)] });
    await books.done("invoice.issue", { invoice });
    await books.done("invoice.mark_paid", { invoice });
    expect(await books.tryTo("history.undo", { revision: edit })).toBe("editedSince");

    const access = { actor: books.owner, roles: ["owner"] };
    const asApplication = (statement) =>
      databaseError(writing(app.platform, access, { action: "test" }, ({ tx }) => tx.execute(statement)));
    const own = sql`where company_id = ${books.id}`;
    for (const statement of [
      sql`update invoices set paper = jsonb_set(paper, '{totals,gross}', '1') ${own}`,
      sql`update invoices set number = null ${own}`,
      sql`update invoices set status = 'draft' ${own}`,
      sql`delete from invoices ${own}`,
      sql`update payments set amount = 1 ${own}`,
      sql`update postings set amount = 0 ${own}`,
      sql`delete from postings ${own}`,
      sql`update ledger_entries set voucher = '' ${own}`,
    ]) {
      for (const error of [await asApplication(statement), await databaseError(books.query(statement))]) {
        expect(error).toMatch(/final|foreign key/);
      }
    }
    const [{ id }] = await books.rows("ledger_entries");
    const adding = (...amounts) =>
      sql`insert into postings (company_id, entry_id, account, amount, original)
          select ${books.id}, ${id}, 'cash', amount, amount from unnest(${`{${amounts}}`}::int[]) amount`;
    expect(await asApplication(adding(100, -99))).toContain("must balance");
    expect(await asApplication(adding(100, -100))).toContain("final");
  });
});

it("exports the books, and keeps invoices for 8 years and entries for 10 after the company is deleted", async () => {
  const books = await newBooks(app);
  await books.draft({ subject: "Nie-ausgestellt" });
  const invoice = await books.issue({ subject: "Zirbelholz" });
  await books.done("invoice.credit", { invoice, amount: 100 });
  await books.done("history.undo", { revision: await books.write("invoice.mark_paid", { invoice }) });
  await vi.waitFor(async () => expect(await books.rows("invoice_files")).toHaveLength(2), 100_000);

  const zip = unzipSync(await buffer((await exportCompany(app.platform, books.owner)).chunks));
  const postings = await books.rows("postings");
  expect(JSON.parse(strFromU8(zip["tables/postings.json"]))).toHaveLength(postings.length);
  const pdf = zip[Object.keys(zip).find((path) => path.startsWith(`files/invoices/${numbered(1)}`))];

  expect((await viewCompanyDeletion(app.platform, books.owner)).kept).toMatchObject([
    { reference: String(year), until: `${year + 8}-12-31` },
    { reference: String(year), until: `${year + 10}-12-31` },
  ]);
  expect(
    verdict(await deleteCompany(app.platform, books.owner, { confirmed: true, passwordGiven: true })),
  ).toBe("done");
  expect(await tablesHolding(books, "Zirbelholz")).toEqual(["retained_books"]);
  expect(await tablesHolding(books, "Nie-ausgestellt")).toEqual([]);
  const kept = await books.rows("retained_books");
  expect(kept.flatMap(({ row }) => row.postings ?? [])).toHaveLength(postings.length);
  expect(kept.filter(({ bytes }) => bytes && Buffer.compare(bytes, pdf) === 0)).toHaveLength(1);
  expect(await app.platform.db.transaction(books.owner, (tx) => tx.$count(sql`retained_books`))).toBe(0);

  async function keptAfter(years) {
    await books.query(sql`update retained_books set keep_until = keep_until - make_interval(years => ${years}::int)
                          where company_id = ${books.id}`);
    await signoffJobs.find(({ name }) => name === "purge-deleted").run(app.platform, { payload: {} });
    return [...new Set((await books.rows("retained_books", "source")).map(({ source }) => source))];
  }
  expect(await keptAfter(8)).toEqual(["invoice_files", "invoices", "ledger_entries"]);
  expect([await keptAfter(1), await keptAfter(1), await keptAfter(1)]).toEqual([
    ["ledger_entries"],
    ["ledger_entries"],
    [],
  ]);
  expect(await books.row()).toBeUndefined();
}, 180_000);

// Last, since its files keep the worker busy.
it("gives 50 simultaneous issues 50 consecutive numbers, whatever fails among them", async () => {
  const books = await newBooks(app);
  const drafts = [];
  for (let count = 0; count < 60; count += 1)
    drafts.push(await books.draft(count % 12 === 0 ? { lines: [] } : {}));
  const crash = { alongside: () => Promise.reject(new Error("after the number was taken")) };
  const results = await Promise.all(
    [...drafts, ...drafts.slice(2, 7)].map((invoice, at) =>
      books
        .run("invoice.issue", { invoice }, at < 60 && at % 12 === 1 ? crash : {})
        .then(verdict, () => "crashed"),
    ),
  );
  const count = (wanted) => results.filter((result) => result === wanted).length;
  expect(["done", "missing", "crashed", "alreadyIssued"].map(count)).toEqual([50, 5, 5, 5]);
  expect((await books.rows("invoices", "number")).flatMap(({ number }) => number ?? [])).toEqual(
    Array.from({ length: 50 }, (_, at) => numbered(at + 1)),
  );
  expect((await books.balances()).receivables).toBe(50 * 2856_00);
}, 120_000);
