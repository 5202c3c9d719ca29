import { localize, sum } from "@prokura/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  evaluateTyped,
  intricateGmbh,
  lukasz,
  soleGmbhByVideo,
  twoFounderUg,
} from "../incorporation/fixtures";
import { inKindPart } from "../incorporation/shares";
import { depositsOf, depositsReport } from "./deposits";

const depositsFor = (typed, changes = {}) => depositsOf(evaluateTyped(typed, changes).answers);

it("asks each founder of a UG for all of their share", () => {
  expect(depositsFor(twoFounderUg)).toMatchObject([
    { dueCents: 60_000, owedCents: 0, reference: "Stammeinlage Anteil Nr. 1 Łukasz Wiśniewski" },
    { dueCents: 40_000, owedCents: 0, reference: "Stammeinlage Anteil Nr. 2 Şebnem Öztürk-Böhm" },
  ]);
});

it("halves an odd share to the cent, and says what stays owed", () => {
  const report = localize(depositsReport(depositsFor(soleGmbhByVideo, { "capital.amount": 25_001 })), "en");
  expect(report.rows.map(({ value }) => value)).toEqual(["12.500,50\u00a0€", "12.500,50\u00a0€"]);
  expect(report.remarks).toEqual(["12.500,50\u00a0€ stays owed until the company calls for it."]);
});

it("asks no cash for what is contributed in kind", () => {
  const { answers } = evaluateTyped(intricateGmbh);
  const deposits = depositsOf(answers);
  const cash = sum(deposits.map(({ dueCents, owedCents }) => dueCents + owedCents));
  expect(cash + sum(answers.shareholders.map(inKindPart))).toBe(answers.capital.amount);
  expect(deposits.some(({ asset }) => asset)).toBe(true);
});

it("keeps a reference within what a transfer carries", () => {
  const long = {
    "shareholders.1.firstName": "Anna".repeat(24),
    "shareholders.1.lastName": "Berg".repeat(24),
  };
  expect(depositsFor(twoFounderUg, long)[0].reference).toHaveLength(140);
});

it("splits any capital into whole cents that are due or owed", () => {
  const shares = fc.array(fc.integer({ min: 1, max: 1_000_000 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(shares, fc.constantFrom("full", "half"), (nominals, payIn) => {
      const deposits = depositsFor({
        ...soleGmbhByVideo,
        capital: { amount: sum(nominals), payIn, inKind: false },
        shareholders: nominals.map((nominal) => ({ ...lukasz, nominal })),
      });
      expect(deposits.map(({ dueCents }) => dueCents)).toEqual(
        nominals.map((euros) => euros * (payIn === "half" ? 50 : 100)),
      );
      expect(sum(deposits.map(({ dueCents, owedCents }) => dueCents + owedCents))).toBe(sum(nominals) * 100);
    }),
    { seed: 5 },
  );
});
