import { type Day, fold, type Note } from "@prokura/core";
import { isMinor, nameOf } from "../../incorporation/people";
import { poBoxRule } from "../../incorporation/rules/company";
import { isCompany } from "../particulars";
import type { Owner, Trade } from "../sections";

export function* ownerRules(answers: Trade, today: Day): Generator<Note> {
  const { basics, owners } = answers;
  if (basics.legalForm === "soleTrader" && owners.length > 1) {
    yield {
      code: "severalOwners",
      level: "blocks",
      at: "owners",
      fixes: ["basics.legalForm"],
      message: {
        de: `Ein Einzelunternehmen hat einen Inhaber, hier stehen ${owners.length}. Entfernen Sie die übrigen. Gemeinsam wären Sie eine GbR, für die jeder ein eigenes Formular abgibt.`,
        en: `A sole trader is one person, but ${owners.length} are listed. Remove the others. Together you would be a partnership (GbR), for which each hands in a form of their own.`,
      },
    };
  }
  const seen = new Set<string>();
  for (const owner of owners) {
    const [at, name] = [`owners.${owner.id}`, nameOf(owner)];
    if (isMinor(owner, today)) yield minorNote(owner, isCompany(answers));
    yield* poBoxRule(owner.street, `${at}.street`);
    yield* residenceRules(owner);

    const identity = fold(`${name} ${owner.birthDate}`);
    if (owner.birthDate && seen.has(identity)) {
      yield {
        code: "personTwice",
        level: "blocks",
        at: `${at}.firstName`,
        message: {
          de: `${name} ist zweimal genannt. Entfernen Sie einen der Einträge.`,
          en: `${name} is named twice. Remove one of the entries.`,
        },
      };
    }
    seen.add(identity);
  }
}

function minorNote(owner: Owner, isDirector: boolean): Note {
  const [at, name] = [`owners.${owner.id}.birthDate`, nameOf(owner)];
  return isDirector
    ? {
        code: "directorIsMinor",
        level: "blocks",
        at,
        message: {
          de: `${name} ist noch nicht 18 und kann nicht Geschäftsführer sein (§ 6 GmbHG). Prüfen Sie das Geburtsdatum.`,
          en: `${name} is not yet 18 and cannot be a director (§ 6 GmbHG). Check the date of birth.`,
        },
      }
    : {
        code: "ownerIsMinor",
        level: "warns",
        at,
        message: {
          de: `${name} ist noch nicht 18 und braucht die Ermächtigung der Eltern und die Genehmigung des Familiengerichts (§ 112 BGB).`,
          en: `${name} is not yet 18 and needs their parents' authority and the family court's approval (§ 112 BGB).`,
        },
      };
}

function* residenceRules(owner: Owner): Generator<Note> {
  const { id, residenceTitle, titleRestrictsWork, country } = owner;
  const name = nameOf(owner);
  const livesHere = owner.city !== undefined && country === "DE";
  if (residenceTitle === "notYet" || (residenceTitle === "notNeeded" && livesHere)) {
    yield {
      code: "noResidenceTitle",
      level: "warns",
      at: `owners.${id}.residenceTitle`,
      message: {
        de: `Um in Deutschland selbstständig zu arbeiten, braucht ${name} in der Regel einen Aufenthaltstitel, der das erlaubt (§§ 4a, 21 AufenthG). Fragen Sie vor dem Beginn die Ausländerbehörde.`,
        en: `To be self-employed in Germany, ${name} as a rule needs a residence title that allows it (§§ 4a, 21 AufenthG). Ask the immigration office before you start.`,
      },
    };
  }
  if (titleRestrictsWork) {
    yield {
      code: "titleRestricted",
      level: "warns",
      at: `owners.${id}.titleRestrictsWork`,
      message: {
        de: `Prüfen Sie, ob die Auflage ${name} diese selbstständige Tätigkeit erlaubt. Ändern kann sie nur die Ausländerbehörde.`,
        en: `Check that the condition allows ${name} this self-employment. Only the immigration office can change it.`,
      },
    };
  }
}
