import { changePreview, readImportRows } from "@prokura/books";
import { camtStatement, csvStatement, mt940Statement, sampleIban } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { newBooks } from "../invoices/ledger-support";
import { useApp, verdict } from "../runner/support";
import { importing, until } from "./imports-support";

const app = useApp();

async function business() {
  const books = await newBooks(app);
  return { ...books, ...importing(app, books) };
}

const paid = (day: number, amount: number, party = "Quendel Bedarf GmbH", memo = "Büromaterial") => ({
  date: `2026-11-${String(day).padStart(2, "0")}`,
  amount,
  party,
  memo,
});
const coffee = paid(5, -380, "Café Morgenrot", "Kartenzahlung");
const november = [
  paid(2, -4900),
  coffee,
  coffee,
  paid(9, 250_000, "Ida Sommer", "Workshop"),
  paid(20, -1999),
];
const asStored = (payments) => payments.map(({ date, amount }) => [date, amount]);
const skipped = (view) => Object.fromEntries(view.skipped.map(({ cause, count }) => [cause.en, count]));
const plain = (text: string) => text.replace(/\s/g, " ");

describe("a preview", () => {
  it("adds nothing, and then commits exactly the rows that it shows", async () => {
    const bank = await business();
    const preview = await bank.preview(csvStatement([...november, { ...paid(21, -700), pending: true }]));
    expect(preview).toMatchObject({
      status: "waiting",
      added: 5,
      accounts: [{ isNew: true, statedId: sampleIban }],
    });
    expect(skipped(preview)).toEqual({ "Still pending": 1 });
    expect([await bank.rows("transactions"), await bank.rows("bank_accounts")]).toEqual([[], []]);

    const { rows } = await bank.read((context) => readImportRows(context, preview.id, {}));
    await bank.commit(preview);
    const added = await bank.rows("transactions", "number");
    expect(added.map(({ id, party, memo }) => [id, party, memo])).toEqual(
      rows.map(({ id, party, memo }) => [id, party, memo]),
    );
    expect(await bank.payments()).toEqual(asStored(november));
    expect(await bank.rows("bank_accounts")).toMatchObject([{ iban: sampleIban }]);
    expect(await bank.jobs("categorise-transactions")).not.toEqual([]);
    expect(await bank.tryTo("bank.import_statement", { import: preview.id })).toBe("alreadyImported");
  });

  it("keeps texts as they are, whatever they hold", async () => {
    const bank = await business();
    const memos = ['"a", {b} \\ c\\', "null", "NULL", "'); drop table imports; --", "Größe 😀"];
    await bank.importFile(camtStatement(memos.map((memo, at) => paid(2 + at, -100, memo, memo))));
    const stored = await bank.rows("transactions", "number");
    expect(stored.map(({ party, memo }) => [party, memo])).toEqual(memos.map((memo) => [memo, memo]));
  });

  it("takes a party whose name is longer than an index holds", async () => {
    const bank = await business();
    const party = Array.from(
      { length: 9000 },
      (_, at) => "bcdfghklmnprstvwz"[Math.floor(Math.sqrt(at) * 1e6) % 17],
    ).join("");
    await bank.importFile(camtStatement([paid(2, -100, party, "Miete")]));
    expect(await bank.rows("transactions")).toMatchObject([{ party }]);
  });

  it("is renewed, and not committed, once another import has overtaken it", async () => {
    const bank = await business();
    const stale = await bank.preview(csvStatement(november));
    const card = await bank.card("bank.import_statement", {});
    await bank.importFile(camtStatement(november.slice(0, 4)));
    expect(await card.approve()).toBe("outdated");
    expect(await bank.tryTo("bank.import_statement", { import: stale.id })).toBe("conflict");

    const renewed = await bank.change(stale, { do: "renew" });
    expect(renewed).toMatchObject({ added: 1, needsRenewal: false });
    expect(await bank.tryTo("bank.import_statement", { import: stale.id, version: stale.version })).toBe(
      "conflict",
    );
    await bank.commit(renewed);
    expect(await bank.payments()).toEqual(asStored(november));
  });

  it("is renewed for the agent's card", async () => {
    const bank = await business();
    await bank.preview(csvStatement(november));
    await bank.importFile(camtStatement(november.slice(0, 4)));
    const card = await bank.card("bank.import_statement", {});
    expect(card.rows).toMatchObject({ "Skipped: Already there": "4" });
    expect(await card.approve()).toBe("done");
    expect(await bank.payments()).toEqual(asStored(november));
  });

  it("asks which one is meant, and leaves nothing once it is discarded", async () => {
    const bank = await business();
    expect(await bank.tryTo("bank.import_statement", {})).toBe("noImport");
    const first = await bank.preview(csvStatement(november), "november.csv");
    await bank.preview(csvStatement([paid(28, -100)]), "rest.csv");
    const { problems } = await bank.run("bank.import_statement", {});
    expect(problems[0].choices).toHaveLength(2);
    expect(await bank.done("bank.import_statement", { import: "rest" })).toMatchObject({ added: 1 });

    await changePreview(app.platform, bank.owner, first.id, { do: "discard" });
    expect(await bank.rows("import_files")).toMatchObject([{ name: "rest.csv" }]);
    expect(await bank.rows("import_rows")).toHaveLength(1);
  });

  it("is closed to advisors and to other companies", async () => {
    const [bank, other] = [await business(), await business()];
    const { id } = await bank.preview(csvStatement(november));
    const advisor = await bank.join("advisor");
    expect(verdict(await bank.runAs(advisor, "bank.import_statement", { import: id }))).toBe("forbidden");
    expect(await other.tryTo("bank.import_statement", { import: id })).toBe("notFound");
    for (const person of [advisor, other.owner])
      await expect(changePreview(app.platform, person, id, { do: "discard" })).rejects.toThrow();
    expect(await bank.view(id)).toMatchObject({ status: "waiting" });
  });
});

describe("overlaps", () => {
  it("add nothing twice in any format, and keep two equal payments", async () => {
    const bank = await business();
    await bank.importFile(mt940Statement(november));
    for (const write of [csvStatement, camtStatement, mt940Statement]) {
      const again = await bank.importFile(write(november));
      expect([again.added, skipped(again)]).toEqual([0, { "Already there": 5 }]);
    }
    expect(await bank.payments()).toEqual(asStored(november));
    expect(await bank.rows("bank_accounts")).toMatchObject([{ iban: sampleIban }]);
  });

  it("add the second of two equal payments, and one that was pending", async () => {
    const bank = await business();
    await bank.importFile(csvStatement([november[0], coffee, { ...november[3], pending: true }]));
    expect((await bank.importFile(camtStatement(november))).added).toBe(3);
    expect(await bank.payments()).toEqual(asStored(november));
  });

  it("add another party's payment of the same day and amount, and say so", async () => {
    const bank = await business();
    await bank.importFile(csvStatement([paid(5, -380, "Bäckerei Korn", "Brot")]));
    const preview = await bank.preview(csvStatement([coffee]));
    expect(preview.added).toBe(1);
    expect(preview.warnings[0].en).toContain("same day and amount");
  });

  it("are judged for each account", async () => {
    const bank = await business();
    await bank.importFile(camtStatement(november));
    expect((await bank.importFile(camtStatement(november, { iban: "DE50120300000000212051" }))).added).toBe(
      5,
    );
    expect(await bank.rows("bank_accounts", "created_at")).toMatchObject([
      { name: "Konto …2051" },
      { name: "Konto …2051 (2)" },
    ]);
  });
});

describe("balances", () => {
  it("are checked, and the last one stated is the account's", async () => {
    const bank = await business();
    const sound = await bank.importFile(camtStatement(november, { opening: 100_000 }));
    expect(sound).toMatchObject({
      warnings: [],
      accounts: [{ opening: 100_000, closing: 342_341, isBalanced: true }],
    });
    await bank.importFile(csvStatement([paid(25, -341)]));
    const { accounts } = await bank.done("bank.list_accounts");
    expect(accounts).toMatchObject([{ balance: 3420, transactions: 6 }]);

    const wrong = await bank.preview(camtStatement([paid(27, -1000)], { opening: 342_000, closing: 1 }));
    expect(wrong.accounts[0].isBalanced).toBe(false);
    expect(wrong.warnings).toHaveLength(1);
  });

  it("show a gap until the statement in between has come", async () => {
    const bank = await business();
    await bank.importFile(camtStatement([paid(2, -4900)], { opening: 100_000 }));
    const late = await bank.importFile(camtStatement([paid(20, -1999)], { opening: 94_720 }));
    expect(plain(late.warnings[0].en)).toContain(
      "-3,80 € are probably missing between 02.11.2026 and 20.11.2026",
    );
    await bank.importFile(csvStatement([coffee]));
    expect((await bank.view(late.id)).warnings).toEqual([]);
  });
});

describe("accounts", () => {
  it("are added once", async () => {
    const bank = await business();
    await bank.done("bank.add_account", { name: "Hausbank", iban: "de02 1203 0000 0000 2020 51" });
    expect(await bank.tryTo("bank.add_account", { name: "Zweites", iban: sampleIban })).toBe("accountExists");
    expect(await bank.tryTo("bank.add_account", { name: "hausbank" })).toBe("nameTaken");
    expect((await bank.preview(mt940Statement(november))).accounts).toMatchObject([
      { name: "Hausbank", isNew: false },
    ]);
  });

  it("are chosen by a person where the file names none, once", async () => {
    const bank = await business();
    const { id } = await bank.done("bank.add_account", { name: "Hausbank", iban: sampleIban });
    const preview = await bank.preview(csvStatement(november, { iban: "" }));
    expect(await bank.tryTo("bank.import_statement", {})).toBe("accountNeeded");
    await bank.commit(
      await bank.change(preview, { do: "choose", accountKey: preview.accounts[0].accountKey, account: id }),
    );
    const next = await bank.preview(csvStatement([...november, paid(28, -100)], { iban: "" }));
    expect(next).toMatchObject({ added: 1, accounts: [{ accountId: id }] });
  });
});

it("asks once what the columns of an unknown layout mean", async () => {
  const bank = await business();
  const table = (...days) =>
    ["Feld A;Feld B;Feld C;Feld D", ...days.map((day) => `${day}.11.2026;Quendel;-12,50;-${day},00`)].join(
      "\n",
    );
  const preview = await bank.preview(table(13, 14));
  expect(preview.status).toBe("mapping");
  expect(await bank.tryTo("bank.import_statement", {})).toBe("mappingNeeded");

  const map = (columns) =>
    bank.change(preview, { do: "map", fileId: preview.files[0].id, mapping: { columns } });
  expect((await map(["amount", "date", null, null])).status).toBe("mapping");
  await bank.commit(await map(["date", "party", null, "amount"]));
  await bank.importFile(table(14, 15));
  expect(await bank.payments()).toEqual(asStored([paid(13, -1300), paid(14, -1400), paid(15, -1500)]));
});

describe("taking back", () => {
  it("finds the import that a sentence means", async () => {
    const bank = await business();
    const first = await bank.importFile(csvStatement(november), "sparkasse.csv");
    const last = await bank.importFile(csvStatement([{ ...coffee, date: "2026-12-04" }]), "export.csv");
    const { action } = app.platform.catalog.actions.get("bank.remove_import");
    const meant = async (text) =>
      (await bank.read((context) => action.fromSentence(context, { text, open: {} }))).input.import;
    expect(await meant("Nimm sparkasse.csv zurück")).toBe(first.id);
    expect(await meant("take back the statement for November 2026")).toBe(first.id);
    expect(await meant("letzten Import zurücknehmen")).toBe(last.id);
    expect(await meant("Import zurücknehmen")).toBeUndefined();
  });

  it("waits for a review, removes only its own rows, and lets the file come again", async () => {
    const bank = await business();
    await bank.importFile(csvStatement(november.slice(0, 3)));
    const second = await bank.importFile(csvStatement(november));
    expect(await bank.tryTo("bank.remove_import", { import: second.id })).toBe("proposed");
    expect(await bank.payments()).toHaveLength(5);

    await bank.categorised();
    await bank.takeBack(second);
    expect(await bank.payments()).toEqual(asStored(november.slice(0, 3)));
    expect(await bank.tryTo("bank.remove_import", { import: second.id })).toBe("notImported");
    const { revision } = await bank.view(second.id);
    expect((await bank.importFile(camtStatement(november))).added).toBe(2);
    expect(await bank.throughReview("history.undo", { revision })).toBe("failed");
    expect(await bank.payments()).toEqual(asStored(november));
  });

  it("warns where a later import has relied on it", async () => {
    const bank = await business();
    const first = await bank.importFile(csvStatement(november.slice(0, 3)));
    await bank.importFile(csvStatement(november));
    await bank.run("bank.remove_import", { import: first.id });
    expect((await bank.rows("proposals"))[0].card.consequence.en).toContain("import its file again");
  });
});

it("carries a large import over a restart, and takes it back and restores it in a job", async () => {
  const bank = await business();
  const many = Array.from({ length: 3100 }, (_, at) => paid(1 + (at % 28), -100 - at, "Unbekannt", "Nr. 1"));
  const preview = await bank.preview(csvStatement(many));
  const counted = async () =>
    (
      await bank.query(
        sql`select count(*)::int, max(number), sum(amount)::int from transactions where company_id = ${bank.id}`,
      )
    )[0];
  const whole = { count: 3100, max: 3100, sum: many.reduce((total, { amount }) => total + amount, 0) };

  expect(await bank.done("bank.import_statement", {})).toMatchObject({ added: 3100, isFinished: false });
  await app.restart();
  await bank.settled(preview.id);
  expect(await counted()).toEqual(whole);

  await bank.categorised();
  const { revision } = await bank.takeBack(preview);
  expect(await counted()).toMatchObject({ count: 0 });
  expect(await bank.throughReview("history.undo", { revision })).toBe("done");
  await until(async () => expect(await counted()).toEqual(whole));
}, 120_000);
