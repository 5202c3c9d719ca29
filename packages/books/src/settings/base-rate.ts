import {
  type ChangeLine,
  type Day,
  dayOf,
  type Field,
  field,
  formatDay,
  plainForm,
  refuse,
  type Text,
  typedText,
  verbatim,
} from "@prokura/core";
import { type BaseRates, halfYearOf } from "../reminders/law/base-rates";
import { formatFigure, minus, percentIn } from "../terms/figures";

const inPercent = (rate: number): Text => verbatim(`${formatFigure(rate)}\u00a0%`);

const baseRate: Field<number> = {
  label: { de: "Basiszinssatz in %", en: "Base rate in %" },
  help: {
    de: "Für Verzugszinsen. Die Bundesbank gibt ihn zum 1. Januar und 1. Juli bekannt (§ 247 BGB).",
    en: "For interest on late payment. The Bundesbank announces it for 1 January and 1 July (§ 247 BGB).",
  },
  forModel: "Only as the user gave it",
  optional: true,
  control: "text",
  schema: { type: "number" },
  show: inPercent,
  edit: formatFigure,
  read(given) {
    const typed = typedText(given);
    const rate = percentIn(typed.replace(minus, ""));
    if (rate !== undefined && rate <= 15) return rate && minus.test(typed) ? -rate : rate;
    refuse("notABaseRate", {
      de: "Geben Sie den Basiszinssatz wie 1,52 ein, ohne den Aufschlag für Verzug.",
      en: "Enter the base rate like 1,52, without the points added for late payment.",
    });
  },
};

export const baseRateFields = {
  baseRate,
  baseRateFrom: field.date({
    label: { de: "Basiszinssatz gilt ab", en: "Base rate applies from" },
    help: { de: "Ohne Angabe für das laufende Halbjahr.", en: "For the current half-year unless you say." },
    forModel: "1 January or 1 July. Default: this half-year",
    optional: true,
  }),
};

export const baseRateForm = plainForm(baseRateFields);

/** With one half-year's rate entered or, given null and its day, removed. */
export function withBaseRate(rates: BaseRates, given: Record<string, unknown>): BaseRates {
  const { baseRate: rate, baseRateFrom: day } = baseRateForm.read(given);
  if (rate === undefined && !day) return rates;
  const { from } = halfYearOf(day ?? dayOf(new Date()));
  if (day && day !== from) {
    const message = {
      de: "Der Basiszinssatz ändert sich nur zum 1. Januar und zum 1. Juli. Geben Sie einen dieser Tage an.",
      en: "The base rate only changes on 1 January and 1 July. Give one of those days.",
    };
    refuse("notAHalfYear", message, {
      field: "baseRateFrom",
      choices: [{ value: from, label: verbatim(formatDay(from)) }],
    });
  }
  if (rate !== undefined) return { ...rates, [from]: rate };
  if (given.baseRate === undefined) {
    refuse(
      "baseRateNeeded",
      { de: "Geben Sie auch den Zinssatz an.", en: "Give the rate too." },
      { field: "baseRate" },
    );
  }
  return Object.fromEntries(Object.entries(rates).filter(([entered]) => entered !== from));
}

export function compareBaseRates(before: BaseRates = {}, after: BaseRates = {}): ChangeLine[] {
  const shown = (rate?: number): Text | undefined => (typeof rate === "number" ? inPercent(rate) : undefined);
  return (Object.keys({ ...before, ...after }) as Day[])
    .filter((day) => before[day] !== after[day])
    .sort()
    .map((day) => ({
      label: { de: `Basiszinssatz ab ${formatDay(day)}`, en: `Base rate from ${formatDay(day)}` },
      before: shown(before[day]),
      after: shown(after[day]),
    }));
}
