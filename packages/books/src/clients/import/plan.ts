import { eachLocale, type Text } from "@prokura/core";
import type { ClientDetails } from "../form";
import { isSameName } from "../names";
import { debtorNumbers } from "../numbers";
import type { ClientList, Skipped } from "./read-list";
import { type Compared, compared, isSameClient, type Known } from "./same-client";

export interface Added {
  line: number;
  number: number;
  details: ClientDetails;
  remarks: Text[];
}

export interface ImportPlan {
  added: Added[];
  skipped: Skipped[];
}

type Listed = ClientList["listed"][number];

/** Nobody who is there is changed, so importing a file twice adds nothing. */
export function planImport({ listed, skipped }: ClientList, known: Known[]): ImportPlan {
  const byName = new Map<string, Compared[]>();
  const shelfOf = ({ key }: Compared): Compared[] => {
    if (!byName.has(key)) byName.set(key, []);
    return byName.get(key) ?? [];
  };
  for (const client of known.map((one) => compared(one, String(one.number)))) shelfOf(client).push(client);

  const [fresh, repeated]: [Listed[], Skipped[]] = [[], []];
  for (const one of listed) {
    const { line, number, details } = one;
    const client = compared(details, number, line);
    const shelf = shelfOf(client);
    const isNamesake = (earlier: Compared): boolean => isSameName(client.parsed, earlier.parsed);
    const same = shelf.find((earlier) => isSameClient(client, earlier) && isNamesake(earlier));
    if (same) {
      repeated.push({
        line,
        name: details.name,
        why: same.line ? "repeated" : "known",
        reasons: [sameAs(same)],
      });
      continue;
    }
    const namesake = shelf.find(isNamesake);
    fresh.push(namesake ? { ...one, remarks: [...one.remarks, namedLike(namesake)] } : one);
    shelf.push(client);
  }
  return {
    added: numbered(fresh, known),
    skipped: [...skipped, ...repeated].sort((one, other) => one.line - other.line),
  };
}

/** The file's number is kept where it is free and can be a debtor's account. */
export function numbered(fresh: Listed[], known: Known[]): Added[] {
  const taken = new Set(known.map(({ number }) => number));
  const kept = fresh.map(({ number = "" }) => {
    // A spreadsheet may have written 10001 as 10.001 or 10001,00.
    const wish = Number(number.normalize("NFKC").replace(/[.,]00?$|[., ](?=\d{3}\b)/g, ""));
    const fits = Number.isInteger(wish) && wish >= debtorNumbers.from && wish <= debtorNumbers.to;
    if (!fits || taken.has(wish)) return undefined;
    taken.add(wish);
    return wish;
  });
  let last = [...taken].reduce((most, number) => Math.max(most, number), debtorNumbers.from);
  return fresh.map(({ line, number: former, details, remarks }, at) => {
    const number = kept[at] ?? ++last;
    if (!former || kept[at]) return { line, number, details, remarks };
    const notes = [`Nr. ${former}`, details.notes].filter(Boolean).join(" · ").slice(0, 2000);
    return { line, number, details: { ...details, notes }, remarks: [...remarks, renumbered(former)] };
  });
}

function whoIs({ line, name, number }: Compared): Text {
  const no = { de: "Nr.", en: "no." };
  return line
    ? { de: `Zeile ${line}`, en: `line ${line}` }
    : eachLocale((locale) => `${name}, ${no[locale]} ${number}`);
}

function sameAs(earlier: Compared): Text {
  const { de, en } = whoIs(earlier);
  return { de: `Derselbe Kunde wie ${de}.`, en: `The same client as ${en}.` };
}

function namedLike(earlier: Compared): Text {
  const { de, en } = whoIs(earlier);
  return { de: `Heißt wie ${de}, hat aber andere Angaben.`, en: `Named like ${en}, but with other details.` };
}

function renumbered(former: string): Text {
  const { from, to } = debtorNumbers;
  return {
    de: `Die bisherige Nummer ${former} kommt in die Notizen: Sie ist vergeben oder liegt nicht zwischen ${from} und ${to}.`,
    en: `The former number ${former} goes into the notes: it is taken, or not between ${from} and ${to}.`,
  };
}
