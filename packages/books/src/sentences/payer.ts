import type { Reading } from "@prokura/core";
import { isPadding, phrase, type Scan } from "./grammar/scan";

const privately = phrase(`
  ausgelegt|auslage|vorgestreckt|privat (?:be|ge)zahlt|privat überwiesen|private[nr] karte|privatkonto|eigener tasche|
  paid privately|privately|own pocket|own money|(?:personal|private) (?:card|account)
`);

/** As people capitalise a name. */
const name = String.raw`(\p{Lu}[\p{Ll}-]+(?: \p{Lu}[\p{Ll}-]+)?)`;
const payers = [
  `(?:[Aa]usgelegt|[Aa]uslage|bezahlt|gezahlt) von ${name}`,
  `von ${name} (?:privat|ausgelegt|vorgestreckt)`,
  `(?:paid|privately) by ${name}`,
  `hat ${name} (?:privat|ausgelegt|vorgestreckt)`,
  `^${name} (?:hat|has paid|paid) (?!privately)`,
].map((source) => new RegExp(source, "u"));

/** Whether something was paid with private money, and whose if not the speaker's. */
export function takePayer(scan: Scan): Reading["input"] {
  if (!scan.has(privately)) return {};
  const named = payers
    .map((pattern) => pattern.exec(scan.rest)?.[1])
    .find((one) => one && !one.split(" ").some(isPadding));
  if (named) scan.cut(scan.rest.indexOf(named), scan.rest.indexOf(named) + named.length);
  scan.take(privately);
  return { paidPrivately: "true", paidBy: named };
}
