import { fold } from "@prokura/core";
import type { Unit } from "@prokura/db";
import { units } from "../../paper";
import { article, bareSum, count, countOf, money, percentage } from "./figures";
import { isPadding, phrase, Scan, trimmed } from "./scan";

/** A line as far as it was said. Its figures are as typed. */
export interface SaidLine {
  description?: string;
  quantity?: string;
  unit?: Unit;
  price?: string;
  rate?: string;
}

const unitNames = Object.entries(units).flatMap(([unit, { label, cues }]) =>
  [label.de, label.en, ...cues].map((name) => ({ name: name.toLowerCase(), unit: unit as Unit })),
);
// These are ordinary words too, and a flat fee is not counted.
const counted = unitNames.filter(({ name, unit }) => unit !== "flat" && !["wo", "mal"].includes(name));
const unit = `(?:arbeits|beratungs|mann|man[ -]|person[ -]|working )?(?:${counted.map(({ name }) => name).join("|")})`;

function unitOf(said: string): Unit | undefined {
  const fitting = counted.filter(({ name }) => fold(said).endsWith(fold(name)));
  return fitting.sort((one, other) => other.name.length - one.name.length)[0]?.unit;
}

const per = "(?:an?|per|pro|je|die|der|das|am|im|each)";
const patterns = {
  rate: phrase(
    String.raw`(?:(?:plus|zzgl\.?|mit|with|at|zu) )?(7|19) ?(?:%|prozent|per ?cent)(?: (?:mwst|ust|vat|tax|~steuer)\.?)?`,
  ),
  tax: phrase(
    String.raw`(?:plus|zzgl\.?|zuzüglich|excl\.?|ex|\+) ?(?:mwst|ust|vat|tax|~steuer)\.?|netto|net`,
  ),
  gross: phrase(
    String.raw`brutto|gross|(?:inkl\.?|incl\.?|inklusive|including)(?: ${percentage})?(?: (?:mwst|ust|vat|tax|~steuer)\.?)?`,
  ),
  flat: phrase("pauschal|als pauschale|flat(?: fee| rate)?|fixed (?:fee|price)|(?:zum )?festpreis"),
  perUnit: phrase(
    `(?:${per} |(?<=.)/ ?)(${unit})|(stunden|tages)satz(?: von)?|(hourly|daily|day) rate(?: of)?`,
  ),
  quantity: phrase(String.raw`(${count}) ?(${unit})\.?'?(?!\p{L})`),
  oneUnit: phrase(`(${article}) (${unit})(?:'s)?`),
  marked: phrase(`(?:à|á|a|at|@|zu|je|[x×*]|mal) ?(?:je )?(?:${money}|${bareSum})`),
  each: phrase("each|apiece|je|jeweils"),
  whole: phrase("in total|total(?:ling)?|altogether|insgesamt|gesamt|zusammen"),
  lumped: phrase(`(?:for|für|über) (?:${money}|${bareSum})`),
  money: phrase(money),
  bare: phrase(bareSum),
  leadingCount: phrase(String.raw`(${count})(?= \p{L})`),
};

const rateUnits: Record<string, Unit> = { stunden: "hour", hourly: "hour", tages: "day", daily: "day" };

interface Part extends SaidLine {
  /** Also where it is gross, and so has to be asked for. */
  hasPrice: boolean;
  /** The price may be that of all units together. */
  isLumped: boolean;
}

function readPart(part: string): Part {
  const scan = new Scan(
    part.replace(/(?<=\d)\s?([×*@]|x(?=\s?[\d€]))\s?/gi, " $1 ").replace(/(?<=[\d€])\//, " per "),
  );
  const isGross = Boolean(scan.take(patterns.gross));
  const rate = scan.take(patterns.rate);
  scan.take(patterns.tax);
  scan.take(patterns.tax);
  const isFlat = Boolean(scan.take(patterns.flat));
  let [quantity, unitSaid] = scan.takeAll(patterns.quantity) ?? [];
  const followsPrice = /\d/.test(scan.rest.slice(0, Math.max(scan.rest.search(patterns.oneUnit), 0)));
  if (!quantity && !followsPrice) [quantity, unitSaid] = scan.takeAll(patterns.oneUnit) ?? [];
  const perUnit = scan.take(patterns.perUnit);
  const marked = scan.take(patterns.marked);
  const isEach = Boolean(scan.take(patterns.each) ?? marked ?? perUnit);
  const isLumped = Boolean(scan.take(patterns.whole)) || (!isEach && scan.has(patterns.lumped));
  let price = marked ?? scan.take(patterns.money);
  quantity ??= takeLeadingCount(scan);
  price ??= takeLast(scan, patterns.bare);

  const said = unitSaid ?? perUnit;
  const many = quantity !== undefined && countOf(quantity) !== "1";
  const description = trimmed(scan.rest);
  return {
    description: description || undefined,
    quantity: quantity && countOf(quantity),
    unit: isFlat && !many ? "flat" : said ? (rateUnits[said.toLowerCase()] ?? unitOf(said)) : undefined,
    price: isGross ? undefined : price,
    rate,
    hasPrice: price !== undefined,
    isLumped: isLumped || isFlat,
  };
}

/** "10 chairs at 45". A figure counts things only where nothing but padding precedes it and a thing follows. */
function takeLeadingCount(scan: Scan): string | undefined {
  const match = patterns.leadingCount.exec(scan.rest);
  if (!match) return undefined;
  const [next = ""] = scan.rest.slice(match.index + match[0].length + 1).split(" ");
  const leads = scan.rest.slice(0, match.index).split(" ").every(isPadding);
  return leads && !isPadding(next) ? scan.take(patterns.leadingCount) : undefined;
}

/** In "Wartung 2026 für 500", the price is the last figure. */
function takeLast(scan: Scan, pattern: RegExp): string | undefined {
  const last = [...scan.rest.matchAll(new RegExp(pattern, "giu"))].at(-1);
  if (last) scan.cut(last.index, last.index + last[0].length);
  return last?.[1];
}

const joint =
  /(\s*[;:] |,(?!\d)(?!-)\s*|\s(?:and(?! a half)|und|sowie|plus(?! (?:\d+ ?% ?)?(?:vat|mwst|ust|tax))|\+|außerdem)\s)/i;

/** "12 Stunden Beratung à 95 € und Anfahrt 45 €". A line goes on over commas until something is said a second time. */
export function linesIn(text: string): SaidLine[] {
  const lines: Part[] = [];
  const pieces = text.split(joint);
  for (let at = 0; at < pieces.length; at += 2) {
    const part = readPart(pieces[at] ?? "");
    const { description, quantity, hasPrice, rate } = part;
    if (!description && !quantity && !hasPrice && !rate) continue;
    const last = lines.at(-1);
    const isNew =
      !last ||
      (quantity && last.quantity) ||
      (last.hasPrice && (hasPrice || (description && last.description)));
    if (isNew) lines.push(part);
    else lines[lines.length - 1] = merged(last, part, pieces[at - 1] ?? "");
  }
  return lines.map(({ hasPrice, isLumped, description, ...line }) => ({
    ...line,
    price: isLumped && (line.quantity ?? "1") !== "1" ? undefined : line.price,
    description: description?.replace(/^\p{Ll}(?=\p{Ll}|$)/u, (letter) => letter.toUpperCase()),
  }));
}

function merged(first: Part, next: Part, between: string): Part {
  return {
    ...first,
    description: [first.description, next.description].filter(Boolean).join(between) || undefined,
    quantity: first.quantity ?? next.quantity,
    unit: first.unit ?? next.unit,
    price: first.price ?? next.price,
    rate: first.rate ?? next.rate,
    hasPrice: first.hasPrice || next.hasPrice,
    isLumped: first.isLumped || next.isLumped,
  };
}

/** Whether any line has a figure, even one that has to be asked about. */
export function hasFigures(text: string): boolean {
  return text
    .split(joint)
    .map(readPart)
    .some(({ quantity, hasPrice }) => quantity ?? hasPrice);
}
