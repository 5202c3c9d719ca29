import { decide } from "@prokura/signoff";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { readItemsQuery, selects } from "../../packages/books/src/reports/items/query";
import { newBank, today } from "../bank/support";
import { useApp } from "../runner/support";

const app = useApp();
const [bookedOn, period] = ["2025-03-10", "2025"];
const tools = { name: "KI-Werkzeuge", category: "software" };

async function withAccount(changes?) {
  const bank = await newBank(app, changes);
  const created = await bank.write("chart.create_account", tools);
  const accounts = async (input = {}) =>
    (await bank.done("chart.list_accounts", { period, ...input })).classes.flatMap((one) => one.accounts);
  return {
    ...bank,
    created,
    accounts,
    saldi: async () => Object.fromEntries((await accounts()).map(({ skr03, balance }) => [skr03, balance])),
    /** What is posted to own accounts, by the ledger's account. */
    onOwn: () =>
      bank.query(sql`select account, sum(amount)::int as amount from postings
                     where company_id = ${bank.id} and own_account_id is not null group by 1`),
  };
}

describe("an own account", () => {
  test("takes the net of a transaction, a part and a bill, by name, number or id", async () => {
    const bank = await withAccount();
    const [{ id, ...row }] = await bank.rows("own_accounts");
    expect(row).toMatchObject({ ...tools, skr03: 4966, skr04: 6839 });
    await bank.putAll([{ bookedOn }, { bookedOn, amount: -23800, party: "Zwirbel AG" }]);
    await bank.done("transaction.categorize", { transaction: "U-1", category: "ki werkzeuge" });
    await bank.done("transaction.split", { transaction: "U-2", parts: "119 auf 4966; Rest Software" });
    const bill = { vendor: "Elbtal AG", amount: 50, issuedOn: bookedOn, category: id, vat: "euService" };
    expect((await bank.done("bill.create", bill)).bookedAs.en).toMatch(/^KI-Werkzeuge, Service from the EU/);

    expect(await bank.onOwn()).toEqual([{ account: "software", amount: 25000 }]);
    expect(await bank.saldi()).toEqual({
      1200: -357,
      1576: 57,
      1577: 9.5,
      1600: 50,
      1787: 9.5,
      4964: 100,
      4966: 250,
    });

    await bank.done("bill.update", { bill: "ER-1", amount: 60 });
    expect(await bank.onOwn()).toEqual([{ account: "software", amount: 26000 }]);
    const moved = await bank.write("bill.update", { bill: "ER-1", category: "software" });
    expect(await bank.saldi()).toMatchObject({ 4964: 160, 4966: 200 });
    await bank.done("history.undo", { revision: moved });
    expect(await bank.saldi()).toMatchObject({ 4964: 100, 4966: 260 });
    const next = await bank.done("bill.create", { vendor: "Elbtal AG", amount: 70 });
    expect(next.bookedAs.en).toMatch(/^KI-Werkzeuge/);
  });

  test("is booked to by a rule", async () => {
    const bank = await withAccount();
    await bank.put({ bookedOn, party: "Zwirbel AG" });
    await bank.done("rule.create", { party: "Zwirbel", category: "KI-Werkzeuge" });
    await expect.poll(bank.onOwn, { timeout: 30_000 }).toEqual([{ account: "software", amount: 10000 }]);
  });

  test("bears the tax that a Kleinunternehmer cannot deduct, and a note posts nothing anew", async () => {
    const bank = await withAccount({ settings: { smallBusiness: true } });
    await bank.put({ bookedOn, amount: -10000 });
    await bank.done("transaction.categorize", { transaction: "U-1", category: 4966, vat: "euService" });
    await bank.done("transaction.update", { transaction: "U-1", note: "Jahresabo" });
    expect(await bank.onOwn()).toEqual([{ account: "software", amount: 11900 }]);
    expect(await bank.rows("ledger_entries")).toHaveLength(1);
  });

  test("cannot be undone once it is named or posted to, and nothing comes back without it", async () => {
    const bank = await withAccount();
    const undo = async (revision) => (await bank.run("history.undo", { revision })).problems?.[0].message.en;
    await bank.done("rule.create", { party: "Zwirbel", category: "4966" });
    expect(await undo(bank.created)).toBe(
      "Rule 1 names the account “KI-Werkzeuge”. Change or delete that first.",
    );
    const deleted = await bank.write("rule.delete", { rule: 1 });
    expect(await undo(bank.created)).toBeUndefined();
    expect(await undo(deleted)).toContain("no longer exists");

    const again = await bank.write("chart.create_account", tools);
    await bank.put({ bookedOn });
    await undo(await bank.write("transaction.categorize", { transaction: "U-1", category: "4966" }));
    expect(await undo(again)).toContain("has been posted to");
    expect(await bank.rows("own_accounts")).toHaveLength(1);
  });

  test("needs a name and numbers of its own, and belongs to one company", async () => {
    const [bank, other] = [await withAccount(), await newBank(app)];
    const fault = async (input) =>
      (await bank.run("chart.create_account", { ...tools, name: "Cloud", ...input })).problems?.[0];
    expect(await fault({ name: "ki werkzeuge" })).toMatchObject({ code: "nameTaken" });
    expect(await fault({ name: "Bürobedarf" })).toMatchObject({ code: "nameTaken" });
    expect(await fault({ name: "4711" })).toMatchObject({ code: "nameNeeded" });
    expect(await fault({ category: "vatPayments" })).toMatchObject({ code: "categoryUnsuited" });
    expect(await fault({ otherNumber: 6839 })).toMatchObject({
      field: "otherNumber",
      choices: [{ value: "6841" }],
    });
    const { rows } = await bank.card("chart.create_account", { ...tools, name: "Cloud", number: 4965 });
    expect(rows).toMatchObject({ "Number in SKR04": "6841", "Take care": expect.stringContaining("4965") });

    const [{ id }] = await bank.rows("own_accounts");
    await other.put();
    expect(await other.tryTo("transaction.categorize", { transaction: "U-1", category: id })).toBe(
      "notAnOption",
    );
  });
});

test("suggests from rules, history, known payees and words, and says when it is unsure", async () => {
  const bank = await withAccount();
  const suggest = async (input) => {
    const { isSure, suggestions } = await bank.done("chart.suggest_account", input);
    return [isSure, ...suggestions.map(({ skr03 }) => skr03)];
  };
  expect(await suggest({ description: "Briefmarken" })).toEqual([true, "4910"]);
  expect(await suggest({ payee: "Google Ads" })).toEqual([true, "4600"]);
  expect(await suggest({ description: "Softwarelizenz" })).toEqual([false, "4964", "4966"]);
  expect(await suggest({ description: "train ticket" })).toEqual([false, "4673"]);
  expect(await suggest({ description: "Laptop", amount: 2400 })).toEqual([false, "0490"]);
  expect(await suggest({ description: "Xylophon" })).toEqual([false]);

  await bank.put({ bookedOn });
  await bank.done("transaction.categorize", { transaction: "U-1", category: "4966" });
  expect(await suggest({ transaction: "U-1" })).toEqual([false, "4966"]);
  expect(await suggest({ description: "Beratung", direction: "in" })).toEqual([false, "8400"]);
  expect((await suggest({ payee: "Quendel Bedarf GmbH" }))[1]).toBe("4966");
  await bank.done("rule.create", { party: "Zwirbel", category: "KI-Werkzeuge" });
  await bank.put({ party: "Zwirbel AG" });
  expect(await suggest({ transaction: "U-2" })).toEqual([true, "4966"]);
});

test("each balance opens items that come to it", async () => {
  const bank = await withAccount();
  const purposes = [
    ["goods", "vat19"],
    ["goods", "none"],
    ["goods", "euGoods7"],
    ["sales", "vat7"],
    ["4966"],
    ["software"],
  ];
  for (const [at, [category, vat]] of purposes.entries()) {
    await bank.put({ bookedOn, amount: (category === "sales" ? 1 : -1) * (10000 + at * 1111) });
    await bank.done("transaction.categorize", { transaction: `U-${at + 1}`, category, vat });
  }
  const accounts = await bank.accounts();
  expect(accounts.map(({ skr03 }) => skr03).join(" ")).toBe(
    "1200 1572 1576 1771 1772 3200 3400 4964 4966 8300",
  );
  for (const { url, balance } of accounts) {
    const query = readItemsQuery(Object.fromEntries(new URL(url, "https://example.com").searchParams), today);
    const [{ debit }] = await bank.query(
      sql`select sum(amount)::int as debit from postings where company_id = ${bank.id} and ${selects(query.selection)}`,
    );
    expect((query.side === "debit" ? debit : -debit) / 100).toBe(balance);
  }
});

test("a switch waits for a review, and changes numbers but no figure", async () => {
  const bank = await withAccount();
  await bank.put({ bookedOn });
  await bank.done("transaction.categorize", { transaction: "U-1", category: "4966" });
  const [before, postings] = [await bank.saldi(), await bank.rows("postings")];
  expect(await bank.tryTo("chart.switch", { chart: "SKR 03" })).toBe("sameChart");

  const { proposalId } = await bank.run("chart.switch", { chart: "SKR04" });
  const [{ card }] = await bank.rows("proposals");
  expect(card.rows[1]).toMatchObject({ before: { en: "4966" }, after: { en: "6839" } });
  expect((await bank.done("chart.list_accounts")).chart).toBe("skr03");
  await decide(app.platform, bank.owner, { proposalId, decision: "approve" });

  expect(await bank.accounts({ class: 6, only: "own" })).toMatchObject([{ category: "6839", balance: 100 }]);
  expect([await bank.saldi(), await bank.rows("postings")]).toEqual([before, postings]);
});

test("a person's business has no chart", async () => {
  const bank = await newBank(app, { details: { legalForm: "freelancer" } });
  expect((await bank.run("chart.list_accounts", {})).outcome).toBe("refused");
});
