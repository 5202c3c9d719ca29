import type { Context, Day, Problem, Text } from "@prokura/core";
import { monthOf, type Period, periodKey, periodName } from "./period";

export function closingPath(period: Period): string {
  return `/taxes/closing?period=${periodKey(period)}`;
}

export const monthName = (day: Day): Text => periodName(monthOf(day));

/** "October 2026 to December 2026", for months that follow each other. */
export function monthsName(months: readonly Day[]): Text {
  const [first, last] = [months[0], months.at(-1)].map((month) => month && monthName(month));
  if (!first || !last || months.length === 1) return first || { de: "", en: "" };
  return { de: `${first.de} bis ${last.de}`, en: `${first.en} to ${last.en}` };
}

export function closingPage({ url }: Pick<Context, "url">, day: Day): NonNullable<Problem["page"]> {
  return { title: { de: "Zum Abschluss", en: "Go to closing" }, url: url(closingPath(monthOf(day))) };
}

export function closedProblem(context: Pick<Context, "url">, day: Day): Problem {
  const { de, en } = monthName(day);
  return {
    code: "periodClosed",
    message: {
      de: `Der ${de} ist abgeschlossen, und das würde seine Zahlen ändern. Gehört es in diesen Monat, lassen Sie ihn unter Steuern › Abschluss wieder öffnen.`,
      en: `${en} is closed, and this would change its figures. If it belongs in that month, ask to reopen it under Taxes › Closing.`,
    },
    page: closingPage(context, day),
  };
}
