import { type Context, refuse, type StoredValues, sameWords } from "@prokura/core";
import { holders } from "@prokura/db";
import { eq } from "drizzle-orm";
import { nameOf } from "../../incorporation/people";
import { type Details, detailFields, formOfKind, nameFields } from "./details";
import { newcomers } from "./holder-form";
import type { Ownership } from "./ownership";
import { optionOf, type Party } from "./parties";

/** Adds a newcomer or changes an outsider's details. Returns the id by which a holding names them. */
export async function saveHolder(
  { tx, actor }: Context,
  { parties, recordId }: Ownership & { recordId: string },
  chosen: string,
  given: StoredValues,
): Promise<string> {
  const known = parties.find(({ id }) => id === chosen);
  const kind = known?.isFounding ? undefined : (known?.kind ?? newcomers[chosen as keyof typeof newcomers]);
  refuseStrayDetails(kind, given);
  if (!kind) return chosen;

  const details: Details = formOfKind[kind].read(given, known?.details);
  const blank = nameFields[kind].find((name) => !(name in details));
  if (blank)
    refuse("nameNeeded", { de: "Geben Sie den Namen ein.", en: "Enter the name." }, { field: blank });
  refuseDouble(
    parties,
    parties.filter((party) => party !== known && party.kind === kind),
    details,
  );
  if (known) {
    await tx.update(holders).set({ details }).where(eq(holders.id, known.id));
    return known.id;
  }
  const id = crypto.randomUUID();
  await tx.insert(holders).values({ id, companyId: actor.companyId, recordId, kind, details });
  return id;
}

function refuseStrayDetails(kind: Party["kind"] | undefined, given: StoredValues): void {
  const own = kind ? formOfKind[kind].view({}).map(({ path }) => path) : [];
  const stray = Object.keys(detailFields).find(
    (name) => !own.includes(name) && String(given[name] ?? "") !== "",
  );
  if (!stray) return;
  const message = {
    de: "Das passt nicht zum gewählten Inhaber. Lassen Sie es leer, oder wählen Sie eine weitere Person oder Gesellschaft. Angaben aus der Gründung werden übernommen.",
    en: "This does not go with the chosen holder. Leave it empty, or choose a further person or entity. Details from the incorporation are carried over.",
  };
  refuse("detailDoesNotApply", message, { field: stray });
}

const spelling = new Intl.Collator("de-u-co-phonebk", { sensitivity: "base", ignorePunctuation: true });

/** Whatever the accents and middle names: "Lukasz Mueller" may be Łukasz Jan Müller. */
function mayBeOne(one: Details, other: Details): boolean {
  const [name = "", otherName = ""] = [one, other].map((who) =>
    nameOf({ ...who, firstName: who.firstName?.split(" ")[0] }),
  );
  return sameWords(name, otherName) || spelling.compare(name, otherName) === 0;
}

/** One person entered twice would have their stakes counted apart, and two must not be taken for one. */
function refuseDouble(parties: Party[], others: Party[], details: Details): void {
  const isToldApart = ({ details: { birthDate } }: Party): boolean =>
    Boolean(birthDate && details.birthDate && birthDate !== details.birthDate);
  const doubles = others.filter((other) => mayBeOne(other.details, details) && !isToldApart(other));
  const name = doubles[0]?.name;
  if (!name) return;
  const otherwise = details.entityName
    ? {
        de: "Ist es eine andere Gesellschaft, ergänzen Sie den Namen um ihren Sitz.",
        en: "If this is another entity, add its seat to the name.",
      }
    : {
        de: "Ist es jemand anderes, geben Sie bei beiden das Geburtsdatum an.",
        en: "If this is someone else, give the date of birth of both.",
      };
  refuse(
    "namesake",
    {
      de: `${name} steht schon zur Wahl. Wählen Sie diesen Eintrag, damit die Anteile zusammenzählen. ${otherwise.de}`,
      en: `${name} is already listed. Choose that entry, so that the stakes add up. ${otherwise.en}`,
    },
    {
      field: "holder",
      choices: doubles.map((one) => optionOf(parties, one)).map(({ value, label }) => ({ value, label })),
    },
  );
}
