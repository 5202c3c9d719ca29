import fc from "fast-check";
import { expect, test } from "vitest";
import { currencies, treatments, units } from "../paper";
import { applyTerms, mostLines, noTerms, readTerms, termsInput, typedTerms } from "./index";

const line = { description: "Beratung", price: 800 };
const lineOf = (given, more = {}) =>
  applyTerms(noTerms, { lines: [{ ...line, ...given }], ...more }).lines[0];
const faults = (given, current = noTerms) =>
  readTerms(current, given).problems.map(({ field, code }) => `${field}: ${code}`);
const three = applyTerms(noTerms, {
  lines: ["a", "b", "c"].map((description) => ({ description, price: 1 })),
});

test.each([
  [{}, { quantity: 1, unit: "piece", price: 800_00, rate: 19 }],
  [
    { quantity: "1,5 Tage", price: "1.200,50", rate: "19 %" },
    { quantity: 1.5, unit: "day", price: 1200_50, rate: 19 },
  ],
  [
    { quantity: "2.25h", price: "1,200.50 €", rate: "7%" },
    { quantity: 2.25, unit: "hour", price: 1200_50, rate: 7 },
  ],
  [
    { quantity: "1.500 Stk.", unit: "hour", price: "0,05 EUR" },
    { quantity: 1500, unit: "piece", price: 5 },
  ],
  [
    { quantity: "12,125 m²", price: "80 Euro netto" },
    { quantity: 12.125, unit: "sqm", price: 80_00 },
  ],
  [
    { quantity: "12 m2", unit: "" },
    { quantity: 12, unit: "sqm" },
  ],
  [
    { quantity: "−2", unit: "Std.", discount: "12,5 %" },
    { quantity: -2, unit: "hour", discount: 12.5 },
  ],
  [
    { quantity: 1.125, price: 1200.5 },
    { quantity: 1.125, price: 1200_50 },
  ],
  [{ description: " Konzept \r\n\r\n\r\n\u202eund  Text " }, { description: "Konzept\n\nund Text" }],
])("reads %j as it was meant", (given, read) => {
  expect(lineOf(given)).toMatchObject(read);
});

test.each([
  [{ price: "achthundert" }, "price: notAnAmount"],
  [{ price: 0.125 }, "price: notAnAmount"],
  [{ price: -5 }, "price: negativePrice"],
  [{ price: "800 USD" }, "price: otherCurrency"],
  [{ price: "952 € brutto" }, "price: grossPrice"],
  [{ price: undefined }, "price: priceNeeded"],
  [{ price: { euros: 1 } }, "price: notText"],
  [{ quantity: "1,500" }, "quantity: ambiguousQuantity"],
  [{ quantity: "1.125" }, "quantity: ambiguousQuantity"],
  [{ quantity: 0.3333 }, "quantity: notAQuantity"],
  [{ quantity: 1e21 }, "quantity: notAQuantity"],
  [{ quantity: "1½" }, "quantity: notAQuantity"],
  [{ quantity: "3 Eimer" }, "quantity: notAUnit"],
  [{ unit: "Eimer" }, "unit: notAnOption"],
  [{ rate: 16 }, "rate: notAVatRate"],
  [{ discount: 101 }, "discount: notAPercentage"],
  [{ description: "x".repeat(1001) }, "description: tooLong"],
])("refuses %j at its field", (given, fault) => {
  const lines = [line, line, { ...line, ...given }];
  expect(faults({ lines })).toEqual([`lines.2.${fault}`]);
  expect(() => applyTerms(noTerms, { lines })).toThrow();
});

test("each reading that it offers for a doubtful quantity is then taken", () => {
  for (const [quantity, meant] of [
    ["1,500", [1500, 1.5]],
    ["-1.125", [-1125, -1.125]],
    ["1.250", [1250, 1.25]],
  ]) {
    const [{ choices }] = readTerms(noTerms, { lines: [{ ...line, quantity }] }).problems;
    expect(choices.map(({ value }) => lineOf({ quantity: value }).quantity)).toEqual(meant);
  }
});

test("a price may name the document's currency, and no other", () => {
  expect(lineOf({ price: "$1,200.50" }, { currency: "usd" }).price).toBe(1200_50);
  expect(faults({ currency: "USD", lines: [{ ...line, price: "800 €" }] })).toEqual([
    "lines.0.price: otherCurrency",
  ]);
});

test("positions mean the lines as they stood", () => {
  const { lines } = applyTerms(three, {
    removeLines: [1],
    changeLines: [{ position: 3, price: 5 }],
    addLines: [{ description: "d", price: 2 }],
  });
  expect(lines.map(({ description, price }) => [description, price])).toEqual([
    ["b", 100],
    ["c", 500],
    ["d", 200],
  ]);
  expect(faults({ changeLines: [{ position: 4 }], removeLines: [0] }, three)).toEqual([
    "changeLines.0.position: noSuchLine",
    "removeLines.0: noSuchLine",
  ]);
});

test("a form's one line is added, or changes the line that it can only mean", () => {
  const one = applyTerms(noTerms, { ...line, quantity: "3", unit: "day", rate: "19" });
  expect(applyTerms(one, { price: "900" }).lines).toEqual([{ ...one.lines[0], price: 900_00 }]);
  expect(applyTerms(three, { position: "2", price: "9" }).lines[1].price).toBe(9_00);
  expect(applyTerms(three, line).lines).toHaveLength(4);
  expect(faults({ price: 9 }, three)).toEqual(["position: noSuchLine"]);
});

test.each(["2026-02", "02/2026", "2.2026", "Februar 2026", "feb. 2026"])(
  "takes %s as a month of supply",
  (month) => {
    expect(applyTerms(noTerms, { suppliedFrom: month })).toMatchObject({
      suppliedFrom: "2026-02-01",
      suppliedUntil: "2026-02-28",
    });
  },
);

test("keeps what is not named, clears what is null or blank, and forgets the rate of another currency", () => {
  const first = applyTerms(three, {
    subject: "A",
    intro: "B",
    discount: 5,
    currency: "USD",
    exchangeRate: "1.085",
    paymentDays: "30 Tage",
  });
  expect(first.exchangeRate).toBe(1.085);
  expect(applyTerms(first, { subject: null, intro: " ", discount: 0, currency: "£" })).toEqual({
    ...three,
    currency: "GBP",
    paymentDays: 30,
  });
});

test("states its limits", () => {
  const full = applyTerms(noTerms, { lines: Array(mostLines).fill(line) });
  expect(faults({ addLines: [line] }, full)).toEqual(["lines: tooManyLines"]);
  expect(faults({ lines: [{ ...line, quantity: 999_999, price: 999_999_999 }] })).toEqual([
    "lines: totalTooLarge",
  ]);
  expect(faults({ currency: "JPY", paymentDays: 366, suppliedFrom: "13/2026" })).toHaveLength(3);
});

const hundredths = (max) => fc.integer({ min: 1, max: max * 100 }).map((n) => n / 100);
const words = fc.stringMatching(/^[a-zä<&"]{1,8}( [A-Z€]{1,5})?$/);
const day = fc
  .date({ min: new Date("2020"), max: new Date("2026"), noInvalidDate: true })
  .map((date) => date.toJSON().slice(0, 10));
const storedLine = fc.record(
  {
    description: words,
    quantity: fc.integer({ min: -2e6, max: 2e6 }).map((n) => n / 1000),
    unit: fc.constantFrom(...Object.keys(units)),
    price: fc.nat(5_000_000),
    rate: fc.constantFrom(19, 7),
    discount: hundredths(100),
  },
  { requiredKeys: ["description", "quantity", "unit", "price", "rate"] },
);
const storedTerms = fc.record(
  {
    lines: fc.array(storedLine, { maxLength: 5 }),
    discount: hundredths(100),
    treatment: fc.constantFrom(...Object.keys(treatments)),
    currency: fc.constantFrom(...currencies),
    exchangeRate: fc.integer({ min: 1e5, max: 9e8 }).map((n) => n / 1e6),
    suppliedFrom: day,
    suppliedUntil: day,
    paymentDays: fc.nat(365),
    cashDiscountPercent: hundredths(20),
    intro: words,
  },
  { requiredKeys: ["lines"] },
);

test("what an editor shows reads back as it was stored, over any earlier terms", () => {
  fc.assert(
    fc.property(storedTerms, storedTerms, (terms, earlier) => {
      expect(applyTerms(earlier, termsInput.parse(typedTerms(terms)))).toEqual(terms);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test("whatever is given is read or named, and what is kept is well formed", () => {
  const typed = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.stringMatching(/^[-\d., %€hTage]{0,9}$/),
    fc.double(),
  );
  const over = (keys) => fc.dictionary(fc.constantFrom(...keys), typed);
  const {
    lines: [lineKeys],
    ...termKeys
  } = typedTerms(three);
  fc.assert(
    fc.property(
      over(Object.keys(termKeys)),
      fc.array(over(Object.keys(lineKeys)), { maxLength: 3 }),
      (given, lines) => {
        const { terms, problems } = readTerms(three, { ...given, lines });
        expect(problems.filter(({ field, message }) => !(field && message.de && message.en))).toEqual([]);
        if (!problems.some(({ code }) => code === "totalTooLarge"))
          expect(applyTerms(noTerms, typedTerms(terms))).toEqual(terms);
      },
    ),
    { seed: 7, numRuns: 300 },
  );
});
