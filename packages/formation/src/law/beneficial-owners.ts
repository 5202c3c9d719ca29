import { exceeds, type Fraction, fraction, nothing, remainder, sum } from "./fractions";

/** GwG as of 2027-01-02. Exactly this much is not enough for either. */
export const ownershipLaw = {
  /** § 3 (2) sentence 1. */
  owningAbove: fraction(1, 4),
  /** § 3 (2) sentences 2 to 4, with § 290 (2) no. 1 HGB. */
  controllingAbove: fraction(1, 2),
} as const;

export interface Stake {
  /** The same id is the same person or entity, wherever it appears. */
  holder: string;
  /** `dispersed`: known to give nobody influence. `untraceable`: asked after, and not found out. */
  kind: "person" | "entity" | "dispersed" | "untraceable";
  part: Fraction;
}

/** Where the stakes in an entity fall short of the whole, the rest has not been named yet. */
export interface Structure {
  shareholders: readonly Stake[];
  entities: ReadonlyMap<string, readonly Stake[]>;
}

export interface Interest {
  person: string;
  total: Fraction;
  /** Their own stake in the company, and those of the shareholders that they control. */
  stakes: Stake[];
}

export interface Finding {
  /** With `noneExists` and `noneIdentified`, the directors are reported (§ 3 (2) sentence 5, § 19 (3)). */
  outcome: "found" | "incomplete" | "noneExists" | "noneIdentified";
  /** While it is incomplete: those who qualify already. */
  owners: Interest[];
  /** The entities of which it is not yet known whether anyone controls them. */
  open: string[];
  /** Whether someone more may stand behind a stake that could not be traced. */
  mayHideOwner: boolean;
}

/** The person who controls each entity that has one. */
type Controllers = ReadonlyMap<string, string>;

export function beneficialOwners(structure: Structure): Finding {
  const { shareholders } = structure;
  const controllers = controllersIn(structure);
  const interests = interestsIn(shareholders, controllers);
  const owners = interests.filter(({ total }) => exceeds(total, ownershipLaw.owningAbove));

  const undecided = undecidedIn(structure, controllers, false);
  const open = reachedThrough(undecided, structure);
  const untraced = unknownPart(shareholders, undecidedIn(structure, controllers, true), true);
  const others = interests.filter((interest) => !owners.includes(interest));
  const mayHideOwner = couldExceed(ownershipLaw.owningAbove, others, untraced);

  const isIncomplete = open.length > 0 || remainder(shareholders.map(({ part }) => part)).numerator !== 0n;
  if (isIncomplete) return { outcome: "incomplete", owners, open, mayHideOwner: false };
  const fallback = mayHideOwner ? "noneIdentified" : "noneExists";
  return { outcome: owners.length > 0 ? "found" : fallback, owners, open, mayHideOwner };
}

/** Control spreads from people downwards until nothing changes, so a circle of entities controls nothing. */
export function controllersIn({ entities }: Structure): Controllers {
  const controllers = new Map<string, string>();
  for (let known = -1; known < controllers.size; ) {
    known = controllers.size;
    for (const [entity, stakes] of entities) {
      if (controllers.has(entity)) continue;
      const majority = interestsIn(stakes, controllers).find(({ total }) =>
        exceeds(total, ownershipLaw.controllingAbove),
      );
      if (majority) controllers.set(entity, majority.person);
    }
  }
  return controllers;
}

/** Whoever controls an entity is credited with its whole stake. Nothing is multiplied. */
export function interestsIn(stakes: readonly Stake[], controllers: Controllers): Interest[] {
  const byPerson = new Map<string, Stake[]>();
  for (const stake of stakes) {
    const person = stake.kind === "person" ? stake.holder : controllers.get(stake.holder);
    if (person) byPerson.set(person, [...(byPerson.get(person) ?? []), stake]);
  }
  return [...byPerson].map(([person, own]) => ({
    person,
    total: sum(own.map(({ part }) => part)),
    stakes: own,
  }));
}

/** The entities in which what is unknown could still give someone control. */
function undecidedIn(structure: Structure, controllers: Controllers, withUntraceable: boolean): Set<string> {
  const { shareholders, entities } = structure;
  const named = [shareholders, ...entities.values()].flat().filter(({ kind }) => kind === "entity");
  const undecided = new Set<string>();
  for (let known = -1; known < undecided.size; ) {
    known = undecided.size;
    for (const { holder } of named) {
      if (controllers.has(holder) || undecided.has(holder)) continue;
      const stakes = entities.get(holder) ?? [];
      const unknown = unknownPart(stakes, undecided, withUntraceable);
      if (couldExceed(ownershipLaw.controllingAbove, interestsIn(stakes, controllers), unknown))
        undecided.add(holder);
    }
  }
  return undecided;
}

function unknownPart(stakes: readonly Stake[], undecided: Set<string>, withUntraceable: boolean): Fraction {
  const known = stakes.filter(
    ({ holder, kind }) => !undecided.has(holder) && !(withUntraceable && kind === "untraceable"),
  );
  return remainder(known.map(({ part }) => part));
}

/** What is unknown may all belong to one of these people, or to someone else. */
function couldExceed(threshold: Fraction, interests: Interest[], unknown: Fraction): boolean {
  return [nothing, ...interests.map(({ total }) => total)].some((held) =>
    exceeds(sum([held, unknown]), threshold),
  );
}

/** Nobody is asked about an entity above one whose control is settled. */
function reachedThrough(undecided: Set<string>, { shareholders, entities }: Structure): string[] {
  const among = (stakes: readonly Stake[] = []): string[] =>
    stakes.map(({ holder }) => holder).filter((holder) => undecided.has(holder));
  const reached = new Set(among(shareholders));
  for (const entity of reached) for (const above of among(entities.get(entity))) reached.add(above);
  return [...reached];
}
