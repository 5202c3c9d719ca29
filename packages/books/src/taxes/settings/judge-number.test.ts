import { expect, test } from "vitest";
import { judgeNumber } from "./judge-number";

test.each([
  ["DE 136 695 976", "vatId", "wellFormed"],
  ["136695976", "vatId", "wellFormed"],
  ["DE136695977", "vatId", "malformed"],
  ["DE136695976-00001", "businessId", "wellFormed"],
  ["atu 6391 8274", "vatId", "wellFormed"],
  ["NL853746291B01", "vatId", "wellFormed"],
  ["FRXX928374655", "vatId", "wellFormed"],
  ["XI123456789", "vatId", "wellFormed"],
  ["FR4192837465", "vatId", "malformed"],
  ["65 929 970 489", "taxId", "wellFormed"],
  ["65929970488", undefined, "malformed"],
  ["9181081508155", "steuernummer", "wellFormed"],
  ["181/815/08155 Bayern", "steuernummer", "wellFormed"],
  ["181/815/08156 Bayern", "steuernummer", "malformed"],
  ["DE02120300000000202051", undefined, "malformed"],
  ["keine Ahnung", undefined, "malformed"],
])("%s: %s, %s", (typed, kind, verdict) => {
  const judged = judgeNumber(typed);
  expect([judged.kind, judged.verdict, Boolean(judged.fault)]).toEqual([
    kind,
    verdict,
    verdict === "malformed",
  ]);
});

test("a Steuernummer is given in both forms with its Land, and a foreign check digit is not claimed", () => {
  expect(judgeNumber("5133081508159").readings).toMatchObject([
    { number: "5133081508159", local: "133/8150/8159", place: { de: "Nordrhein-Westfalen" } },
  ]);
  expect(judgeNumber("ATU63918274").hasCheckDigit).toBe(false);
});
