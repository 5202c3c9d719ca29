import { beneficialOwners, controllersIn, interestsIn, type Structure } from "./beneficial-owners";
import { exceeds, type Fraction, fraction, nothing, product, sum } from "./fractions";

/** Regulation (EU) 2024/1624 as it is expected to apply. Not verified, so it warns and never decides. */
export const expectedOwnershipLaw = { from: "2027-07-10", owningFrom: fraction(1, 4) } as const;

/** Who is no beneficial owner today and would become one: with exactly 25 %, or by multiplying along chains. */
export function expectedAdditions(structure: Structure): string[] {
  const credited = interestsIn(structure.shareholders, controllersIn(structure));
  const parts = [...credited.map(({ person, total }) => [person, total] as const), ...multiplied(structure)];
  const qualifying = parts.filter(([, part]) => !exceeds(expectedOwnershipLaw.owningFrom, part));
  const today = beneficialOwners(structure).owners.map(({ person }) => person);
  return [...new Set(qualifying.map(([person]) => person))].filter((person) => !today.includes(person));
}

/** Level by level. No chain without a circle is longer than the number of entities. */
function multiplied({ shareholders, entities }: Structure): Map<string, Fraction> {
  const people = new Map<string, Fraction>();
  let level = shareholders;
  for (let depth = 0; depth <= entities.size && level.length > 0; depth++) {
    const passedOn = new Map<string, Fraction>();
    for (const { holder, kind, part } of level) {
      const totals = kind === "person" ? people : passedOn;
      totals.set(holder, sum([totals.get(holder) ?? nothing, part]));
    }
    level = [...passedOn].flatMap(([entity, held]) =>
      (entities.get(entity) ?? []).map((stake) => ({ ...stake, part: product(held, stake.part) })),
    );
  }
  return people;
}
