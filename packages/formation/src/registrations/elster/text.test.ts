import { expect, test } from "vitest";
import { splitPhone, splitStreet } from "./text";

test.each([
  ["Hauptstraße 12", "Hauptstraße", "12", undefined],
  ["Hauptstr.12a", "Hauptstr.", "12", "a"],
  ["Am Markt 3 – 5", "Am Markt", "3", "- 5"],
  ["Lindenweg 7, Hinterhaus 2", "Lindenweg", "7", "Hinterhaus 2"],
  ["Lindenweg 7, 2. OG", "Lindenweg", "7", "2. OG"],
  ["Straße des 17. Juni 135 b", "Straße des 17. Juni", "135", "b"],
  ["Straße 70 Nr. 4", "Straße 70", "4", undefined],
  ["Q7 24", "Q7", "24", undefined],
  ["Färbergasse 12 1/2", "Färbergasse", "12", "1/2"],
  ["Gut Eichenhof", "Gut Eichenhof", undefined, undefined],
  ["Postfach 123456", "Postfach 123456", undefined, undefined],
])("%s has its house number cut off", (line, street, number, suffix) => {
  expect(splitStreet(line)).toEqual({ street, number, suffix });
});

test.each([
  ["030 23125-100", undefined, "030", "23125100"],
  ["(06221) 99 99 99", undefined, "06221", "999999"],
  ["03023125100", undefined, "030", "23125100"],
  ["01713920012", undefined, "0171", "3920012"],
  ["+49 (0)89 / 99998 100", "+49", "89", "99998100"],
  ["004922147101000", "+49", "221", "47101000"],
  ["(+43) 1 2345678", "+43", "1", "2345678"],
  ["+39 06 1234567", "+39", "06", "1234567"],
])("%s has its area code cut off", (phone, country, area, number) => {
  expect(splitPhone(phone)).toEqual({ country, area, number });
});
