import { eachLocale, fold, type Text } from "@prokura/core";
import type { Client } from "@prokura/db";
import type { ClientDetails } from "../form";
import { isSameName, isSameWord, parseName } from "../names";
import { debtorNumbers } from "../numbers";
import type { ClientList, Skipped } from "./read-list";

export type Known = Pick<Client, "number" | "name" | "kind" | "email" | "street" | "postcode" | "city">;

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
/** A client who is there already, or an earlier line. */
type Earlier = Omit<Known, "number"> & { number?: number | string; line?: number };

/** Nobody who is there is changed, so importing a file twice adds nothing. */
export function planImport({ listed, skipped }: ClientList, known: Known[]): ImportPlan {
  const byName = new Map<string, Earlier[]>();
  const shelfOf = (name: string): Earlier[] => {
    const key = fold(parseName(name).words.join("")).replace(/([aou])e+/g, "$1");
    if (!byName.has(key)) byName.set(key, []);
    return byName.get(key) ?? [];
  };
  for (const client of known) shelfOf(client.name).push(client);

  const [fresh, repeated]: [Listed[], Skipped[]] = [[], []];
  for (const one of listed) {
    const { line, number, details } = one;
    const [shelf, name] = [shelfOf(details.name), parseName(details.name)];
    const isNamesake = (earlier: Earlier): boolean => isSameName(name, parseName(earlier.name));
    const same = shelf.find((earlier) => isSameClient(one, earlier) && isNamesake(earlier));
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
    shelf.push({ ...details, number, line });
  }
  return {
    added: numbered(fresh, known),
    skipped: [...skipped, ...repeated].sort((one, other) => one.line - other.line),
  };
}

/** Of two with one name. A firm is one client however many contacts it has there. */
function isSameClient({ number, details }: Listed, earlier: Earlier): boolean {
  if (!earlier.line && number === String(earlier.number)) return true;
  if (earlier.line && number && earlier.number && number !== earlier.number) return false;
  const plain = (text: string): string =>
    text
      .toLowerCase()
      .replace(/stra(ß|ss)e/g, "str")
      .replace(/[^\p{L}\d]/gu, "");
  const differs = (key: "postcode" | "street" | "city" | "email"): boolean => {
    const [one, other] = [details[key], earlier[key]];
    return Boolean(one && other && !isSameWord(plain(one), plain(other)));
  };
  // One town is written in many ways, so its postcode decides where there is one.
  const isElsewhere = details.postcode && earlier.postcode ? differs("postcode") : differs("city");
  return !isElsewhere && !differs("street") && !(details.kind === "consumer" && differs("email"));
}

/** The file's number is kept where it is free and can be a debtor's account. */
function numbered(fresh: Listed[], known: Known[]): Added[] {
  const taken = new Set(known.map(({ number }) => number));
  const kept = fresh.map(({ number = "" }) => {
    // A spreadsheet may have written 10001 as 10.001 or 10001,00.
    const wish = Number(number.normalize("NFKC").replace(/[.,]00?$|[., ](?=\d{3}\b)/g, ""));
    if (
      !(Number.isInteger(wish) && wish >= debtorNumbers.from && wish <= debtorNumbers.to) ||
      taken.has(wish)
    )
      return undefined;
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

function whoIs({ line, name, number }: Earlier): Text {
  const no = { de: "Nr.", en: "no." };
  return line
    ? { de: `Zeile ${line}`, en: `line ${line}` }
    : eachLocale((locale) => `${name}, ${no[locale]} ${number}`);
}

function sameAs(earlier: Earlier): Text {
  const { de, en } = whoIs(earlier);
  return { de: `Derselbe Kunde wie ${de}.`, en: `The same client as ${en}.` };
}

function namedLike(earlier: Earlier): Text {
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
