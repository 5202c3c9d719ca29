import { type Day, eachLocale, listOf, type Text } from "@prokura/core";
import { beneficialOwners, type Finding, type Interest, type Structure } from "../../law/beneficial-owners";
import { expectedAdditions } from "../../law/beneficial-owners-outlook";
import { type Fraction, remainder } from "../../law/fractions";
import { lawfulPercent } from "../../law/percentages";
import { personFields } from "./details";
import { holdingsIn, type Ownership, structureOf } from "./ownership";
import { type Party, titleOf } from "./parties";
import { formatStake, storedStake } from "./stake";

/** One person as § 19 (1) GwG wants them reported. */
export interface ReportedOwner {
  name: string;
  birthDate?: Day;
  city?: string;
  country?: string;
  nationalities?: string[];
  interest: Text;
  /** Of the capital. A director who is reported as such has none. */
  extent?: string;
}

export interface Owners {
  outcome: Finding["outcome"];
  owners: ReportedOwner[];
  missing: Text[];
  mayHideOwner?: true;
  /** Who would be added under the rule that is expected. */
  expectedAdditions: string[];
  /** With the ids that the writes take. Absent where all shareholders are people. */
  entities?: { id: string; name: string; holders: { id: string; name: Text; stake: string }[] }[];
  people?: { id: string; name: Text }[];
}

const asDirector = {
  de: "Gesetzliche Vertretung (Geschäftsführung)",
  en: "Legal representative (managing director)",
};

export function findOwners(ownership: Ownership): Owners {
  const { answers, parties } = ownership;
  const structure = structureOf(ownership);
  const { outcome, owners, open, mayHideOwner } = beneficialOwners(structure);
  const directors = answers.directors.map(({ id, shareholder }) =>
    shareholder === "other" ? String(id) : shareholder,
  );
  const among = (ids: unknown[]): Party[] => parties.filter(({ id }) => ids.includes(id));
  const standsIn = outcome === "noneExists" || outcome === "noneIdentified";
  const reported = among(standsIn ? directors : owners.map(({ person }) => person));
  return {
    outcome,
    owners: reported.map((party) =>
      reportedAs(
        ownership,
        party,
        owners.find(({ person }) => person === party.id),
      ),
    ),
    missing: [
      ...missingStakes(ownership, structure, open),
      ...reported.flatMap(missingDetails),
      ...(standsIn && reported.length === 0 ? [noDirectors] : []),
    ],
    ...(mayHideOwner && { mayHideOwner }),
    expectedAdditions: among(expectedAdditions(structure)).map(({ name }) => name),
    ...(ownership.entities.length > 0 && entered(ownership)),
  };
}

const noDirectors = {
  de: "Die Geschäftsführung ist noch nicht benannt.",
  en: "The directors have not been named yet.",
};

function reportedAs(ownership: Ownership, { name, details }: Party, interest?: Interest): ReportedOwner {
  const { birthDate, city, country, nationalities } = details;
  const person = { name, birthDate, city, country, nationalities };
  if (!interest) return { ...person, interest: asDirector };
  const ways = interest.stakes.map(({ holder, kind, part }) => {
    const { de, en } = titleOf(ownership.parties, holder);
    return kind === "person"
      ? { de: `${percent(part)} unmittelbar`, en: `${percent(part)} directly` }
      : { de: `${percent(part)} mittelbar über ${de}`, en: `${percent(part)} indirectly through ${en}` };
  });
  const { de, en } = listOf(ways);
  return {
    ...person,
    interest: { de: `Kapitalanteile: ${de}`, en: `Share of the capital: ${en}` },
    extent: percent(interest.total),
  };
}

/** As in the shareholder list, which the register compares it with. */
function percent({ numerator, denominator }: Fraction): string {
  return `${lawfulPercent(Number(numerator), Number(denominator))} %`;
}

function* missingStakes(
  { parties }: Ownership,
  { shareholders, entities }: Structure,
  open: string[],
): Generator<Text> {
  if (remainder(shareholders.map(({ part }) => part)).numerator !== 0n) {
    yield {
      de: "Die Anteile der Gesellschafter ergeben noch nicht das Stammkapital.",
      en: "The shareholders' shares do not add up to the capital yet.",
    };
  }
  for (const entity of open) {
    const rest = remainder((entities.get(entity) ?? []).map(({ part }) => part));
    if (rest.numerator === 0n) continue;
    const { de, en } = titleOf(parties, entity);
    yield {
      de: `Noch offen: wem ${formatStake(rest)} von ${de} gehören.`,
      en: `Still open: who owns ${formatStake(rest)} of ${en}.`,
    };
  }
}

function missingDetails({ name, details }: Party): Text[] {
  const labels = Object.entries(personFields).flatMap(([key, { label }]) => (key in details ? [] : label));
  if (labels.length === 0) return [];
  const { de, en } = eachLocale((locale) => labels.map((label) => label[locale]).join(", "));
  return [{ de: `Von ${name} fehlt noch: ${de}.`, en: `Still missing for ${name}: ${en}.` }];
}

function entered({ parties, entities, holdings }: Ownership): Pick<Owners, "entities" | "people"> {
  return {
    entities: entities.map(({ id, name }) => ({
      id,
      name,
      holders: holdingsIn(holdings, id).map(({ holder, stake }) => ({
        id: holder,
        name: titleOf(parties, holder),
        stake: formatStake(storedStake(stake)),
      })),
    })),
    people: parties
      .filter(({ kind }) => kind === "person")
      .map(({ id }) => ({ id, name: titleOf(parties, id) })),
  };
}
