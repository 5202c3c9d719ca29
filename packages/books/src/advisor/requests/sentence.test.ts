import { expect, it } from "vitest";
import { readRequestSentence } from "./sentence";

const monday = "2027-04-05";

it.each([
  ["ask for the March receipts by Friday", { period: "2027-03", dueOn: "09.04.2027" }],
  ["Belege für Q1 bis zum 15. Mai anfordern", { period: "2027-Q1", dueOn: "15.05.2027" }],
  ["bis morgen die Belege vom Dezember", { period: "2026-12", dueOn: "2027-04-06" }],
  ["request the missing documents", {}],
])("reads period and due date from: %s", (text, read) => {
  expect(readRequestSentence(text, monday)).toEqual(read);
});
