import { type Context, formatDay, sum, type Text } from "@prokura/core";
import { formatMoney } from "../paper/money";
import { periodName } from "../periods/period";
import { profitViewOf } from "../reports/profit";
import { returnPeriodOn } from "../taxes/settings/calendar";
import { lastFiledElsewhere, periodsFiledElsewhere, unfiledDays } from "./earlier-returns";
import { eveOf, isStated } from "./load";
import type { Plan, Stated } from "./plan";
import { documentedTotals } from "./reconcile";
import { type TotalLine, totalLinesFor } from "./total-lines";

export function returnsInWords({ calendar }: Stated): Text[] {
  if (periodsFiledElsewhere(calendar).length === 0) return [];
  const last = periodName(lastFiledElsewhere(calendar));
  const first = periodName(returnPeriodOn(calendar, calendar.startsOn));
  return [
    {
      de: `Voranmeldungen bis ${last.de} gelten als anderswo abgegeben. Die erste hier ist die für ${first.de}.`,
      en: `VAT returns up to ${last.en} count as filed elsewhere. The first one here is that for ${first.en}.`,
    },
  ];
}

export function unfiledInWords({ opening, calendar }: Omit<Stated, "returnsFrom">): Text[] {
  const days = unfiledDays(calendar);
  if (!days || isStated(opening?.unfiled ?? {})) return [];
  const { de, en } = periodName(days);
  return [
    {
      de: `Vor dem Start liegt ein Zeitraum, den Sie hier melden: ${de}. Tragen Sie seinen Umsatz und seine Vorsteuer ein, oder 0, wenn alle Belege dazu hier sind.`,
      en: `Before the start lies a time that you report here: ${en}. Enter its sales and input VAT, or 0 if all its documents are here.`,
    },
  ];
}

/** Where documents come to more than a stated total, they count, and the total is likely to lack something. */
export async function totalsInWords(context: Context, { opening }: Stated): Promise<Text[]> {
  if (!opening || !isStated(opening.totals)) return [];
  const documented = await documentedTotals(context, opening);
  const { income, expenses } = totalLinesFor(profitViewOf(context.company));
  const sections: [TotalLine[], Text][] = [
    [income, { de: "Einnahmen", en: "income" }],
    [expenses.filter((line) => line !== "depreciation"), { de: "Ausgaben", en: "expenses" }],
  ];
  return sections.flatMap(([lines, what]) => {
    const [stated = 0, known = 0] = [opening.totals, documented].map((all) =>
      sum(lines.map((line) => all[line] ?? 0)),
    );
    if (stated === 0 || known <= stated) return [];
    const [less, more] = [stated, known].map((amount) => formatMoney(amount));
    return {
      de: `Ihre Belege vor dem Start ergeben ${more} ${what.de}, Ihre Summen nur ${less}. Es zählen die Belege. Die Summen sollen alles enthalten, auch was Sie importieren.`,
      en: `Your documents before the start come to ${more} of ${what.en}, and your totals to only ${less}. The documents count. The totals should hold everything, also what you import.`,
    };
  });
}

/** What a person should know of this change before they make it. */
export async function consequencesOf(context: Context, { before, after }: Plan): Promise<Text[]> {
  const isMoved = before.opening?.startsOn !== after.opening.startsOn;
  const eve = formatDay(eveOf(after.opening));
  const keptAmounts = {
    de: `Die angegebenen Beträge bleiben und gelten nun für den ${eve}. Prüfen Sie sie.`,
    en: `The stated amounts stay, and now hold for ${eve}. Check them.`,
  };
  return [
    ...(isMoved && before.opening ? [keptAmounts] : []),
    ...(isMoved || before.returnsFrom !== after.returnsFrom
      ? [...returnsInWords(after), ...unfiledInWords(after)]
      : []),
    ...(await totalsInWords(context, after)),
  ];
}
