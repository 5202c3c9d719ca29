import type { Context, Day, Problem } from "@prokura/core";
import { monthOf, type Period, periodKey, periodName } from "./period";

export function closingPath(period: Period): string {
  return `/taxes/closing?period=${periodKey(period)}`;
}

export function closedProblem({ url }: Pick<Context, "url">, day: Day): Problem {
  const month = monthOf(day);
  const name = periodName(month);
  return {
    code: "periodClosed",
    message: {
      de: `Der Monat ${name.de} ist abgeschlossen, und das würde seine Zahlen ändern. Buchen Sie es in einem offenen Monat, oder lassen Sie den Monat wieder öffnen.`,
      en: `${name.en} is closed, and this would change its figures. Book it in an open month, or ask to reopen the month.`,
    },
    page: { title: { de: "Zum Abschluss", en: "Go to closing" }, url: url(closingPath(month)) },
  };
}
