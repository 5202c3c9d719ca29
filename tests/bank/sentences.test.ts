import { bankRoom } from "@prokura/books";
import { expect, test } from "vitest";

const search = bankRoom.actions.find(({ id }) => id === "transaction.search");
const context = undefined as never;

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
  expect(await search.fromSentence(context, { text, open: {} })).toEqual({ input });
});

test.each([
  ["U-4 ist Telefon", "transaction.categorize"],
  ["u-12 war Miete.", "transaction.categorize"],
  ["Zeig mir U-4", "transaction.get"],
  ["U-4 ist Telefon?", undefined],
  ["U-4 ist nicht Telefon", undefined],
  ["U-4 ist halb Telefon", undefined],
])("“%s” is recognised as %s", async (text, action) => {
  expect(await bankRoom.recognise(context, { text, open: {} })).toBe(action);
});
