import { type Context, dayOf, type Reading, type Sentence } from "@prokura/core";
import { periodKey } from "../periods/period";
import { takeNamedPeriod } from "../periods/read-period";
import { digits } from "../sentences/grammar/figures";
import { phrase, Scan } from "../sentences/grammar/scan";
import type { Figures } from "./rules";

const after = (words: string): RegExp => phrase(`(?:${words}):? (?:€ ?)?(${digits})`);

/** The narrower words first, since "AG-Anteil SV" and "director's gross" hold the wider ones. */
const patterns: Record<keyof Figures, RegExp> = {
  employerShare: after("(?:arbeitgeber|ag)-?anteil(?: sv)?|employer(?:'s)? (?:share|contributions?)"),
  directorsPay: after("(?:geschäftsführer|gf)-?gehalt(?: brutto)?|director(?:'s)? (?:pay|salary|gross)"),
  grossWages: after("~brutto~|gross(?: wages| pay)?"),
  wageTax: after("lohnsteuer|lst|wage tax"),
  socialSecurity: after("sv|sozialversicherung|sozialabgaben|social security"),
  netPay: after("netto~|auszahlung~|net(?: pay)?"),
};

export async function readPayroll(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const figures = Object.entries(patterns).map(([name, said]) => [name, scan.take(said)]);
  const period = takeNamedPeriod(scan, dayOf(new Date()));
  return { input: { month: period && periodKey(period), ...Object.fromEntries(figures) }, needsForm: true };
}
