import { bankRoom } from "@prokura/books";
import { beforeAll, expect, test } from "vitest";
import { useApp } from "../runner/support";
import { newBank } from "./support";

const search = bankRoom.actions.find(({ id }) => id === "transaction.search");
const app = useApp();
let bank: Awaited<ReturnType<typeof newBank>>;

beforeAll(async () => {
  bank = await newBank(app);
  await bank.done("chart.create_account", { name: "KI-Werkzeuge", category: "software" });
});

test.each([
  ...Object.values(bankRoom.starters[1]).map((text) => [text, { status: "unchecked" }]),
  ["Welche Umsätze sind nicht geprüft?", { status: "unchecked" }],
  ["Zeig mir die Umsätze", {}],
  ["Umsätze ohne Kategorie", { status: "unbooked" }],
  [
    "Ausgaben für Miete im Dezember 2025",
    { direction: "out", category: "rent", from: "01.12.2025", to: "31.12.2025" },
  ],
])("“%s” searches by what it says, and by nothing else", async (text, input) => {
  expect(await bank.read((context) => search.fromSentence(context, { text, open: {} }))).toEqual({ input });
});

test.each([
  ["U-4 ist Telefon", "transaction.categorize"],
  ["u-12 war Miete.", "transaction.categorize"],
  ["U-4 ist KI-Werkzeuge", "transaction.categorize"],
  ["Zeig mir U-4", "transaction.get"],
  ["U-4 ist Telefon?", undefined],
  ["U-4 ist nicht Telefon", undefined],
  ["U-4 ist halb Telefon", undefined],
])("“%s” is recognised as %s", async (text, action) => {
  expect(await bank.read((context) => bankRoom.recognise(context, { text, open: {} }))).toBe(action);
});

test.each([
  ["transaction.categorize", "Buche U-4 auf 4966"],
  ["transaction.categorize", "put U-4 under KI Werkzeuge"],
  ["rule.create", "Zwirbel immer auf Konto 4966 buchen"],
])("%s finds an own account in “%s”", async (id, text) => {
  const { fromSentence } = app.platform.catalog.actions.get(id).action;
  const { input } = await bank.read((context) => fromSentence(context, { text, open: {} }));
  expect(await bank.rows("own_accounts")).toMatchObject([{ id: input.category }]);
});
