import { camtStatement, csvStatement, mt940Statement } from "@prokura/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { newBusiness } from "../invoices/support";
import { useApp } from "../runner/support";
import { importing } from "./imports-support";

const app = useApp();

// Few days, amounts and parties, so that equal payments and lookalikes are the rule.
const payment = fc.record({
  date: fc.integer({ min: 2, max: 7 }).map((day) => `2026-11-0${day}`),
  amount: fc.constantFrom(-380, -380, -4900, 380),
  party: fc.constantFrom("Café Morgenrot", "Bäckerei Größl & Töchter Handelsgesellschaft mbH", "Ida Sommer"),
  memo: fc.constantFrom(
    "Kartenzahlung",
    "Rechnung 17 für Büromaterial; Lieferung frei Haus, zahlbar sofort",
    "Rechnung 18",
  ),
});
const history = fc
  .array(payment, { minLength: 12, maxLength: 30 })
  .map((payments) => payments.toSorted((one, other) => one.date.localeCompare(other.date)));

/** An export begins with a day, and ends whenever it was made. */
const slice = fc.record({
  from: fc.nat(29),
  length: fc.integer({ min: 1, max: 20 }),
  write: fc.constantFrom(csvStatement, camtStatement, mt940Statement),
});

const identities = (payments) =>
  payments.map(({ date, amount, party, memo }) => [date, amount, party[0], memo.match(/\d+/)].join()).sort();

it("holds each payment once, whichever slices come in whichever order and format", async () => {
  const property = fc.asyncProperty(
    history,
    fc.array(slice, { minLength: 3, maxLength: 6 }),
    async (payments, slices) => {
      const business = await newBusiness(app);
      const bank = importing(app, business);
      const seen = new Set();
      for (const { from, length, write } of slices) {
        const start = payments.findIndex(({ date }) => date === payments[from % payments.length].date);
        const part = payments.slice(start, start + length);
        const before = seen.size;
        for (const one of part) seen.add(one);
        expect((await bank.importFile(write(part))).added).toBe(seen.size - before);
      }
      const stored = (await business.rows("transactions")).map((row) => ({
        ...row,
        date: row.booked_on,
        amount: Number(row.amount),
      }));
      expect(identities(stored)).toEqual(identities([...seen]));
    },
  );
  await fc.assert(property, { seed: Number(process.env.SPREAD_SEED ?? 8), numRuns: 12, endOnFailure: true });
}, 120_000);
