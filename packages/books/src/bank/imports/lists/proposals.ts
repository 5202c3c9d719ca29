import { fold, sameWords } from "@prokura/core/pure";
import type { Category, Chart } from "@prokura/db";
import { categories, categoryCues, type Purpose, purposeKey } from "../../../categories";
import { type ChartAccount, purposeFor } from "../../../chart/accounts";
import type { CompanyChart } from "../../../chart/load";
import { standardAccounts } from "../../../chart/standard";
import { asMisspelt, asSaid, asSought, hitsFor } from "../../../chart/word-hits";
import { otherChart } from "../../../chart/words";
import { type ListWord, leftOut } from "../../../reading/statements/list/mapping";
import { bySpending } from "../../categorising/core/by-usage";
import { cluesOf } from "../../categorising/core/clues";
import { type Business, isCompany } from "../../categorising/core/knowledge";
import { categoryOf } from "../../categorising/core/verdict";

const numberIn = ({ word, isPayee }: ListWord): number =>
  isPayee ? Number.NaN : Number(/\b\d{4}\b|^\d{3}$/.exec(word)?.[0]);

/** Words of people's lists that the chart's search would miss or mistake. One without a proposal has to be chosen. */
const everyday: [RegExp, string | undefined][] = [
  [/^(umsatz|umsae?tze|afa|abschreibung(en)?|depreciation)$/, leftOut],
  [/^(steuern?|tax(es)?|honorare?|fees?|finanzamt)$/, undefined],
  [/^(reisen?|oe?pnv|nahverkehr)$/, "fares"],
  [/^(arbeitsmittel|edv|it|technik)$/, "smallEquipment"],
  [/^(tele)?kommunikation$/, "phone"],
  [/^education$/, "training"],
];

/** A person's own provision is no cost of the business (§ 10 EStG). */
const provision = /kranken|pflegevers|rente|vorsorge|\bksk\b|sozialkasse|health|pension/;

const isCost = ({ account }: ChartAccount): boolean => categories[account as Category]?.kind === "expense";

/** One list keeps to one chart, and 4930 is office supplies in SKR03 but income in SKR04. */
function chartOf(words: readonly ListWord[], own: Chart): Chart {
  const costs = standardAccounts.filter(isCost);
  const fitsIn = (chart: Chart): number =>
    words.filter((word) => costs.some(({ numbers }) => numbers[chart] === numberIn(word))).length;
  return fitsIn(otherChart(own)) > fitsIn(own) ? otherChart(own) : own;
}

function byName(word: string, accounts: readonly ChartAccount[]): Purpose | undefined {
  const isCalled = ({ title, account, ownId }: ChartAccount): boolean => {
    const category = ownId ? undefined : (account as Category);
    const others = category
      ? [...Object.values(categories[category].title), ...(categoryCues[category] ?? [])]
      : [];
    return [title.de, title.en, ...others].some((name) => sameWords(name, word));
  };
  const spending = accounts.filter(({ account }) => categories[account as Category].kind !== "income");
  const found =
    accounts.find((one) => one.ownId && isCalled(one)) ??
    accounts.find(isCalled) ??
    hitsFor(word, spending, asSaid)[0] ??
    hitsFor(word, spending, asSought)[0] ??
    hitsFor(word, spending, asMisspelt)[0];
  return found && purposeFor(found);
}

function byPayee({ payee: party, memo, word, isPayee }: ListWord, business: Business): Purpose | undefined {
  const payment = { number: 0, bookedOn: "", amount: -1, party, memo: isPayee ? memo : `${word} ${memo}` };
  const category = categoryOf(bySpending(cluesOf(payment), business));
  return category && { category };
}

/** For each word a category, `leftOut` for income, or nothing where a person has to say. */
export function proposalsFor(
  words: readonly ListWord[],
  company: CompanyChart,
  business: Business,
): (string | undefined)[] {
  const chart = chartOf(words, company.chart);
  const accounts = [...company.accounts.filter(({ ownId }) => ownId), ...standardAccounts].filter(purposeFor);
  return words.map((one) => {
    const folded = one.isPayee ? "" : fold(one.word);
    const known = everyday.find(([pattern]) => pattern.test(folded));
    if (known) return known[1];
    if (provision.test(folded) && !isCompany(business)) return "private";
    const numbered = accounts.find(({ numbers }) => numbers[chart] === numberIn(one));
    const text = (one.isPayee ? one.memo : one.word).replace(/\b\d{3,}\b/g, "").trim();
    const named = (): Purpose | undefined => (text ? byName(text, accounts) : undefined);
    const purpose = one.isPayee
      ? (byPayee(one, business) ?? named() ?? { category: "otherExpenses" })
      : ((numbered && purposeFor(numbered)) ?? named() ?? byPayee(one, business));
    return purpose && (categories[purpose.category].kind === "income" ? leftOut : purposeKey(purpose));
  });
}
