import type { Context, Reading, Sentence } from "@prokura/core";
import { bareSum, currencyMark } from "./grammar/figures";
import { phrase, Scan } from "./grammar/scan";

/** A year is no amount. */
const amount = String.raw`(?!20\d\d(?! ?(?:${currencyMark})|\d))${bareSum}(?: ?(?:${currencyMark}))?`;
const named = (noun: string): RegExp =>
  phrase(
    `${amount} (?:of |in |an )?(?:${noun})|(?:${noun}) (?:von |of |is |ist )?(?:${currencyMark})? ?${amount}`,
  );

const said = {
  profit: named("gewinn|jahresgewinn|profit"),
  otherIncome: named("gehalt|weitere~ einkünfte~|salary|other income"),
  tradeTaxRate: phrase(String.raw`(?:hebesatz|trade tax rate) (?:von |of )?(\d{3})`),
  joint: phrase("(?<!nicht |not )(?:verheiratet|zusammen ?veranlag~|splitting|married|joint~)"),
};

export async function readAssumptions(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  return {
    input: {
      tradeTaxRate: scan.take(said.tradeTaxRate),
      expectedProfit: scan.take(said.profit),
      otherIncome: scan.take(said.otherIncome),
      isJoint: scan.has(said.joint) || undefined,
    },
  };
}
