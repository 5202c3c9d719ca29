import type { Context, Day, Problem } from "@prokura/core";
import { monthOf, type Period, periodKey } from "./period";
import { monthName } from "./words";

export function closingPath(period: Period): string {
  return `/taxes/closing?period=${periodKey(period)}`;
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
