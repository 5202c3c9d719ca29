import { companyForm, taxNumberFields } from "@prokura/accounts";
import { yearOf } from "@prokura/accounts/law";
import { type Context, dayOf, refuse } from "@prokura/core";
import type { VatTerms } from "@prokura/db";
import { loadBeginning } from "./beginning";
import { termsIn, type VatCalendar } from "./calendar";
import { fieldsNotFor, type TaxField, type TaxValues, taxSettingsForm, updateForm } from "./fields";
import { refuseIfClosedAltered } from "./guard";
import { statedVatTerms } from "./load";
import { loadStanding, type TaxStanding } from "./standing";
import { termFields } from "./term-fields";

export interface Plan {
  before: TaxStanding;
  after: TaxStanding;
  changed: TaxField[];
}

type Given = Record<string, unknown>;

/** What of `values` belongs to these fields and has changed. Null empties one. */
export function changesTo(fields: object, { after, changed }: Plan): Given {
  return Object.fromEntries(
    changed.filter((name) => name in fields).map((name) => [name, after.values[name] ?? null]),
  );
}

function withTerms({ calendar, year, values: was }: TaxStanding, values: TaxValues): VatCalendar["vatTerms"] {
  const changed = (Object.keys(termFields) as (keyof VatTerms)[]).filter(
    (name) => values[name] !== was[name],
  );
  if (changed.length === 0) return calendar.vatTerms;
  const terms = {
    ...calendar.vatTerms[year],
    ...Object.fromEntries(changed.map((name) => [name, values[name]])),
  };
  return {
    ...calendar.vatTerms,
    [year]: Object.fromEntries(Object.entries(terms).filter(([, value]) => value !== undefined)),
  };
}

function refuseIfUnfit({ before, after, changed }: Plan, thisYear: number): void {
  const unfit = fieldsNotFor(before.company).find((name) => changed.includes(name));
  if (unfit)
    refuse("notForLegalForm", unfit === "chart" ? chartUnderReview : notForProfession, { field: unfit });
  if (changed.includes("smallBusiness")) {
    if (after.values.smallBusiness === undefined) refuse("answerNeeded", yesOrNo, { field: "smallBusiness" });
    if (before.year > thisYear) refuse("appliesAtOnce", appliesAtOnce, { field: "smallBusiness" });
  }
  if (changed.includes("foundedIn") && (after.values.foundedIn ?? 0) > thisYear + 1)
    refuse("outOfRange", checkTheYear, { field: "foundedIn" });
  if (changed.includes("startsOn") && yearOf(after.calendar.startsOn) < thisYear - 10)
    refuse("outOfRange", checkTheYear, { field: "startsOn" });
  const { hasExtension, frequency, specialPayment } = termsIn(after.calendar, after.year);
  if (changed.includes("specialPayment") && specialPayment > 0 && !(hasExtension && frequency === "monthly"))
    refuse("noSpecialPayment", onlyMonthly, { field: "specialPayment" });
}

export async function planUpdate(context: Context, { fromYear, ...given }: Given): Promise<Plan> {
  const thisYear = yearOf(dayOf(new Date()));
  const before = await loadStanding(context, updateForm.read({ fromYear }).fromYear ?? thisYear);
  const { company, year } = before;
  // A Steuernummer in its local form is read in the light of the company's postcode.
  const typed = Object.entries(given).filter(([name]) => name in taxNumberFields);
  const { taxNumber = null, vatId = null } = companyForm.read(Object.fromEntries(typed), company);
  const numbers = Object.entries({ taxNumber, vatId }).filter(([name]) => given[name] !== undefined);
  const read = taxSettingsForm.read({ ...given, ...Object.fromEntries(numbers) }, before.values);

  const known = await loadBeginning(context, company);
  const calendar = {
    ...before.calendar,
    vatTerms: withTerms(before, read),
    startsOn: read.startsOn ?? known.movedInOn ?? known.booksBeginOn,
    foundedIn: read.foundedIn ?? known.foundedIn,
  };
  // An emptied term falls back to an earlier year's, and the last two are never empty.
  const values: TaxValues = {
    ...read,
    ...statedVatTerms(calendar, year),
    fiscalYearStart: read.fiscalYearStart ?? 1,
    chart: read.chart ?? before.values.chart,
  };
  const names = Object.keys({ ...before.values, ...values }) as TaxField[];
  const changed = names.filter((name) => values[name] !== before.values[name]);
  const plan = { before, after: { ...before, calendar, values }, changed };
  refuseIfUnfit(plan, thisYear);
  await refuseIfClosedAltered(context, before.calendar, calendar);
  return plan;
}

const chartUnderReview = {
  de: "Eine GmbH oder UG wechselt ihren Kontenrahmen auf der Seite Kontenrahmen, mit Freigabe.",
  en: "A GmbH or UG switches its chart on the page Chart of accounts, under review.",
};
const notForProfession = {
  de: "Ein freier Beruf zahlt keine Gewerbesteuer, und sein Wirtschaftsjahr ist das Kalenderjahr.",
  en: "A liberal profession pays no trade tax, and its fiscal year is the calendar year.",
};
const yesOrNo = { de: "Wählen Sie Ja oder Nein.", en: "Choose yes or no." };
const checkTheYear = { de: "Prüfen Sie das Jahr.", en: "Check the year." };
const appliesAtOnce = {
  de: "Der Kleinunternehmer-Status gilt sofort für alle neuen Rechnungen. Ändern Sie ihn erst an dem Tag, ab dem er gelten soll.",
  en: "The Kleinunternehmer status applies at once to all new invoices. Change it on the day from which it is to apply.",
};
const onlyMonthly = {
  de: "Eine Sondervorauszahlung gibt es nur bei monatlichen Voranmeldungen mit Dauerfristverlängerung. Geben Sie beides mit an.",
  en: "There is a special prepayment only for monthly returns with the permanent extension. State both of those too.",
};
