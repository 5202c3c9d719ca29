import { fold } from "@prokura/core/pure";
import { amountsIn } from "./amounts";
import { daysIn } from "./days";
import { type Cell, column, type Sheet } from "./sheet";

/** A place where the document names a business or a person, who may be either party. */
export interface Mention {
  name: string;
  cell: Cell;
  hasLegalForm: boolean;
  /** What follows it on its line or beneath it, up to a town and perhaps a country. */
  address: string[];
  /** Name and address in one line, as above a letter's window or in its footer. */
  isSenderLine: boolean;
}

const legalForm = String.raw`(?:(?:g?G[mn]b[Hh]|GMBH|mbH|AG|SE|UG(?: \(haftungsbeschränkt\))?)(?: ?[&+] ?Co\.? ?(?:KGaA|KG|[Oo]HG))?|KGaA|KG|[Oo]HG|GbR|e\. ?[KV]\.|eG|PartG(?: ?mbB)?|mbB|Inc\.?|LLC|LLP|PBC|Ltd\.?|Limited|Corp\.?|Corporation|PLC|B\.V\.|BV|N\.V\.|S\.?[àa] ?r\.l\.|SARL|SAS|S\.A\.|S\.r\.l\.|s\.r\.o\.|AB|ApS|Oy|OÜ)`;
export const company = new RegExp(String.raw`^.{2,60}?,? ${legalForm}(?![\p{L}\d-])`, "u");
const separator = new RegExp(String.raw` ?[·•|∙●▪] ?| [-/*+] (?!Co\b)|, (?!${legalForm}(?!\p{L}))`, "u");
/** What a sentence or a label puts before a name. */
const leadIn =
  /^.*(?::|©(?: ?\d{4})?|(?<!\p{L})(?:der|die|von|bei|an|durch|by|from|to|Ihre?|Firma)(?= \p{Lu})) ?|^[^\p{L}\d]+/u;
const noName =
  /^(?:\p{L}*rechnung|\p{L}*beleg|quittung|\p{L}*bon|gutschrift|kopie|original|invoice|receipt|tax invoice|credit note|seite|page|herrn?|frau|tel|fax|datum|date|bill|ship|from|to|an|von|kunden?|verkaufer|kaufer|\p{L}*(?:adresse|anschrift)|postfach)\b|\b(?:sie|wir|ihren?)\b|willkommen|welcome|dank|thank|www\.|@/u;
export const town =
  /^(?:[A-Z]{1,2}[- ])?(?<postcode>\d{4,5}(?: ?[A-Z]{2}(?= ))?) (?<city>\p{Lu}[\p{L} ./()-]{2,30})$/u;
export const americanTown =
  /(?:^|, )(?:[A-Z]{2}|California|New York|Washington|Delaware|Texas|Massachusetts),? \d{5}(?:-\d{4})?(?:$|,| US| United)/;
export const street =
  /^\p{L}[\p{L} .-]{3,40} ?\d{1,4} ?[a-z]?(?: ?[-/] ?\d{1,4})?$|^\d{1,5},? \p{L}{3,} \p{L}|^(?:Postfach|P\.?O\.? Box)/u;

export function mentionsIn(sheet: Sheet): Mention[] {
  const cells = sheet.cells.flat();
  const topmost = cells.find(
    ({ text, row }) =>
      (sheet.isRecognised || row < 3) &&
      /\p{L}{4}/u.test(text) &&
      isName(nameIn(text)) &&
      sheet.isLegible(text),
  );
  return cells.flatMap((cell) => {
    const parts = partsOf(cell.text);
    return parts.flatMap((part, index): Mention[] => {
      const firm = company.exec(nameIn(part))?.[0];
      const name = firm ?? nameIn(part);
      if (!isName(name) || (!firm && index > 0)) return [];
      const after = parts.slice(index + 1);
      const isSenderLine = after.some(isTown);
      const beneath = column(sheet, cell, 1, 5).flatMap(({ text }) => partsOf(text));
      const address = addressIn(isSenderLine ? after : beneath);
      const headsAddress = address.length > 0 && (isSenderLine || street.test(address[0] ?? ""));
      return firm || headsAddress || cell === topmost
        ? [{ name, cell, hasLegalForm: Boolean(firm), address, isSenderLine }]
        : [];
    });
  });
}

function partsOf(text: string): string[] {
  return text
    .split(separator)
    .map((part) => part.replace(/^\S{0,3}\*+ |^[*=«»<>„“ -]+|[*=«»<>„“, -]+$/g, ""));
}

function nameIn(text: string): string {
  return text.replace(leadIn, "");
}

function isTown(text: string): boolean {
  return town.test(text) || americanTown.test(text);
}

function isName(text: string): boolean {
  const isValue =
    isTown(text) ||
    (street.test(text) && !company.test(text)) ||
    /\d{4}/.test(text) ||
    amountsIn(text).length + daysIn(text).length > 0;
  return (
    /^[\p{L}\d].*\p{L}/u.test(text) &&
    text.length <= 70 &&
    text.split(" ").length <= 8 &&
    !isValue &&
    !noName.test(fold(text))
  );
}

function addressIn(parts: string[]): string[] {
  const last = parts.slice(0, 5).findIndex(isTown);
  if (last >= 0) return parts.slice(0, last + 2);
  return street.test(parts[0] ?? "") ? parts.slice(0, 6) : [];
}

/** Without legal form, case or punctuation. */
export function keyOf(name: string): string {
  return fold(name.replace(new RegExp(` ${legalForm}$`, "u"), "").replace(/[äöü]/gi, "$&e"))
    .replace(/[^a-z\d]+/g, " ")
    .trim();
}
