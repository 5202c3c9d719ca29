import { type Day, field, formatEuros, plainForm, refuse } from "@prokura/core";
import { monthStart } from "../paper/months";
import { spanOf } from "../periods/period";
import { readPeriod } from "../periods/read-period";
import { costOf, type Figures, owedOf } from "./rules";

export const figureFields = {
  grossWages: field.money({
    label: { de: "Bruttolöhne", en: "Gross wages" },
    help: {
      de: "Ohne Geschäftsführergehalt und Sachbezüge.",
      en: "Without director's pay and benefits in kind.",
    },
    forModel: "Without directorsPay",
  }),
  directorsPay: field.money({
    label: { de: "Geschäftsführergehalt, brutto", en: "Director's pay, gross" },
    forModel: "GmbH or UG only",
  }),
  employerShare: field.money({
    label: { de: "Arbeitgeberanteil", en: "Employer's share" },
    help: {
      de: "Zur Sozialversicherung, mit Umlagen und Pauschalen.",
      en: "Of social security, with levies and flat rates.",
    },
    forModel: "Of social security, with levies",
  }),
  wageTax: field.money({
    label: { de: "Lohnsteuer", en: "Wage tax" },
    help: {
      de: "Mit Solidaritätszuschlag und Kirchensteuer.",
      en: "With solidarity surcharge and church tax.",
    },
    forModel: "With surcharge and church tax",
  }),
  socialSecurity: field.money({
    label: { de: "Sozialversicherung gesamt", en: "Total social security" },
    help: {
      de: "Beide Anteile: alles, was an die Kassen geht.",
      en: "Both shares: all that goes to the funds.",
    },
    forModel: "Both shares",
  }),
  netPay: field.money({
    label: { de: "Auszahlung", en: "Net pay" },
    help: {
      de: "An alle, mit dem, was für sie überwiesen wird, etwa VWL.",
      en: "To everyone, with what is transferred for them, such as savings plans.",
    },
  }),
};

export const figureNames = Object.keys(figureFields) as (keyof Figures)[];

export const figuresForm = plainForm(figureFields);

export const monthForm = plainForm({
  month: field.text({
    label: { de: "Monat", en: "Month" },
    help: { de: "Etwa März 2027 oder 03/2027.", en: "Such as March 2027 or 03/2027." },
    forModel: "2027-03",
    maxLength: 80,
  }),
});

/** Its first day. */
export function readMonth(given: Record<string, unknown>, today: Day): Day {
  const { month: typed } = monthForm.read(given);
  const period = typed ? readPeriod(typed, today, "month") : undefined;
  if (period && spanOf(period) === "month" && period.from >= "1990" && period.from <= monthStart(today, 1))
    return period.from;
  const message = {
    de: "Nennen Sie den einen Monat, für den abgerechnet wurde, spätestens den nächsten.",
    en: "Name the one month that the payroll is for, the next one at the latest.",
  };
  refuse("notAMonth", message, { field: "month" });
}

function requireBalance(figures: Figures): void {
  const gap = costOf(figures) - owedOf(figures);
  if (gap === 0) return;
  const [cost, owed, difference] = [costOf(figures), owedOf(figures), Math.abs(gap)].map((one) =>
    formatEuros(one),
  );
  const hint =
    gap === figures.directorsPay
      ? {
          de: " Steckt das Geschäftsführergehalt auch in den Bruttolöhnen?",
          en: " Is the director's pay in the gross wages too?",
        }
      : gap === figures.employerShare
        ? {
            de: " Fehlt der Arbeitgeberanteil in der Sozialversicherung?",
            en: " Does social security lack the employer's share?",
          }
        : { de: "", en: "" };
  refuse("doesNotAddUp", {
    de: `Brutto und Arbeitgeberanteil ergeben ${cost}, Lohnsteuer, Sozialversicherung und Auszahlung aber ${owed}. Das sind ${difference} Unterschied.${hint.de}`,
    en: `Gross pay and the employer's share come to ${cost}, but wage tax, social security and net pay to ${owed}. They differ by ${difference}.${hint.en}`,
  });
}

/** What is left out is nothing. */
export function readFigures(given: Record<string, unknown>, isCompany: boolean): Figures {
  const values = figuresForm.read(given);
  const figures = Object.fromEntries(figureNames.map((name) => [name, values[name] ?? 0])) as Figures;
  if (figures.directorsPay > 0 && !isCompany) {
    const message = {
      de: "Ein Geschäftsführergehalt gibt es nur bei einer GmbH oder UG. Was Sie sich selbst zahlen, ist privat.",
      en: "Only a GmbH or UG has a director's pay. What you pay yourself is private.",
    };
    refuse("categoryUnsuited", message, { field: "directorsPay" });
  }
  if (figures.grossWages + figures.directorsPay === 0) {
    const message = {
      de: "Geben Sie an, was brutto abgerechnet wurde.",
      en: "Give the gross pay of the month.",
    };
    refuse("grossNeeded", message, { field: "grossWages" });
  }
  requireBalance(figures);
  return figures;
}
