import {
  businessId,
  isTaxId,
  laender,
  landOfOffice,
  localSteuernummer,
  steuernummer,
  taxId,
  typedNumber,
  vatId,
} from "@prokura/accounts/identifiers";
import { countryName, isRefusal, type Problem, plainForm, type Text } from "@prokura/core";
import { countryOfVatId, readVatId } from "../../clients/vat-id";

export type NumberKind = "steuernummer" | "taxId" | "vatId" | "businessId";

export interface Judgement {
  /** Absent where it looks like none of them. */
  kind?: NumberKind;
  /** `needsLand`: the check digit fits in some Land, and nothing says which is meant. */
  verdict: "wellFormed" | "malformed" | "needsLand";
  /** What it can stand for. A Steuernummer is in the 13 digits that ELSTER takes. */
  readings: { number: string; local?: string; place?: Text }[];
  /** A foreign VAT ID is only compared with its country's pattern. */
  hasCheckDigit: boolean;
  fault?: Text;
}

const label = { de: "Nummer", en: "Number" };
const fields = { steuernummer, taxId, vatId, businessId };

function attempt(read: () => string | undefined): { number?: string; problem?: Problem } {
  try {
    return { number: read() };
  } catch (error) {
    if (isRefusal(error)) return { problem: error.problems[0] };
    throw error;
  }
}

function kindOf(typed: string): NumberKind | undefined {
  const { compact } = typedNumber(typed);
  if (/^DE\d{14}$/.test(compact)) return "businessId";
  if (/^(DE\d{1,13}|\d{9})$/.test(compact)) return "vatId";
  if (!/\d{3}/.test(compact) || /^[A-Z]{2}\d{15}/.test(compact)) return undefined;
  // The field refuses one that is written like a Steuernummer and could be one.
  return isTaxId(compact) && readAs("taxId", typed).number ? "taxId" : "steuernummer";
}

function readAs(kind: NumberKind, number: string): ReturnType<typeof attempt> {
  return attempt(() => plainForm({ number: fields[kind]({ label }) }).read({ number }).number);
}

function placed(number: string): Judgement["readings"][number] {
  const land = landOfOffice(number);
  return { number, local: localSteuernummer(number), place: land && laender[land] };
}

/** Tells the kinds apart, and checks the form alone. */
export function judgeNumber(typed: string): Judgement {
  const country = /^[A-Z]{2}[A-Z]{0,2}\d/.test(typedNumber(typed).compact)
    ? countryOfVatId(typed)
    : undefined;
  if (country && country !== "DE") {
    const { number, problem } = attempt(() => readVatId(typed, country === "GB" ? "XI" : country));
    const readings = number ? [{ number, place: countryName(country) }] : [];
    const verdict = number ? "wellFormed" : "malformed";
    return { kind: "vatId", verdict, readings, hasCheckDigit: false, fault: problem?.message };
  }
  const kind = kindOf(typed);
  if (!kind) return { verdict: "malformed", readings: [], hasCheckDigit: false, fault: noKind };
  const { number, problem } = readAs(kind, typed);
  const checked = { kind, hasCheckDigit: true };
  if (number)
    return {
      ...checked,
      verdict: "wellFormed",
      readings: [kind === "steuernummer" ? placed(number) : { number }],
    };
  if (problem?.code === "landNeeded") {
    return {
      ...checked,
      verdict: "needsLand",
      readings: (problem.choices ?? []).map(({ value }) => placed(String(value))),
    };
  }
  const mayBeEither = /^\d{11}$/.test(typed.replace(/ /g, ""));
  return mayBeEither
    ? { hasCheckDigit: true, verdict: "malformed", readings: [], fault: neither }
    : { ...checked, verdict: "malformed", readings: [], fault: problem?.message };
}

const noKind = {
  de: "Das sieht weder wie eine Steuernummer oder IdNr. aus noch wie die USt-IdNr. eines EU-Staats.",
  en: "That looks neither like a Steuernummer or IdNr. nor like the VAT ID of an EU state.",
};
const neither = {
  de: "Elf Ziffern haben die IdNr. und manche Steuernummern. Die Prüfziffer passt zu keiner von beiden.",
  en: "Eleven digits would be an IdNr. or some Steuernummer. The check digit fits neither.",
};
