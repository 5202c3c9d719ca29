import { lockNotesOn, matchReceipt, viewClosing } from "@prokura/books";
import { decide, deleteCompany } from "@prokura/signoff";
import { csvStatement } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { databaseError, useApp } from "../runner/support";
import { monthOfBusiness, newCloser, today } from "./support";

const app = useApp();
const march = "2025-03";

describe("closing", () => {
  test("waits until the period is over and all up to its end is booked, and takes earlier months along", async () => {
    const books = await newCloser(app);
    await books.spend({ bookedOn: "2025-01-20" });
    await books.put({ bookedOn: "2025-02-10" });
    expect(await books.tryTo("period.close", { period: today.slice(0, 7) })).toBe("notOver");
    expect(await books.tryTo("period.close", { period: "2025-03-01..2025-03-15" })).toBe("notWholeMonths");
    expect((await books.run("period.close", { period: march })).problems).toMatchObject([
      { code: "notBooked", page: { url: expect.stringContaining("/bank?status=unbooked") } },
    ]);
    const states = async () =>
      (await books.read((context) => viewClosing(context, today, 2025))).months
        .slice(-4)
        .map(({ state }) => state);
    expect(await states()).toEqual(["waiting", "waiting", "blocked", "ready"]);

    await books.done("transaction.categorize", { transaction: "U-2", category: "office" });
    const { warnings } = await books.done("period.close", { period: "März 2025" });
    expect(warnings.map(({ words }) => words.en)).toEqual(
      expect.arrayContaining([
        "Transactions without a receipt: 2",
        "The VAT return for Q1 2025 was not submitted here",
      ]),
    );
    expect(await states()).toEqual(["ready", "closed", "closed", "closed"]);
    expect(await books.tryTo("period.close", { period: "Q1 2025" })).toBe("alreadyClosed");
  });

  test("is taken back only after a review, with a reason and all later months, and closing again is checked again", async () => {
    const books = await newCloser(app);
    const colleague = await books.join("member");
    const signed = async ({ proposalId }) =>
      (await decide(app.platform, colleague, { proposalId, decision: "approve" })).status;
    const first = await books.write("period.close", { period: "2025-Q1" });
    const second = await books.write("period.close", { period: "2025-04" });
    expect(await signed(await books.run("history.undo", { revision: first }))).toBe("failed");
    const asked = await books.run("history.undo", { revision: second });
    expect(asked).toMatchObject({ outcome: "proposed", gate: "review" });
    expect((await books.read((context) => viewClosing(context, today))).reviews).toHaveLength(1);
    expect(await signed(asked)).toBe("done");

    expect(await books.tryTo("period.reopen", { period: "2025-02" })).toBe("reasonNeeded");
    expect(await signed(await books.run("period.reopen", { period: "2025-02", reason: "Barbeleg" }))).toBe(
      "done",
    );
    expect(await books.closed()).toEqual(["2025-01"]);
    const { revision } = (await books.audit()).at(-1);
    await books.put({ bookedOn: "2025-03-10" });
    expect(await signed(await books.run("history.undo", { revision }))).toBe("failed");
    await books.done("transaction.categorize", { transaction: "U-1", category: "office" });
    expect(await signed(await books.run("history.undo", { revision }))).toBe("done");
    expect(await books.closed()).toEqual(["2025-01", "2025-02", "2025-03"]);
  });
});

describe("a closed month", () => {
  test("refuses raw SQL, even the owner's, and still goes with its company", async () => {
    const books = await monthOfBusiness(app);
    const ours = sql`company_id = ${books.id}`;
    const entry = (
      day,
    ) => sql`insert into ledger_entries (company_id, revision, kind, booked_on, voucher, currency)
      values (${books.id}, 1, 'transaction', ${day}, 'X', 'EUR') returning id`;
    const posted = (day, column) => sql`with made as (${entry(day)})
      insert into postings (company_id, entry_id, account, amount, original, tax_case, rate, part, ${sql.identifier(column)})
      select ${books.id}, id, 'sales', amount, amount, 'domestic', 19, 'net', '2025-03-31' from made, unnest('{1,-1}'::int[]) amount`;
    for (const statement of [
      entry("2025-03-31"),
      posted("2025-04-01", "soll_on"),
      posted("2025-04-01", "cash_on"),
      sql`update transactions set amount = amount + 1 where ${ours}`,
      sql`update transactions set booked_on = '2025-04-01' where ${ours}`,
      sql`update transactions set status = 'open' where ${ours}`,
      sql`update transactions set parts = jsonb_set(parts, '{0,vat}', '"vat7"') where ${ours}`,
      sql`delete from transactions where ${ours}`,
      sql`insert into transactions (company_id, number, account_id, booked_on, amount)
          values (${books.id}, 99, ${books.account.id}, '2025-03-01', 1)`,
      sql`update bills set gross = gross + 1 where ${ours}`,
    ]) {
      expect(await databaseError(books.query(statement))).toBe("2025-03 is closed");
    }
    expect(await databaseError(books.query(entry("2019-05-05")))).toBe("2019-05 is closed");
    await books.query(posted("2025-04-01", "ist_on"));
    await books.query(sql`update transactions set note = 'Messe', status = 'booked' where ${ours}`);
    await books.expectUnchanged();

    const assurance = { confirmed: true, passwordGiven: true };
    expect(await deleteCompany(app.platform, books.owner, assurance)).toEqual({ outcome: "done" });
    expect(await books.rows("transactions")).toEqual([]);
  });

  test("is named, with a link, to a form, and to the agent before there is a card", async () => {
    const books = await monthOfBusiness(app);
    const undone = (await books.audit()).find(({ action }) => action === "invoice.mark_paid").revision;
    for (const [action, input] of [
      ["transaction.create", { amount: 5, direction: "out", bookedOn: "2025-03-02" }],
      ["transaction.update", { transaction: "U-1", amount: 120 }],
      ["transaction.categorize", { transaction: "U-1", category: "software" }],
      ["transaction.split", { transaction: "U-1", parts: "70 % Telefon; Rest privat" }],
      ["transaction.delete", { transaction: "U-1" }],
      ["transaction.link_invoice", { transaction: "U-1", documents: "ER-1" }],
      ["invoice.mark_paid", { invoice: books.invoiceId, paidOn: "2025-03-30" }],
      ["bill.update", { bill: "ER-1", amount: 240 }],
      ["bill.mark_paid", { bill: "ER-1", paidOn: "2025-03-30" }],
      ["bill.delete", { bill: "ER-1" }],
      ["history.undo", { revision: undone }],
      ["company.update", { legalForm: "freelancer" }],
    ]) {
      for (const actor of [books.owner, books.agent]) {
        expect((await books.runAs(actor, action, input)).problems, `${action} by ${actor.via}`).toMatchObject(
          [
            {
              code: "periodClosed",
              message: { en: expect.stringContaining("March 2025 is closed") },
              page: { url: expect.stringContaining(`/taxes/closing?period=${march}`) },
            },
          ],
        );
      }
    }
    const { revision } = await books.row();
    const card = await books.card("invoice.mark_paid", { invoice: books.invoiceId, paidOn: "2025-04-02" });
    expect((await books.row()).revision).toBe(revision);
    expect(await card.approve()).toBe("done");
    await books.expectUnchanged();
  });

  test("lets its invoices and bills be paid, credited, written off and cancelled afterwards", async () => {
    const books = await monthOfBusiness(app);
    const invoice = books.invoiceId;
    const paid = await books.write("invoice.mark_paid", { invoice, amount: 100, paidOn: "2025-04-02" });
    await books.done("history.undo", { revision: paid });
    await books.done("invoice.credit", { invoice, amount: 119 });
    await books.done("invoice.write_off", { invoice });
    const { draft } = await books.done("invoice.cancel", { invoice, newDraft: true });
    await books.done("invoice.issue", { invoice: draft.id });
    await books.done("bill.update", { bill: "ER-1", note: "Rückfrage", reference: "Q-17" });
    await books.done("bill.mark_paid", {
      bill: "ER-1",
      amount: 233.24,
      cashDiscount: true,
      paidOn: "2025-04-03",
    });
    await books.done("transaction.update", { transaction: "U-1", note: "Messe" });
    await books.done("transaction.verify", { transaction: "U-1" });
    await books.done("company.update", { legalForm: "ug" });
    await books.expectUnchanged();
    expect((await books.vat("soll_on"))["2025-04"]).toBe(76);
  });

  test.each([
    ["soll", ["taxedInClosedMonth"]],
    ["ist", []],
  ])("under %s, a draft for a supply in it lacks %j", async (method, missing) => {
    const books = await newCloser(app, method);
    const early = await books.issue({ suppliedFrom: "2025-03-05" });
    await books.done("period.close", { period: march });
    const gaps = async (input) =>
      ((await books.run("invoice.issue", { invoice: await books.draft(input) })).problems ?? []).map(
        ({ gap }) => gap,
      );
    expect(await gaps({ suppliedFrom: "2025-03-20" })).toEqual(missing);
    expect(await gaps({ issuedOn: "2025-03-31", suppliedFrom: "2025-04-01" })).toContain(
      "issuedInClosedMonth",
    );
    await books.done("invoice.cancel", { invoice: early });
  });

  test("does not keep a Kleinunternehmer from invoicing a supply in it", async () => {
    const books = await newCloser(app, "soll", { settings: { smallBusiness: true } });
    await books.spend({ bookedOn: "2025-03-10" });
    await books.close(march);
    expect(await books.invoice(await books.issue({ suppliedFrom: "2025-03-20" }))).toMatchObject({
      status: "open",
    });
    await books.expectUnchanged();
  });

  test("passes a late bill on to the first open month, where it stays", async () => {
    const books = await monthOfBusiness(app);
    const { warnings } = await books.enter({ vendor: "Spätholz KG", amount: 1190, issuedOn: "2025-03-12" });
    expect(warnings.at(-1).en).toContain("count in April 2025");
    await books.expectUnchanged();
    const april = async () => (await books.vat("soll_on"))["2025-04"];
    expect(await april()).toBe(-19000);

    await books.reopen(march);
    await books.done("bill.update", { bill: "ER-2", amount: 2380, category: "software" });
    await books.done("bill.mark_paid", { bill: "ER-2", paidOn: "2025-04-05" });
    expect(await april()).toBe(-38000);
    await books.expectUnchanged();
  });

  test("keeps a late bill from counting what one of its transactions has booked", async () => {
    const books = await monthOfBusiness(app);
    const { problems } = await books.run("bill.create", {
      vendor: "Papier Lenz",
      amount: 119,
      issuedOn: "2025-03-09",
    });
    expect(problems).toMatchObject([{ message: { en: expect.stringContaining("would count twice") } }]);
  });

  test("takes a late receipt: nothing is posted where no figure changes, and else the input tax counts in the open month", async () => {
    const books = await newCloser(app);
    await books.spend({ bookedOn: "2025-03-10", party: "Papier Lenz" });
    await books.spend({ bookedOn: "2025-03-20", amount: 238, party: "Holz Amsel" });
    await books.done("transaction.update", { transaction: "U-2", withoutReceipt: "Verloren" });
    await books.close(march);
    const arrives = async (values) => {
      const receipt = await books.putReceipt(values);
      return (await books.inWrite((context) => matchReceipt(context, receipt))).length;
    };
    const entries = (await books.rows("ledger_entries")).length;
    expect(await arrives({ merchant: "Papier Lenz", issuedOn: "2025-03-09" })).toBe(1);
    expect(await books.rows("ledger_entries")).toHaveLength(entries);

    const rates = [{ rate: 19, net: 20000, tax: 3800 }];
    expect(await arrives({ merchant: "Holz Amsel", issuedOn: "2025-03-20", gross: 23800, rates })).toBe(1);
    await books.expectUnchanged();
    expect(await books.vat("soll_on")).toEqual({ "2025-03": -1900, "2025-04": -3800 });
    const { id } = (await books.rows("transactions", "number"))[1];
    const notes = await books.read((context) => lockNotesOn(context, "transactionId", [id]));
    expect(notes.map(({ day }) => day)).toEqual(["2025-03-20", "2025-04-01"]);

    await books.reopen(march);
    await books.done("transaction.categorize", { transaction: "U-2", category: "software" });
    expect(await books.vat("soll_on")).toEqual({ "2025-03": -1900, "2025-04": -3800 });
    expect(await books.balances()).toMatchObject({ office: 10000, software: 20000 });
  });

  test("is left alone by rules and imports, which name the rows that it lacks", async () => {
    const books = await newCloser(app);
    const rows = [
      { date: "2025-03-10", amount: -11900, party: "Quendel", memo: "Papier" },
      { date: "2025-03-25", amount: -5950, party: "Quendel", memo: "Toner" },
      { date: "2025-04-02", amount: -2380, party: "Quendel", memo: "Stifte" },
    ];
    await books.done("rule.create", { party: "Quendel", category: "office" });
    const first = await books.importFile(csvStatement(rows.slice(0, 1)));
    await books.categorised();
    const waiting = await books.preview(csvStatement(rows));
    await books.close(march);
    expect(await books.tryTo("bank.import_statement", { import: waiting.id })).toBe("conflict");

    const preview = await books.change(waiting, { do: "renew" });
    expect(preview.skipped.map(({ verdict, count }) => [verdict, count])).toEqual([
      ["known", 1],
      ["closed", 1],
    ]);
    expect(preview.warnings[0].en).toContain("closed months");
    await books.commit(preview);
    await books.done("rule.delete", { rule: 1 });
    await books.done("rule.create", { party: "Quendel", category: "software" });
    await books.categorised();
    expect(await books.balances()).toMatchObject({ office: 10000, software: 2000 });
    expect(await books.throughReview("bank.remove_import", { import: first.id })).toBe("periodClosed");
    await books.expectUnchanged();

    await books.reopen(march);
    await books.importFile(csvStatement(rows));
    expect(await books.payments()).toEqual(rows.map(({ date, amount }) => [date, amount]));
  });
});

test.each(["soll", "ist"])(
  "under %s, no run of writes changes a figure of a closed month",
  async (method) => {
    const books = await monthOfBusiness(app, method);
    let seed = method === "soll" ? 9 : 2027;
    function pick<One>(some: One[]): One {
      seed = (seed * 48271) % 2147483647;
      return some[seed % some.length];
    }
    const day = () =>
      pick(["2025-02-20", "2025-03-15", "2025-04-10", "2025-04-25", "2025-05-05", "2025-06-02"]);
    const amount = () => pick([59.5, 119, 238]);
    const category = () => pick(["office", "software", "meals", "private"]);
    const any = async (table) =>
      pick(await books.rows(table, table === "invoices" ? "created_at" : "number"))?.id ?? "none";
    const revisions = [];
    const writes = {
      "transaction.create": async () => ({
        amount: amount(),
        direction: "out",
        bookedOn: day(),
        category: category(),
      }),
      "transaction.categorize": async () => ({
        transaction: await any("transactions"),
        category: category(),
      }),
      "transaction.update": async () => ({
        transaction: await any("transactions"),
        ...pick([{ bookedOn: day() }, { amount: amount() }, { withoutReceipt: "Verloren" }]),
      }),
      "transaction.delete": async () => ({ transaction: await any("transactions") }),
      "transaction.link_invoice": async () => ({
        transaction: await any("transactions"),
        documents: await any("bills"),
      }),
      "receipt.link_transaction": async () => ({
        receipt: (
          await books.putReceipt({
            issuedOn: day(),
            rates: [
              pick([
                { rate: 19, net: 10000, tax: 1900 },
                { rate: 7, net: 11121, tax: 779 },
              ]),
            ],
          })
        ).id,
        transaction: await any("transactions"),
      }),
      "receipt.delete": async () => ({ receipt: await any("receipts") }),
      "bill.create": async () => ({ vendor: "Spätholz KG", amount: amount(), issuedOn: day() }),
      "bill.update": async () => ({
        bill: await any("bills"),
        ...pick([{ issuedOn: day() }, { category: "software" }]),
      }),
      "bill.mark_paid": async () => ({ bill: await any("bills"), amount: 59.5, paidOn: day() }),
      "bill.delete": async () => ({ bill: await any("bills") }),
      "invoice.issue": async () => ({ invoice: await books.draft({ suppliedFrom: day() }) }),
      "invoice.mark_paid": async () => ({ invoice: await any("invoices"), amount: amount(), paidOn: day() }),
      "invoice.cancel": async () => ({ invoice: await any("invoices") }),
      "history.undo": async () => ({ revision: pick(revisions.slice(-5)) ?? 1 }),
    };
    const verdicts = [];
    for (let step = 0; step < 90; step++) {
      const action = pick(Object.keys(writes));
      const { revision, problems } = await books.run(action, await writes[action]());
      if (revision) revisions.push(revision);
      verdicts.push(problems?.[0].code ?? "done");
    }
    expect(verdicts).toEqual(expect.arrayContaining(["done", "periodClosed"]));
    expect(revisions.length).toBeGreaterThan(25);
    await books.expectUnchanged();
  },
);
