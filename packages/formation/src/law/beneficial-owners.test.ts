import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { beneficialOwners, type Stake, type Structure } from "./beneficial-owners";
import { expectedAdditions } from "./beneficial-owners-outlook";
import { fraction } from "./fractions";

type Percents = Record<string, number>;

/** Entities are written in capitals. */
function stakes(percents: Percents): Stake[] {
  return Object.entries(percents).map(([holder, percent]) => ({
    holder,
    kind:
      holder === "dispersed" || holder === "untraceable"
        ? holder
        : /^[A-Z]/.test(holder)
          ? "entity"
          : "person",
    part: fraction(Math.round(percent * 1000), 100_000),
  }));
}

const structure = (shareholders: Percents, entities: Record<string, Percents> = {}): Structure => ({
  shareholders: stakes(shareholders),
  entities: new Map(Object.entries(entities).map(([entity, holders]) => [entity, stakes(holders)])),
});

function found(given: Structure): [string, Percents] {
  const { outcome, owners } = beneficialOwners(given);
  const percents = owners.map(({ person, total }) => [
    person,
    Number(total.numerator * 100n) / Number(total.denominator),
  ]);
  return [outcome, Object.fromEntries(percents)];
}

it.each<[string, Percents, Record<string, Percents>, string, Percents]>([
  ["exactly a quarter is not enough", { a: 25, b: 25, c: 25, d: 25 }, {}, "noneExists", {}],
  ["one euro more is", { a: 25.004, b: 25, c: 25, d: 24.996 }, {}, "found", { a: 25.004 }],
  ["a controller gets the whole stake", { H: 30, a: 70 }, { H: { b: 50.01 } }, "found", { a: 70, b: 30 }],
  ["a minority gets none of it", { H: 100 }, { H: { a: 51, b: 49 } }, "found", { a: 100 }],
  ["50/50 has no controller", { H: 100 }, { H: { a: 50, b: 50 } }, "noneExists", {}],
  [
    "direct and controlled stakes add up",
    { a: 10, H: 10, K: 10, b: 70 },
    { H: { a: 60 }, K: { a: 60 } },
    "found",
    { a: 30, b: 70 },
  ],
  [
    "control can be reached by adding",
    { H: 100 },
    { H: { a: 30, K: 30, b: 40 }, K: { a: 51 } },
    "found",
    { a: 100 },
  ],
  ["an entity's majority is nobody's", { H: 100 }, { H: { K: 60 }, K: { a: 50, b: 50 } }, "noneExists", {}],
  ["a circle controls nothing", { H: 100 }, { H: { K: 60, a: 40 }, K: { H: 60, a: 40 } }, "noneExists", {}],
  ["unknown owners leave it open", { H: 10, a: 90 }, {}, "incomplete", { a: 90 }],
  ["so does the other half", { H: 100 }, { H: { a: 50 } }, "incomplete", {}],
  ["so does an unknown entity further up", { H: 100 }, { H: { K: 30, a: 30, b: 40 } }, "incomplete", {}],
  ["so does unallotted capital", { a: 20 }, {}, "incomplete", {}],
  [
    "a rest too small to matter does not",
    { H: 100 },
    { H: { a: 33.33, b: 33.33, c: 33.33 } },
    "noneExists",
    {},
  ],
  ["free float has no owner", { H: 100 }, { H: { dispersed: 100 } }, "noneExists", {}],
  [
    "an untraceable majority may have one",
    { H: 100 },
    { H: { K: 60 }, K: { untraceable: 100 } },
    "noneIdentified",
    {},
  ],
  [
    "an untraceable minority has none",
    { H: 100 },
    { H: { untraceable: 10, dispersed: 90 } },
    "noneExists",
    {},
  ],
])("%s", (_, shareholders, entities, outcome, owners) => {
  expect(found(structure(shareholders, entities))).toEqual([outcome, owners]);
});

it("multiplies nothing along a long chain", () => {
  const chain = Array.from({ length: 300 }, (_, n) => [`H${n}`, { [n < 299 ? `H${n + 1}` : "a"]: 51 }]);
  expect(found(structure({ H0: 26, dispersed: 74 }, Object.fromEntries(chain)))).toEqual([
    "found",
    { a: 26 },
  ]);
});

it("asks only about entities that can change the answer", () => {
  const given = structure({ H: 50, K: 50 }, { H: { a: 60, L: 40 }, K: { M: 100 } });
  expect(beneficialOwners(given).open).toEqual(["K", "M"]);
});

it("warns of those whom the expected rule would add", () => {
  expect(expectedAdditions(structure({ a: 25, b: 75 }))).toEqual(["a"]);
  expect(expectedAdditions(structure({ H: 70, c: 30 }, { H: { a: 60, b: 40 } }))).toEqual(["b"]);
  expect(expectedAdditions(structure({ H: 60, c: 40 }, { H: { a: 60, b: 40 } }))).toEqual([]);
});

describe("any structure, circles included", () => {
  const [people, companies] = [
    ["a", "b", "c"],
    ["H", "K", "L"],
  ];
  const split = fc
    .array(fc.constantFrom(...people, ...companies), { minLength: 4, maxLength: 4 })
    .chain((among) => fc.array(fc.constantFrom(...among), { minLength: 10, maxLength: 10 }));
  /** Who holds each tenth of the company, and of H, K and L. */
  const tenths = fc.tuple(split, split, split, split);
  const percents = (holders: string[]): Percents =>
    Object.fromEntries(holders.map((one) => [one, 10 * holders.filter((other) => other === one).length]));
  const built = ([own, ...above]: string[][]): Structure =>
    structure(
      percents(own),
      Object.fromEntries(above.map((holders, n) => [companies[n], percents(holders)])),
    );
  const seeded = { seed: 1, numRuns: 400 };

  it("agrees with asking, person by person, what they control", () => {
    fc.assert(
      fc.property(tenths, ([own, ...above]) => {
        const held = (person: string, holders: string[], below: string[]): number =>
          holders.filter(
            (one) =>
              one === person ||
              (companies.includes(one) &&
                !below.includes(one) &&
                held(person, above[companies.indexOf(one)], [...below, one]) > 5),
          ).length;
        const expected = people
          .map((one) => [one, 10 * held(one, own, [])])
          .filter(([, percent]) => percent > 25);
        expect(found(built([own, ...above]))).toEqual([
          expected.length > 0 ? "found" : "noneExists",
          Object.fromEntries(expected),
        ]);
      }),
      seeded,
    );
  });

  it("says of a part of the truth either that it is incomplete, or what the whole truth says", () => {
    const known = fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(tenths, known, ([own, ...above], counts) => {
        const truth = found(built([own, ...above]));
        const partly = found(built([own, ...above.map((holders, n) => holders.slice(0, counts[n]))]));
        if (partly[0] !== "incomplete") expect(partly).toEqual(truth);
        for (const [person, percent] of Object.entries(partly[1]))
          expect(truth[1][person]).toBeGreaterThanOrEqual(percent);
      }),
      seeded,
    );
  });

  it("never warns of someone who is reported already", () => {
    fc.assert(
      fc.property(tenths, (all) => {
        const [, owners] = found(built(all));
        expect(expectedAdditions(built(all)).filter((person) => person in owners)).toEqual([]);
      }),
      seeded,
    );
  });
});
