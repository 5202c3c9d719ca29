import { type Cents, field, formatAmount, formatEuros, plainForm, refuse, sum } from "@prokura/core";
import type { Subscriber } from "@prokura/db";
import { grouped } from "../grouped";
import { atField } from "../periods/read-period";
import type { Deed } from "./load";

const optional = true;

export const deedFields = {
  notarisedOn: field.pastDate({
    label: { de: "Tag der Beurkundung", en: "Day of the deed" },
    question: {
      de: "Wann wurde die Gründung beim Notar beurkundet?",
      en: "When was the deed signed at the notary's?",
    },
  }),
  capital: field.wholeEuros({
    label: { de: "Stammkapital", en: "Share capital" },
    help: {
      de: "Laut Satzung, ob eingezahlt oder nicht.",
      en: "As in the articles, whether paid in or not.",
    },
    forModel: "As subscribed, whether paid in or not",
  }),
  costCap: field.money({
    label: { de: "Gründungskosten der Gesellschaft, höchstens", en: "Cap on founding costs" },
    help: {
      de: "Laut Satzung. Beim Musterprotokoll 300 €, nach Anlage 2 sind es 600 €. 0, wenn sie nichts dazu sagt.",
      en: "As in the articles. With the Musterprotokoll 300 €, and 600 € under its Anlage 2. 0 if they say nothing.",
    },
    forModel: "What the articles let the company bear. Musterprotokoll: 300. 0 if they say nothing",
  }),
  shareholders: field.text({
    label: { de: "Gesellschafter", en: "Shareholders" },
    help: {
      de: "Mit ihren Anteilen, etwa „Anna Weber 600; Ben Kaya 400“ oder in Prozent.",
      en: "With their shares, such as “Anna Weber 600; Ben Kaya 400”, or in percent.",
    },
    forModel: 'Full names with euros or percent: "Anna Weber 600; Ben Kaya 400"',
    maxLength: 4000,
    optional,
  }),
  dueAtOnce: field.money({
    label: { de: "Davon sofort einzuzahlen", en: "To be paid in at once" },
    help: {
      de: "Nur wenn die Urkunde einen Teil des Kapitals erst später verlangt.",
      en: "Only if the deed asks for part of the capital later.",
    },
    forModel: "Only if the deed asks for part of the capital later",
    optional,
  }),
};

export const deedForm = plainForm(deedFields);

export function valuesOf({ shareholders = [], ...deed }: Partial<Deed>): Record<string, unknown> {
  const listed = shareholders.map(({ name, nominal }) => `${name} ${formatAmount(nominal)}`).join("; ");
  return { ...deed, shareholders: listed || null };
}

const at = { field: "shareholders" };
const share = field.portion({ label: deedFields.shareholders.label, of: "capital" });
const figure = String.raw`(?:€ ?)?\d[\d.,/ ]*(?:-|%|€|prozent|percent|euro?)? ?€?`;
const nameFirst = new RegExp(String.raw`^(.*?[\p{L}.)])[\s:=(,–-]+(?:mit |with )?(${figure})\)?$`, "iu");
const figureFirst = new RegExp(String.raw`^(${figure})[\s:]+(\p{L}.*)$`, "iu");

function readOne(typed: string, capital: Cents, isAlone: boolean): Subscriber {
  const [, name, amount] = nameFirst.exec(typed) ?? [];
  const [, leading, following] = figureFirst.exec(typed) ?? [];
  const [who, nominal] = name ? [name, amount] : [following, leading];
  if (!who || !nominal) {
    if (isAlone && /\p{L}/u.test(typed)) return { name: typed, nominal: capital };
    const message = {
      de: `Bei „${typed}“ fehlt der Name oder der Anteil. Schreiben Sie etwa „Anna Weber 600“.`,
      en: `“${typed}” lacks a name or a share. Write it like “Anna Weber 600”.`,
    };
    refuse("shareNeeded", message, at);
  }
  const around = { answer: () => capital, items: () => [] };
  return { name: who, nominal: atField(at.field, () => share.read(nominal.trim(), around)) };
}

/** § 5(3) GmbHG: the shares come to the capital exactly. Someone's several shares are added up. */
export function readShareholders(typed: string | undefined, capital: Cents): Subscriber[] {
  const pieces = (typed ?? "")
    .split(/[;\n]|(?<=[\d%€)]|euro?)(?:, +|,(?=\p{L})| +(?:und|and) +)/iu)
    .map((piece) => piece.trim())
    .filter(Boolean);
  const isAlone = pieces.length === 1 && !/,| und | and /.test(typed ?? "");
  const all = pieces.map((piece) => readOne(piece, capital, isAlone));
  const total = sum(all.map(({ nominal }) => nominal));
  if (all.length > 0 && total !== capital) {
    const [shares, whole] = [total, capital].map((cents) => formatEuros(cents));
    const message = {
      de: `Die Anteile ergeben ${shares}, das Stammkapital ist aber ${whole}.`,
      en: `The shares add up to ${shares}, but the capital is ${whole}.`,
    };
    refuse("sharesDiffer", message, at);
  }
  return [...grouped(all, ({ name }) => name)].map(([name, own]) => ({
    name,
    nominal: sum(own.map(({ nominal }) => nominal)),
  }));
}
