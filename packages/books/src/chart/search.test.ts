import { expect, test } from "vitest";
import { chartAccounts } from "./accounts";
import { searchChart } from "./search";
import { newAccountIn, readAccountSearch } from "./sentences";

const own = [{ id: "1", name: "KI-Werkzeuge", category: "software", numbers: { skr03: 4966, skr04: 6839 } }];
const found = (query, chart = "skr03") =>
  searchChart(query, { chart, accounts: chartAccounts(own, chart) }).map(({ numbers }) => numbers[chart]);

test.each([
  ["4930", [4930]],
  ["6815", [4930]],
  ["Konto 6839", [4966]],
  ["4120", [4120, 8120]],
  ["SKR 04 4120", [8120]],
  ["490", [490, 4900]],
  ["496", [4964, 4966]],
  ["4600-4650", [4600, 4630, 4635, 4650]],
  ["zwischen 4600 und 4630", [4600, 4630]],
  ["9999", []],
  ["buerobedarf", [4930]],
  ["Burobedraf", [4930]],
  ["office supplies", [4930]],
  ["Geldtransit", [1360]],
  ["gezeichnetes Kapital", [800]],
  ["werkzeuge", [4966]],
  ["Software", [4964, 4966]],
  ["Vorsteuer 7 %", [1571, 1572, 3430]],
  ["Xylophon", []],
  ["%", []],
])("finds %s", (query, numbers) => {
  expect(found(query)).toEqual(numbers);
});

test("puts the company's chart first, and knows no private accounts", () => {
  expect(found("4120", "skr04")).toEqual([4120, 6020]);
  expect(found("1890")).toEqual([]);
});

test.each([
  ["wie heißt das konto 8400", 8400],
  ["gibt es ein konto namens porto", 4910],
  ["alle sachkonten die mit 49 anfangen", 4900],
  ["what's the number of the office supplies account", 4930],
  ["name of account 6837 in SKR04", 4964],
  ["Telefonkosten im Kontenplan suchen", 4920],
])("reads “%s”", async (text, number) => {
  const { input } = await readAccountSearch(undefined, { text, open: {} });
  expect(found(input.query)[0]).toBe(number);
});

test.each([
  ["leg konto 4965 cloud dienste an", { name: "Cloud dienste", number: "4965" }],
  ["Please set up account 8205 named “Training income”.", { name: "Training income", number: "8205" }],
  ["Erlöskonto für Workshops hinzufügen", { name: "Workshops", isIncome: true }],
  ["neues sachkonto anlegen", { name: undefined, number: undefined }],
])("finds the new account in “%s”", (text, account) => {
  expect(newAccountIn(text)).toMatchObject(account);
});
