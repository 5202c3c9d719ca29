import { amountsIn } from "./amounts";
import { daysIn } from "./days";
import { type Cell, distinct, type Found, nextInColumn, type Sheet } from "./sheet";

const numbered = String.raw`[-. ]{0,2}(?:nummer|number|nr|no|id)(?!\p{L})`;
/** The most telling first. The last may be that of anything. */
const labels = [
  String.raw`(?:gutschrifts?|storno(?:rechnungs?)?|rechnungskorrektur|korrektur(?:rechnungs?)?|credit (?:note|memo))(?:${numbered}| ?#|(?= \S*\d))`,
  String.raw`(?:\p{L}*rechnungs?|rechn|re|rg|invoice)(?: \(\w+\))?${numbered}|invoice ?#`,
  String.raw`^(?:\p{L}*rechnung|(?:tax )?invoice)(?=:? \S*\d|:?$)`,
  String.raw`(?:beleg|quittungs?|bon|receipt|dokument(?:en)?|document)(?:${numbered}| ?#|(?=:? ?\d))`,
  "^(?:nummer|number|nr|no)(?=[.:]|$)",
].map((label) => new RegExp(String.raw`(?<![\p{L}-]|(?:zur?|original|for|auf) )(?:${label})[.:#°\s]*`, "iu"));
const number =
  /^(?:[A-Z]{1,3} (?=\d))?(?=[\w/.-]*\d)[A-Za-z\d](?:[\w/.-]{0,38}[A-Za-z\d])?(?:(?: \d{2,6}){1,4}$| ?\/ ?\d+\b)?(?![\w,:%])/;
const address = /^\d+ \p{Lu}\p{L}/u;

/** The issuer's own number for the document. Many a till slip has none, which is no cause for doubt. */
export function numberOf(sheet: Sheet, isInvoice: boolean): Found<string> {
  const cells = sheet.cells.flat();
  for (const label of labels) {
    const [value, ...others] = distinct(cells.flatMap((cell) => numberAt(sheet, cell, label) ?? []));
    if (value)
      return {
        value,
        isSure:
          others.length === 0 &&
          label !== labels.at(-1) &&
          sheet.isLegible(value) &&
          !(sheet.isRecognised && hasLookalike(value)),
      };
  }
  return { value: undefined, isSure: !isInvoice };
}

function numberAt(sheet: Sheet, cell: Cell, label: RegExp): string | undefined {
  const match = label.exec(cell.text);
  if (!match) return undefined;
  const rest = cell.text.slice(match.index + match[0].length);
  const beside = sheet.cells[cell.row]?.find(({ start }) => start > cell.end)?.text;
  if (/\d/.test(rest)) return numberIn(rest);
  // Beneath a bare "Invoice" or "No." stands an address or the first item, unless it is marked as a number.
  const beneath = nextInColumn(sheet, cell, 1)?.text ?? "";
  const isBare = !/\p{L}[-. ]{0,2}(?:nummer|number|nr|no|id|#)/iu.test(match[0]);
  const places = isBare ? [beside, /^# ?(.*)/.exec(beneath)?.[1]] : [beside, beneath];
  return places
    .filter((text = "") => !address.test(text))
    .map((text = "") => numberIn(text))
    .find(Boolean);
}

function numberIn(marked: string): string | undefined {
  const text = marked.replace(/^[:#] ?/, "");
  const written = number.exec(text)?.[0];
  if (!written) return undefined;
  const isOtherValue = [...daysIn(text), ...amountsIn(text)].some(
    ({ start, end }) => start === 0 && end >= written.length,
  );
  return isOtherValue ? undefined : written;
}

/** OCR is confident of an O among digits as often as it is wrong about it. */
function hasLookalike(written: string): boolean {
  return /[OIlSB]\d|\d[OIlSB]|[A-Z][01][A-Z]/.test(written);
}
