import {
  type Choice,
  eachLocale,
  type Field,
  type FieldDeclaration,
  fold,
  refuse,
  type Surroundings,
  type Text,
  typedText,
  verbatim,
} from "@prokura/core";
import { isTaxId } from "./federal-numbers";
import { faultOf, refuseNumber } from "./kinds";
import { type Land, laender, landOfPostcode } from "./laender";
import { everyLand, landOfOffice, localSteuernummer } from "./steuernummer";
import { isAtKnownOffice } from "./steuernummer-check";
import { isGroupedLikeSteuernummer, readingsOf } from "./steuernummer-readings";
import { digitsIn, type TypedNumber, typedNumber } from "./typed-number";

interface Declaration extends FieldDeclaration<string> {
  /** Answers that suggest its Land: a tax office's number, a postcode or a Land's code. The first that does counts. */
  placedBy?: readonly string[];
}

/** Stored in its 13 digits and shown in its local form. */
export function steuernummer({
  placedBy = ["taxOfficeNumber", "postcode"],
  ...declaration
}: Declaration): Field<string> {
  return {
    cues: ["steuernummer", "stnr", "tax number"],
    ...declaration,
    control: "text",
    schema: { type: "string" },
    show: (number) => verbatim(localSteuernummer(number)),
    // The local form alone could not be read back.
    edit: (number) => withLand(number).de,
    find(sentence) {
      const digits = digitsIn(sentence, 10, 13);
      const { land } = takeLand(sentence);
      return digits && land ? `${digits} (${laender[land].de})` : digits;
    },
    read: (given, around) => read(given, placedBy.map((name) => landOf(around, name)).find(Boolean)),
  };
}

function read(given: unknown, suggested: Land | undefined): string {
  const { land: named, rest } = takeLand(typedText(given));
  const typed = typedNumber(rest);
  // A JSON number has lost the 0 that it may have begun with.
  const padded = typeof given === "number" && typed.compact.length === 10 ? [typedNumber(`0${given}`)] : [];
  const readings = [typed, ...padded].flatMap(readingsOf);
  if (readings.length === 0) refuseNumber(typed, "steuernummer", "notASteuernummer", faultIn(typed));

  const land = named ?? (typed.compact.length < 13 ? suggested : undefined);
  const fitting = readings.filter((number) => !land || landOfOffice(number) === land);
  const mayBeTaxId = isTaxId(typed.compact) && !isGroupedLikeSteuernummer(typed) && !named;
  const [sole] = fitting.length === 1 ? fitting : [];
  // With no Land to go by, one typo in eight fits the check digit of some office that does not exist.
  const isPlaced = land !== undefined || typed.compact.length === 13 || fitting.every(isAtKnownOffice);
  if (sole && isPlaced && !mayBeTaxId) return sole;

  const offered = fitting.length > 0 ? fitting : readings;
  const known = offered.filter(isAtKnownOffice);
  if (mayBeTaxId && known.length === 0) refuseNumber(typed, "steuernummer", "notASteuernummer");
  const choices = [...new Set([...known, ...offered])].map(
    (value): Choice => ({ value, label: withLand(value) }),
  );
  if (mayBeTaxId) refuse("mayBeTaxId", alsoTaxId, { choices });
  if (land && fitting.length === 0) refuse("notOfThisLand", notFrom(land), { choices });
  refuse("landNeeded", whichLand, { choices });
}

function faultIn({ compact }: TypedNumber): Text | undefined {
  if (!/^\d{13}$/.test(compact) || (landOfOffice(compact) && compact[4] === "0")) {
    return faultOf(compact, [10, 11, 13]);
  }
  return {
    de: "Mit 13 Ziffern beginnt sie mit der Nummer eines Finanzamts und einer 0. Diese nicht.",
    en: "In 13 digits it begins with the number of a tax office and a 0. This one does not.",
  };
}

function landOf(around: Surroundings, name: string): Land | undefined {
  const answer = String(around.answer(name));
  if (/^\d{4}$/.test(answer) && !name.endsWith("ostcode")) return landOfOffice(answer);
  return everyLand.find((land) => land === answer) ?? landOfPostcode(answer);
}

/** The longest first, since Sachsen-Anhalt begins like Sachsen. */
const landNames = everyLand
  .flatMap((land) => Object.values(laender[land]).map((name) => ({ land, name: fold(name) })))
  .concat({ land: "NW", name: "nrw" })
  .sort((one, other) => other.name.length - one.name.length);

function takeLand(text: string): { land?: Land; rest: string } {
  const folded = fold(text);
  const found = landNames.find(({ name }) => new RegExp(`\\b${name}\\b`).test(folded));
  return found ? { land: found.land, rest: folded.replace(found.name, "").trim() } : { rest: text };
}

function withLand(number: string): Text {
  const land = landOfOffice(number);
  return eachLocale((locale) => `${localSteuernummer(number)}${land ? ` (${laender[land][locale]})` : ""}`);
}

const whichLand: Text = {
  de: "Aus welchem Bundesland stammt diese Steuernummer? Wählen Sie es aus, oder schreiben Sie es hinter die Nummer.",
  en: "Which federal state is this tax number from? Choose it, or write it after the number.",
};

const alsoTaxId: Text = {
  de: "Das sieht aus wie eine persönliche Steuer-Identifikationsnummer (IdNr.). Die Steuernummer steht oben auf jedem Bescheid des Finanzamts. Lautet sie wirklich so, wählen Sie sie aus.",
  en: "That looks like a personal tax ID (IdNr.). The tax number (Steuernummer) is at the top of every notice from the tax office. If it really reads like this, choose it.",
};

function notFrom(land: Land): Text {
  return {
    de: `Für ${laender[land].de} passt die Prüfziffer oder die Länge nicht. Vergleichen Sie die Steuernummer Ziffer für Ziffer. Stammt sie aus einem anderen Bundesland, wählen Sie es aus.`,
    en: `The check digit or the length does not fit ${laender[land].en}. Compare the tax number digit by digit. If it is from another federal state, choose that.`,
  };
}
