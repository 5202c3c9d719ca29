import { isRefusal, sum } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cancellationOf } from "../invoices/issuing/correction-paper";
import { creditOf } from "../invoices/issuing/credit-paper";
import { inEuros, totalsOf } from "../paper";
import { balancesOf, paperFor, Sheet, viewOf } from "./fixtures";
import { postCancellation, postCredit, postReduction } from "./rules";
import { totalOf } from "./shares";

const seeded = { seed: 7, numRuns: 300 };
const prices = fc.array(fc.tuple(fc.integer({ min: 100, max: 1e7 }), fc.constantFrom(19, 7)), {
  minLength: 1,
  maxLength: 4,
});
const day = fc.integer({ min: 1, max: 9 }).map((month) => `2027-0${month}-15`);
const circumstances = fc.record({
  treatment: fc.constantFrom("domestic", "domestic", "smallBusiness", "euService", "euGoods", "export"),
  exchangeRate: fc.constantFrom(undefined, 1.0856, 0.8431, 11.2935),
  suppliedFrom: day,
});
const steps = fc.array(
  fc.record({
    act: fc.constantFrom("pay", "pay", "cashDiscounts", "badDebts", "credit"),
    percent: fc.integer({ min: 1, max: 100 }),
    rate: fc.constantFrom(undefined, 19, 7),
    day,
  }),
  { maxLength: 6 },
);
const overall = (postings, view) => viewOf(postings, view, { byMonth: false });

function take(sheet: Sheet, { act, percent, rate, day }) {
  const { item, paper, open } = sheet;
  const original = Math.trunc((open * percent) / 100);
  if (act === "pay" && original)
    sheet.pay(day, original, inEuros(original, paper.exchangeRate && paper.exchangeRate * 1.03));
  else if (act !== "credit" && original > 0)
    sheet.post(postReduction(item, { account: act, day, original }), day);
  else if (act === "credit") {
    try {
      const credit = creditOf({ original: paper, earlier: [], left: item.billed }, { percent, rate }, day);
      sheet.post(postCredit(item, credit, item.billed), day);
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
}

test("every entry balances, and once all is settled no cent is left and Soll and Ist agree", () => {
  fc.assert(
    fc.property(prices, circumstances, steps, (prices, circumstances, steps) => {
      const sheet = new Sheet(paperFor(prices, circumstances));
      for (const step of steps) take(sheet, step);
      if (sheet.open) take(sheet, { act: "pay", percent: 100, rate: undefined, day: "2027-10-01" });
      const postings = sheet.entries.flat();
      for (const entry of sheet.entries) expect(totalOf(entry)).toEqual({ amount: 0, original: 0 });
      expect(
        postings.every(({ amount, original }) => Number.isInteger(amount) && Number.isInteger(original)),
      ).toBe(true);
      expect(sheet.item.open).toEqual([]);
      expect(sheet.item.billed.filter(({ original }) => original < 0)).toEqual([]);
      expect(overall(postings, "istOn")).toEqual(overall(postings, "sollOn"));
      expect(sum(Object.values(overall(postings, "cashOn")))).toBe(balancesOf(postings).moneyInTransit ?? 0);
    }),
    seeded,
  );
});

test("a cancellation and its refund net to nothing, on paper and in every view", () => {
  fc.assert(
    fc.property(
      prices,
      circumstances,
      day,
      day,
      fc.boolean(),
      (prices, circumstances, paidOn, cancelledOn, isPaid) => {
        const sheet = new Sheet(paperFor(prices, { ...circumstances, discount: 2.5 }));
        const { amount, original } = totalOf(sheet.item.open);
        if (isPaid) sheet.pay(paidOn, original, amount);
        sheet.post(postCancellation(sheet.entries[0], sheet.paper.issuedOn, cancelledOn), cancelledOn);
        if (isPaid) sheet.pay(cancelledOn, -original, -amount);
        const postings = sheet.entries.flat();
        const views = ["sollOn", "istOn", "cashOn"].map((view) => overall(postings, view));
        expect([balancesOf(postings), ...views]).toEqual([{}, {}, {}, {}]);
        const cancellation = cancellationOf(sheet.paper, cancelledOn);
        expect(cancellation.totals).toEqual(totalsOf(cancellation));
      },
    ),
    seeded,
  );
});

test("deposits and their final invoice come to one invoice, but for each paper's own rounding of tax", () => {
  const percents = fc.array(fc.integer({ min: 1, max: 33 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(prices, circumstances, percents, day, (prices, { treatment }, percents, paidOn) => {
      const deposits = percents.map((percent) => {
        const parts = prices.map(([price, rate]) => [Math.floor((price * percent) / 100), rate]);
        return new Sheet(paperFor(parts, { treatment, kind: "deposit" })).pay(paidOn);
      });
      const deducted = deposits.map(({ paper }) => ({ ...paper, rates: paper.totals.rates }));
      const paper = paperFor(prices, { treatment, kind: "final", deposits: deducted });
      const sheets = [
        ...deposits,
        new Sheet(
          paper,
          deposits.map(({ item }) => item),
        ).pay(paidOn),
      ];
      const postings = sheets.flatMap(({ entries }) => entries.flat());
      const whole = paperFor(prices, { treatment }).totals;
      const tax = sum(sheets.map(({ paper }) => paper.totals.tax));
      expect(Math.abs(tax - whole.tax)).toBeLessThanOrEqual(sheets.length + 1);
      expect(balancesOf(postings)).toEqual({
        sales: -whole.net,
        outputVat: -tax || undefined,
        moneyInTransit: whole.net + tax,
      });
      expect(sum(Object.values(overall(postings, "sollOn")))).toBe(whole.net + tax);
      expect(overall(postings, "istOn")).toEqual(overall(postings, "sollOn"));
    }),
    seeded,
  );
});
