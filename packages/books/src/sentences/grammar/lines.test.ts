import fc from "fast-check";
import { expect, test } from "vitest";
import { linesIn } from "./lines";

const inShort = (text) =>
  linesIn(text).map(({ quantity, unit, description, price, rate }) =>
    [quantity, unit, description, price, rate].map((part) => part ?? "").join("|"),
  );

test.each([
  ["three days at 800", "3|day||800|"],
  ["über 12 Stunden Beratung à 95 €", "12|hour|Beratung|95|"],
  ["8 Std. Wartung, 85 €/Std.", "8|hour|Wartung|85|"],
  ["half a day of training at €950 a day", "0,5|day|Training|950|"],
  ["anderthalb Tage Schulung zu je 1.200 Euro", "1,5|day|Schulung|1.200|"],
  ["2 Bücher à 19,90 € 7% MwSt", "2||Bücher|19,90|7"],
  ["1.5k for web design", "||Web design|1.5k|"],
  ["Konzept und Design, 900 netto", "||Konzept und Design|900|"],
  ["Wartung 2026 pauschal 500 €", "|flat|Wartung 2026|500|"],
  ["4x120 Fotos", "4|piece|Fotos|120|"],
  ["320 km Anfahrt zu 0,30 €", "320|km|Anfahrt|0,30|"],
])("reads %j as one line", (text, line) => {
  expect(inShort(text)).toEqual([line]);
});

test("begins a new line where a price is said again", () => {
  expect(inShort("Logo 900 € und 3 Stunden Beratung à 110; Anfahrt 45")).toEqual([
    "||Logo|900|",
    "3|hour|Beratung|110|",
    "||Anfahrt|45|",
  ]);
});

test.each([
  "3 days of consulting for 2400",
  "3 Tage Beratung, insgesamt 2.400 €",
  "Workshop 595 € brutto",
  "workshop 595 incl. VAT",
])("leaves the price open where %j may not give the net price of a unit", (text) => {
  expect(linesIn(text)).toMatchObject([{ price: undefined }]);
});

test("keeps quantity and price apart, in any order and either language", () => {
  const wordings = [
    (count, price) => `${count} hours of support at ${price}`,
    (count, price) => `Support, ${price} € pro Stunde, ${count} Stunden`,
    (count, price) => `Support ${count}h x ${price}€`,
    (count, price) => `${price} euros an hour for ${count} hours support`,
  ];
  const figure = fc.integer({ min: 2, max: 9999 }).map(String);
  fc.assert(
    fc.property(fc.constantFrom(...wordings), figure, figure, (say, quantity, price) => {
      expect(linesIn(say(quantity, price))).toEqual([
        { description: "Support", unit: "hour", quantity, price },
      ]);
    }),
    { seed: 7 },
  );
});
