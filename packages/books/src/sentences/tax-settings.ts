import { taxNumberFields } from "@prokura/accounts";
import { yearOf } from "@prokura/accounts/law";
import { type Context, type Day, dayOf, type Reading, type Sentence } from "@prokura/core";
import { plainEntry } from "@prokura/core/pure";
import { loadSeller } from "../settings/load";
import { takeAmount } from "./grammar/figures";
import { phrase, Scan } from "./grammar/scan";

const said = {
  /** What is being left behind. */
  former: phrase(`(?:von|statt|anstatt|from|instead of|rather than) (?:der |the )?
    (?:monat~|quartal~|viertelj~|soll~|ist~|monthly|quarterly|cash|accrual|regelbest~|standard)`),
  off: phrase(`kein~|nicht|ohne|aus|ausschalten|abschalten|deaktivier~|verzicht~|beend~|widerruf~|
    no|not|without|off|disable|deactivate|opt(?:ing)? out|waive|stop|leave|lost|(?:von|from)(?= (?:der |the )?(?:klein|small))`),
  smallBusiness: phrase("kleinunternehm~|small business|(?:paragraph|§) ?19|vat exempt"),
  chargesVat: phrase(`regelbest~|standard taxation|umsatzsteuerpflicht~|vat registered|mit umsatzsteuer|
    charging vat|opting in to vat|optier~`),
  ist: phrase("ist-?(?:ver|be)steuer~|(?:auf|to) ist|vereinnahmten|zahlungseingang|cash|when customers pay"),
  soll: phrase("soll-?(?:ver|be)steuer~|(?:auf|to) soll|vereinbarten|accrual"),
  monthly: phrase("monatlich~|monatszahler|auf monat|monthly"),
  quarterly: phrase("quartal~|viertelj~|quarterly"),
  none: phrase("jährlich~|befreit|annual~|yearly|released"),
  extension: phrase("dauerfrist~|fristverlängerung|extension"),
  specialPayment: phrase("sondervorauszahlung|special prepayment"),
  tradeTaxRate: phrase(
    String.raw`(?:hebesatz|trade tax (?:rate|multiplier)).*?(?<!\d)(\d{3})(?!\d)(?!.*\d{3})`,
  ),
  year: phrase(String.raw`(?:ab|seit|für|from|since|for|in) (?:[a-zä]+ |\d\d?\.\d\d?\.)?(20\d\d)`),
  nextYear: phrase("nächste~ jahr~|folgejahr~|next year"),
  lastYear: phrase("letzte~ jahr~|vorjahr~|last year"),
  taxNumber: phrase("steuernummer|tax number"),
  ownNumber: phrase("mein~|unser~|my|our"),
  vatId: phrase("ust~|umsatzsteuer~|vat"),
};

const around = plainEntry({}, {});
const foreignVatId = /\b[A-Z]{2} ?[A-Z]{0,2}\d(?:[ .-]?\d){1,13}(?:[A-Z]\d\d|[A-Z]{1,2})?\b/;

function yearIn(scan: Scan, today: Day): number | undefined {
  if (scan.take(said.nextYear)) return yearOf(today) + 1;
  return scan.take(said.lastYear) ? yearOf(today) - 1 : Number(scan.take(said.year)) || undefined;
}

export function taxSettingsIn(text: string, today: Day): Record<string, unknown> {
  const scan = new Scan(text);
  const fromYear = yearIn(scan, today);
  scan.take(said.former);
  const named = <Name extends keyof typeof said>(...names: Name[]): Name[] =>
    names.filter((name) => scan.has(said[name]));
  const [topics, methods, frequencies] = [
    named("smallBusiness", "extension", "ist", "soll", "monthly", "quarterly"),
    named("ist", "soll"),
    named("monthly", "quarterly", "none"),
  ];
  const isOff = scan.has(said.off);
  // With two topics, nothing says which of them a "not" is about.
  if (isOff && topics.length > 1) return {};
  const status = scan.has(said.smallBusiness) ? !isOff : undefined;
  const [method] = methods.length === 1 ? methods : [];
  const input = {
    smallBusiness: scan.has(said.chargesVat) && !isOff ? false : status,
    method: method && isOff ? ({ ist: "soll", soll: "ist" } as const)[method] : method,
    frequency: frequencies.length === 1 && !isOff && status === undefined ? frequencies[0] : undefined,
    hasExtension: scan.has(said.extension) ? !isOff : undefined,
    tradeTaxRate: scan.take(said.tradeTaxRate),
    vatId: taxNumberFields.vatId.find?.(scan.rest, around),
    taxNumber: scan.has(said.taxNumber) ? taxNumberFields.taxNumber.find?.(scan.rest, around) : undefined,
    specialPayment: scan.has(said.specialPayment) ? takeAmount(scan) : undefined,
  };
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return given.length > 0 ? { ...Object.fromEntries(given), fromYear } : {};
}

export async function readTaxSettings(_: Context, { text }: Sentence): Promise<Reading> {
  const input = taxSettingsIn(text, dayOf(new Date()));
  return { input, needsForm: Object.keys(input).length === 0 };
}

export function taxNumberIn(text: string): string | undefined {
  return (
    foreignVatId.exec(text)?.[0] ??
    taxNumberFields.taxNumber.find?.(text, around) ??
    /\b(?:[a-z]{2,4})?\d[\d/ ]{4,}\d(?:b\d\d|[a-z]{1,2}\b)?/i.exec(text)?.[0]
  );
}

/** "Is my tax number right?" means the stored one. */
export async function readNumberToCheck(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const { company } = await loadSeller(context);
  const own = scan.has(said.taxNumber) ? company.taxNumber : scan.has(said.vatId) && company.vatId;
  const isOwn = scan.has(said.ownNumber) && !/kund|lieferant|client|customer|supplier/i.test(text);
  return { input: { number: taxNumberIn(text) ?? ((isOwn && own) || null) } };
}
