import { type Context, dayOf, type Reading, type Sentence } from "@prokura/core";
import { periodKey } from "../periods/period";
import { takeNamedPeriod } from "../periods/read-period";
import { phrase, Scan } from "../sentences/grammar/scan";
import { loadTaxSettings } from "../taxes/settings/load";

const numberOf = (who: string): RegExp =>
  phrase(String.raw`(?:${who})[ -]?(?:nummer|nr\.?|number|no\.?)?(?: ist| is|:)? ?(\d{1,7})`);

const patterns = {
  advisor: numberOf("berater|advis[eo]r(?= n)|consultant"),
  client: numberOf("mandant(?:en)?|client(?= n)"),
  chart: phrase("skr[ -]?0?([34])"),
};

/** Without a period or the two numbers, the form asks. */
export async function readExport(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  // These come first, since either can look like a year.
  const [datevAdvisor, datevClient] = [scan.take(patterns.advisor), scan.take(patterns.client)];
  const chart = scan.take(patterns.chart);
  const period = takeNamedPeriod(scan, dayOf(new Date()));
  const stored = await loadTaxSettings(context);
  return {
    input: { period: period && periodKey(period), chart: chart && `skr0${chart}`, datevAdvisor, datevClient },
    needsForm: !(period && (datevAdvisor ?? stored.datevAdvisor) && (datevClient ?? stored.datevClient)),
  };
}
