import { missingByMonth, viewListWords } from "@prokura/books";
import { csvStatement } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { importing } from "../bank/imports-support";
import { newMatcher } from "../bank/matching-support";
import { useApp, verdict } from "../runner/support";

const app = useApp();

const head = "Datum;Empfänger;Beschreibung;Kategorie;Brutto;MwSt;Anteil";
const list = [
  "Ausgaben 2026",
  "",
  head,
  "02.03.2026;Quendel;Papier;Bürobedarf;11,91;1,91;",
  "28.03.2026;Telekom;Handyvertrag;Handy;59,50;9,50;60 %",
  ";;Summe März;;71,41;11,41;",
  "09.04.2026;Ida Sommer;Workshop;Erlöse;500,00;79,83;",
  "10.04.2026;Buchladen Mohn;Lexikon;4940;53,50;3,50;",
  "Gesamt;;;;624,91;;",
].join("\n");
const booked = { office: 1000, phone: 3000, literature: 5000, inputVat: 191 + 570 + 350 };
const statement = csvStatement([
  { date: "2026-03-01", amount: 10_000, party: "Mara Lindner", memo: "Umbuchung" },
  { date: "2026-03-03", amount: -1191, party: "QUENDEL BEDARF GMBH", memo: "Kartenzahlung" },
  { date: "2026-04-02", amount: -5950, party: "Telekom Deutschland GmbH", memo: "Kundenkonto 17" },
  { date: "2026-05-02", amount: -5350, party: "Tankhof Nord", memo: "Kartenzahlung" },
]);

async function freelancer() {
  const books = await newMatcher(app, { details: { legalForm: "freelancer" } });
  const bank = importing(app, books);
  const wordsOf = async ({ files: [file] }) =>
    (await books.read((context) => viewListWords(context, file))).words;
  /** Takes the proposals as they are. */
  async function previewList(content, account) {
    let view = await bank.preview(content, "ausgaben.csv");
    if (view.status === "mapping") {
      const categories = Object.fromEntries((await wordsOf(view)).map(({ key, value }) => [key, value]));
      view = await bank.change(view, {
        do: "map",
        fileId: view.files[0].id,
        mapping: { columns: [], list: { categories } },
      });
    }
    return account
      ? bank.change(view, { do: "choose", accountKey: view.accounts[0].accountKey, account })
      : view;
  }
  async function importStatement() {
    const view = await bank.preview(statement);
    const [{ accountKey, choices }] = view.accounts;
    const chosen = choices
      ? await bank.change(view, { do: "choose", accountKey, account: books.account.id })
      : view;
    const done = await bank.commit(chosen);
    await bank.categorised();
    return done;
  }
  const importList = async (account, content = list) => bank.commit(await previewList(content, account));
  return { ...books, ...bank, wordsOf, previewList, importList, importStatement };
}

const tally = ({ accounts: [{ tally }] }) => [tally.new, tally.merged, tally.known];

test("a list is mapped once, comes in booked to the cent, and goes again", async () => {
  const books = await freelancer();
  const asked = await books.preview(list);
  expect(asked.status).toBe("mapping");
  expect((await books.wordsOf(asked)).map(({ word, value }) => [word, value])).toEqual([
    ["Bürobedarf", "office"],
    ["Handy", "phone"],
    ["Erlöse", "leaveOut"],
    ["4940", "literature"],
  ]);
  const undecided = await books.previewList(list);
  expect(verdict(await books.run("bank.import_statement", { import: undecided.id }))).toBe("accountNeeded");

  const first = await books.importList("cash");
  expect(await books.balances()).toEqual({ ...booked, private: 2380, cash: -12491 });
  expect(await books.statuses()).toEqual(["checked", "checked", "checked"]);

  const longer = await books.preview(
    list.replace("Gesamt", "11.04.2026;Quendel;Toner;bürobedarf;23,80;3,80;\nGesamt"),
  );
  expect(longer).toMatchObject({ status: "waiting", added: 1, accounts: [{ name: "Kasse" }] });
  await books.takeBack(first);
  expect(await books.balances()).toEqual({});
});

test.each(["private", "bank"])(
  "what a later statement has too counts once, said to be paid from %s",
  async (source) => {
    const books = await freelancer();
    const listed = await books.importList(source === "bank" ? books.account.id : source);
    const before = { balances: await books.balances(), payments: await books.payments() };
    const stated = await books.importStatement();
    expect(tally(stated)).toEqual([2, 2, 0]);
    expect((await books.payments()).map(([day]) => day.slice(5))).toEqual([
      "03-01",
      "03-03",
      "04-02",
      "04-10",
      "05-02",
    ]);
    expect(await books.balances()).toMatchObject(booked);
    // The phone's input tax stays in the month of its bill.
    expect(await books.vat("soll_on")).toMatchObject({ "2026-03": -761 });
    expect(tally(await books.preview(statement))).toEqual([0, 0, 4]);
    expect(tally(await books.preview(list))).toEqual([0, 0, 3]);

    await books.takeBack(stated);
    expect({ balances: await books.balances(), payments: await books.payments() }).toEqual(before);
    await books.takeBack(listed);
    expect(await books.payments()).toEqual([]);
  },
);

test("an earlier statement's rows get the list's categories, until it is taken back", async () => {
  const books = await freelancer();
  const stated = await books.importStatement();
  const before = await books.balances();
  const listed = await books.importList("private");
  expect(tally(listed)).toEqual([1, 2, 0]);
  const after = await books.balances();
  expect(after).toMatchObject(booked);
  expect(await books.payments()).toHaveLength(5);

  const { revision } = await books.takeBack(listed);
  await books.categorised();
  expect(await books.balances()).toEqual(before);
  expect(await books.throughReview("history.undo", { revision })).toBe("done");
  expect(await books.balances()).toEqual(after);

  await books.takeBack(stated);
  expect(await books.payments()).toEqual([
    ["2026-03-02", -1191],
    ["2026-03-28", -5950],
    ["2026-04-10", -5350],
  ]);
  expect(await books.balances()).toMatchObject(booked);
});

test("a list says itself what paid, pays a bill only once, and lacks no receipts before the start", async () => {
  const books = await freelancer();
  await books.write("ledger.set_opening", { startsOn: "2026-04-01" });
  await books.owe({ issuedOn: "2026-04-03", reference: "R-5512" });
  const rows = [
    "Datum;Lieferant;Text;Kategorie;Netto;USt-Satz;Bezahlt mit",
    "02.03.2026;Postfiliale;Paket;Porto;10;19 %;bar",
    "05.04.2026;Quendel Bedarf GmbH;Rechnung R-5512;Büro;100;19 %;Geschäftskonto",
    "06.04.2026;Laden am Eck;Stifte;Büro;20;19 %;Privatkonto",
  ];
  const { accounts } = await books.importList(undefined, rows.join("\n"));
  expect(accounts.map(({ name }) => name)).toEqual([
    "Kasse",
    "Geschäftskonto",
    expect.stringMatching(/^Privat: /),
  ]);
  expect(await books.balances()).toMatchObject({ postage: 1000, office: 12000, bank: -11900 });
  expect(await books.bills()).toEqual(["paid 0"]);
  expect((await books.read(missingByMonth)).map(({ month }) => month)).toEqual(["2026-04-01"]);
  expect(
    await books.query(sql`select from transactions where company_id = ${books.id} and amount > 0`),
  ).toEqual([]);
});
