import { taxNumberFields } from "@prokura/accounts";
import {
  eachLocale,
  type Field,
  type FieldDeclaration,
  field,
  plainForm,
  refuse,
  typedText,
  verbatim,
} from "@prokura/core";
import type { Company } from "@prokura/db";
import { isIncorporated } from "../../paper/parties";
import { settingFields } from "../../settings/form";
import { termFields } from "./term-fields";

const optional = true;

/** A whole number between two bounds, with or without a percent sign. */
function figure(least: number, most: number, declaration: FieldDeclaration<number>): Field<number> {
  return {
    ...field.count(declaration),
    find: undefined,
    read(given) {
      const typed = typedText(given).replace(/ ?(%|prozent|percent|v\. ?H\.?)$/i, "");
      if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
      refuse("outOfRange", {
        de: `Geben Sie eine ganze Zahl von ${least} bis ${most} ein.`,
        en: `Enter a whole number from ${least} to ${most}.`,
      });
    },
  };
}

function month(declaration: FieldDeclaration<string> & FieldDeclaration<number>): Field<number> {
  const named = (number: number) =>
    eachLocale((locale) => new Date(2000, number - 1, 15).toLocaleString(locale, { month: "long" }));
  const numbers = Array.from({ length: 12 }, (_, index) => index + 1);
  const options = Object.fromEntries(numbers.map((number) => [number, { label: named(number) }]));
  const choice = field.choice({ ...declaration, options });
  return {
    ...declaration,
    control: "choice",
    schema: { type: "integer", description: "1 to 12" },
    options: choice.options,
    read: (given, around) => Number(choice.read(typedText(given).replace(/^0/, ""), around)),
    show: named,
    edit: String,
  };
}

/** Those that are columns of `tax_settings`. */
export const columnFields = {
  startsOn: field.date({
    label: { de: "Voranmeldungen in Prokura ab", en: "VAT returns in Prokura from" },
    help: {
      de: "Für Zeiträume, die davor enden, erwartet Prokura keine.",
      en: "Prokura expects none for periods that end before it.",
    },
    optional,
  }),
  foundedIn: figure(1900, 2099, {
    label: { de: "Gründungsjahr", en: "Founding year" },
    help: {
      de: "Für Gründer gelten ein eigener Meldezeitraum und eine engere Kleinunternehmergrenze.",
      en: "Founders have a filing period of their own, and a tighter Kleinunternehmer limit.",
    },
    optional,
  }),
  tradeTaxRate: figure(200, 1200, {
    label: { de: "Hebesatz der Gewerbesteuer in %", en: "Trade tax rate (Hebesatz) in %" },
    help: {
      de: "Ihre Gemeinde legt ihn fest. Er dient nur der Schätzung.",
      en: "Your municipality sets it. It is only used for the estimate.",
    },
    optional,
  }),
  fiscalYearStart: month({
    label: { de: "Erster Monat des Wirtschaftsjahres", en: "First month of the fiscal year" },
    optional,
  }),
  chart: field.choice({
    label: { de: "Kontenrahmen", en: "Chart of accounts" },
    help: { de: "Der, mit dem Ihr Steuerberater arbeitet.", en: "The one that your tax advisor works with." },
    forModel: "Not for a GmbH or UG",
    optional,
    options: { skr03: { label: verbatim("SKR03") }, skr04: { label: verbatim("SKR04") } },
  }),
  datevAdvisor: figure(1001, 9_999_999, {
    label: { de: "DATEV-Beraternummer", en: "DATEV advisor number" },
    help: {
      de: "Beide Nummern nennt Ihnen Ihr Steuerberater.",
      en: "Your tax advisor gives you both numbers.",
    },
    optional,
  }),
  datevClient: figure(1, 99_999, {
    label: { de: "DATEV-Mandantennummer", en: "DATEV client number" },
    optional,
  }),
};

const storedFields = {
  smallBusiness: settingFields.smallBusiness,
  ...termFields,
  ...taxNumberFields,
  ...columnFields,
};

export const yearField = figure(2000, 2099, {
  label: { de: "Gilt ab dem Jahr", en: "Applies from the year" },
  forModel: "For method, frequency, extension and specialPayment. Default: this year",
  optional,
});

export const taxSettingsForm = plainForm(storedFields);
export const updateForm = plainForm({ ...storedFields, fromYear: yearField });

export type TaxValues = ReturnType<typeof taxSettingsForm.read>;
export type TaxField = keyof typeof storedFields;

/** A liberal profession pays no trade tax and has the calendar year. A company's chart changes under review. */
export function fieldsNotFor(company: Pick<Company, "legalForm">): TaxField[] {
  if (isIncorporated(company)) return ["chart"];
  return company.legalForm === "freelancer" ? ["tradeTaxRate", "fiscalYearStart"] : [];
}
