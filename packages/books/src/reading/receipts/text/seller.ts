import { countryCode, fold, sum } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { americanTown, keyOf, type Mention, mentionsIn, street, town } from "./names";
import { type Cell, column, distinct, type Sheet } from "./sheet";
import { vatIdsIn } from "./vat-ids";

const asSeller =
  /^(?:verkaufer|verkauft (?:von|durch)|lieferant|rechnungs(?:er)?steller|aussteller|absender|zahlungsempfanger|sold by|seller|supplier|vendor|issued by|(?:bill )?from|von)\b(?!.{0,3}(?:nr|nummer))/;
const asBuyer =
  /^(?:(?:rechnungs|liefer|versand)-? ?(?:adresse|anschrift|empfanger)|(?:leistungs|waren)?empfanger|kaufer|kunde|auftraggeber|gast|rechnung an|an|herrn?|frau|firma|(?:bill(?:ed)?|ship|sold|invoiced?|issued) to|(?:billing|shipping) address|customer|client|buyer|to|attn)(?: ?[:/]|$| address)/;
const imprint =
  /geschaftsfuhr|vorstand|inhaber|\binh\.|\bhr[ab]\b|amtsgericht|\bu(?:st|id)\b|steuer-?(?:nr|nummer)|\bst\.?-?nr|\btel(?:efon)?\b|\bphone|www\./;
const bank = /bank\b|sparkasse|\bn26\b|solaris|qonto|\bing\b/;
const [topRows, footerRows] = [3, 8];

/** The party with the most signs of having written the document. */
export function sellerOf(
  sheet: Sheet,
  chargesTax: boolean,
): { seller: ReadDocument["seller"]; isSure: boolean } {
  const mentions = mentionsIn(sheet);
  const domains = [
    ...fold(sheet.text).matchAll(/(?:@|www\.|https?:\/\/)(?:[\w-]+\.)*?([\w-]{2,})\.[a-z]{2,4}\b(?!\.\w)/g),
  ].map(([, name = ""]) => name.replaceAll("-", ""));
  const [best, next] = partiesOf(mentions)
    .map((party) => ({ party, score: scoreOf(party, mentions, domains, sheet) }))
    .sort((one, other) => other.score - one.score);
  // A logo is no text, and what OCR makes of one is no name.
  const isNamed = best?.party.some(
    ({ name, hasLegalForm }) => hasLegalForm || (sheet.isLegible(name) && !/\p{L}\d|\d\p{L}/u.test(name)),
  );
  if (!best || best.score < 2 || !isNamed || (sheet.isRecognised && best.score < 4))
    return {
      seller: {
        name: /www\.([\w-]{2,}\.(?:de|com))\b/i.exec(sheet.text)?.[1]?.toLowerCase(),
        vatId: vatIdOf(sheet, []),
      },
      isSure: false,
    };

  const { party, score } = best;
  const formal = party.filter(({ hasLegalForm }) => hasLegalForm);
  const names = (formal.length > 0 ? formal : party).map(({ name }) => name);
  const legible = names.find((name, index) => sheet.isLegible(name) || names.lastIndexOf(name) > index);
  const address = addressOf(party, sheet);
  const vatId = vatIdOf(sheet, party);
  // A foreign vendor who charges no tax prints the buyer's German number.
  const isBuyers = vatId?.startsWith("DE") && !chargesTax && (address.country ?? "DE") !== "DE";
  return {
    seller: { name: legible ?? names[0], ...address, vatId: isBuyers ? undefined : vatId },
    isSure: legible !== undefined && score >= 5 && score - (next?.score ?? 0) >= 3,
  };
}

/** "REWE" and "REWE Markt GmbH" are one party. */
function partiesOf(mentions: Mention[]): Mention[][] {
  const keyed = mentions.slice(0, 200).map((mention) => ({ mention, key: `${keyOf(mention.name)} ` }));
  const keys = distinct(keyed.map(({ key }) => key)).sort((one, other) => one.length - other.length);
  const stemOf = (key: string): string | undefined => keys.find((stem) => key.startsWith(stem));
  return distinct(keyed.map(({ key }) => stemOf(key))).map((stem) =>
    keyed.filter(({ key }) => stemOf(key) === stem).map(({ mention }) => mention),
  );
}

function scoreOf(party: Mention[], all: Mention[], domains: string[], sheet: Sheet): number {
  const any = (test: (mention: Mention) => boolean): boolean => party.some(test);
  const strangers = all.filter((mention) => !party.includes(mention));
  const isInWindow = ({ cell, address }: Mention): boolean =>
    address.length > 0 &&
    cell.row < 25 &&
    strangers.some((other) => other.isSenderLine && column(sheet, other.cell, 1, 3).includes(cell));
  const signs: [points: number, holds: boolean][] = [
    [2, any(({ hasLegalForm }) => hasLegalForm)],
    [4, any(({ isSenderLine }) => isSenderLine)],
    [5, any(({ cell }) => isUnder(asSeller, cell, sheet, 3))],
    [3, any(({ name }) => domains.some((domain) => isDomainOf(domain, keyOf(name))))],
    [2, any((mention) => mention === all[0] || mention.cell.row < topRows)],
    [2, any(({ cell }) => cell.row >= Math.max(topRows * 4, sheet.lines.length - footerRows))],
    [2, any(({ cell }) => [cell, ...column(sheet, cell, 1, 4)].some(({ text }) => imprint.test(fold(text))))],
    [2, strangers.some(({ cell }) => isUnder(asBuyer, cell, sheet, 2))],
    // A till slip names nobody else.
    [
      3,
      any(({ address }) => address.length > 0) &&
        strangers.every(({ address }) => address.length === 0) &&
        !/\brechnung\b|invoice/i.test(sheet.text),
    ],
    [-10, any(({ cell }) => isUnder(asBuyer, cell, sheet, 2))],
    [-5, any(isInWindow)],
    [-5, party.every(({ name, address }) => bank.test(fold(name)) && address.length === 0)],
  ];
  return sum(signs.map(([points, holds]) => (holds ? points : 0)));
}

function isDomainOf(domain: string, key: string): boolean {
  const [whole, [first = ""]] = [key.replaceAll(" ", ""), key.split(" ")];
  return (
    domain === first ||
    (domain.length > 3 && whole.includes(domain)) ||
    (whole.length > 3 && domain.includes(whole)) ||
    (first.length > 4 && domain.includes(first))
  );
}

/** Whether such a label begins the cell, or stands to its left or within some lines above. */
function isUnder(label: RegExp, cell: Cell, sheet: Sheet, lines: number): boolean {
  const left = sheet.cells[cell.row]?.findLast(({ end }) => end < cell.start);
  const beside = left?.text.endsWith(":") && cell.start - left.end < 30 ? [left] : [];
  return [cell, ...beside, ...column(sheet, cell, -1, lines)].some(({ text }) => label.test(fold(text)));
}

export function addressOf(party: Mention[], sheet: Sheet): ReadDocument["seller"] {
  const parts = (party.find(({ address }) => address.length > 0)?.address ?? []).filter((part) =>
    sheet.isLegible(part),
  );
  const { postcode, city } = parts.map((part) => town.exec(part)?.groups).find(Boolean) ?? {};
  const named = parts
    .filter((part) => part.length > 3 && !/\d/.test(part))
    .map(countryCode)
    .find(Boolean);
  const isAmerican = parts.some((part) => part === "USA" || americanTown.test(part));
  return {
    street: parts.find((part) => street.test(part)),
    postcode,
    city,
    country: named ?? (isAmerican ? "US" : undefined),
  };
}

/** Of several, that beneath the seller's name or else in the footer. */
function vatIdOf(sheet: Sheet, party: Mention[]): string | undefined {
  const ids = vatIdsIn(sheet).filter(({ cell, isBuyers }) => !isBuyers && !isUnder(asBuyer, cell, sheet, 7));
  const beneathName = party.flatMap(({ cell }) => [cell, ...column(sheet, cell, 1, 7)]);
  return [
    ids,
    ids.filter(({ cell }) => beneathName.includes(cell)),
    ids.filter(({ cell }) => cell.row >= sheet.lines.length - footerRows),
  ]
    .map((some) => distinct(some.map(({ id }) => id)))
    .find((some) => some.length === 1)?.[0];
}
