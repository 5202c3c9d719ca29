import { tidy } from "@prokura/services/tables";
import { ibanOf, referenceOf } from "../identifiers";
import { memoWith, readSepaTags } from "../sepa-tags";
import type { StatementEntry } from "../statement";

type Details = Pick<
  StatementEntry,
  "party" | "partyIban" | "memo" | "bookingText" | "endToEndId" | "creditorId"
>;

const [lineWidth, subfieldWidth] = [65, 27];

/** What fills its width was cut in the middle of a word. What is shorter has ended. */
const rejoined = (parts: string[], isFull: (part: string, index: number) => boolean): string =>
  tidy(parts.map((part, index) => (isFull(part, index) ? part : `${part} `)).join(""));

/** Field :86:, which German banks divide into subfields `?nn` after a three-digit code. */
export function readDetails(lines: string[]): Details {
  const text = lines.join("").trim();
  if (/^\/[A-Z]{3,4}\//.test(text) && /\/(NAME|REMI)\//.test(text)) return readCodeWords(text);
  if (!/^(\d{3})?\?\d\d/.test(text)) {
    const free = rejoined(lines, (part, index) => part.length >= lineWidth - (index === 0 ? 4 : 0));
    return detailsOf(free.replace(/^999/, ""));
  }
  const subfields = text.split(/\?(?=\d\d)/).slice(1);
  const textOf = (numbers: RegExp): string =>
    rejoined(
      subfields.filter((subfield) => numbers.test(subfield)).map((subfield) => subfield.slice(2)),
      (part) => part.length >= subfieldWidth,
    );
  return {
    ...detailsOf(textOf(/^(2\d|6[0-5])/), textOf(/^3[23]/)),
    partyIban: ibanOf(textOf(/^31/)) ?? ibanOf(textOf(/^38/)),
    bookingText: textOf(/^00/),
  };
}

/** As bunq and other banks abroad divide it: `/IBAN/…/NAME/…/REMI/…`. */
function readCodeWords(text: string): Details {
  const parts = text.split(/\/(TRTP|IBAN|BIC|NAME|REMI|EREF|MARF|CSID|ORDP|BENM|CNTP|ADDR|PURP|ISDT)\//);
  const after = (word: string): string =>
    parts.includes(word) ? tidy(parts[parts.indexOf(word) + 1] ?? "").replace(/^USTD\/+|\/+$/g, "") : "";
  const [iban, , name] = after("CNTP").split("/");
  return {
    party: after("NAME") || name,
    partyIban: ibanOf(after("IBAN") || iban),
    memo: after("REMI"),
    bookingText: after("TRTP"),
    endToEndId: referenceOf(after("EREF")),
    creditorId: after("CSID"),
  };
}

function detailsOf(text: string, party?: string): Details {
  const { memo, ultimateParty, endToEndId, creditorId } = readSepaTags(text);
  const name = party || ultimateParty;
  return { party: name, memo: memoWith(memo, ultimateParty, name), endToEndId, creditorId };
}

/** Field :NS: of files from before SEPA: a line for each subfield, after its number. */
export function readNonSwift(lines: string[]): Details {
  const textOf = (numbers: RegExp): string =>
    tidy(lines.flatMap((line) => (numbers.test(line) ? line.slice(2) : [])).join(" "));
  return { memo: textOf(/^(0[1-9]|1[0-4])/), party: textOf(/^1[56]/), bookingText: textOf(/^17/) };
}
