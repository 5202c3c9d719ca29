import { addMonths, taxDeadline, yearOf } from "@prokura/accounts/law";
import { addDays, type Day, formatDay, listOf, type Text } from "@prokura/core";
import type { Company } from "@prokura/db";
import { isIncorporated } from "../../paper/parties";
import { taxNames } from "../estimate/taxes-on";
import type { VatCalendar } from "../settings/calendar";
import { deadlinesPath, type TaxDeadline } from "./deadline";

export interface Filer extends Pick<Company, "legalForm"> {
  calendar: VatCalendar;
  fiscalYearStart: number;
}

const ifSet = {
  de: "Nur wenn ein Bescheid Vorauszahlungen festgesetzt hat.",
  en: "Only if a notice has set prepayments.",
};
const notHere = { de: "Prokura gibt keine Jahreserklärung ab.", en: "Prokura files no annual return." };

const profitTax = (filer: Filer): Text =>
  isIncorporated(filer) ? taxNames.corporateTax : taxNames.incomeTax;

function prepayments(filer: Filer, year: number): TaxDeadline[] {
  const series = (kind: TaxDeadline["kind"], tax: Text, days: string[], rule: Text): TaxDeadline[] =>
    days
      .map((day) => `${year}-${day}`)
      .filter((day) => day >= filer.calendar.startsOn)
      .map((day) => ({
        kind,
        of: day,
        day: taxDeadline(day, filer.calendar.land).day,
        title: { de: `Vorauszahlung ${tax.de}`, en: `${tax.en} prepayment` },
        rule,
        condition: ifSet,
        path: "/reports/reserve",
      }));
  const statute = isIncorporated(filer) ? "§ 31 KStG, § 37 EStG" : "§ 37 EStG";
  const toOffice = { de: `An das Finanzamt (${statute}).`, en: `To the tax office (${statute}).` };
  const toTown = { de: "An die Gemeinde (§ 19 GewStG).", en: "To the municipality (§ 19 GewStG)." };
  const tradeDays = filer.legalForm === "freelancer" ? [] : ["02-15", "05-15", "08-15", "11-15"];
  return [
    ...series("prepayment", profitTax(filer), ["03-10", "06-10", "09-10", "12-10"], toOffice),
    ...series("tradePrepayment", taxNames.tradeTax, tradeDays, toTown),
  ];
}

function returnsOwed(filer: Filer): Text {
  const aboveAllowance = {
    de: "über 24.500 € Gewinn Gewerbesteuer",
    en: "above a profit of 24.500 € trade tax",
  };
  const lower = ({ de, en }: Text): Text => ({ de, en: en.toLowerCase() });
  return listOf([
    profitTax(filer),
    ...(filer.calendar.isSmallBusiness ? [] : [{ de: "Umsatzsteuer", en: "VAT" }]),
    ...(isIncorporated(filer) ? [lower(taxNames.tradeTax)] : []),
    ...(filer.legalForm === "soleTrader" ? [aboveAllowance] : []),
  ]);
}

/** § 149(2) and (3) AO */
function annualReturns(filer: Filer, year: number): TaxDeadline[] {
  const owed = returnsOwed(filer);
  const shared = {
    of: String(year),
    title: { de: `Steuererklärungen ${year}`, en: `Annual tax returns ${year}` },
    rule: { de: `${owed.de} (§ 149 AO). ${notHere.de}`, en: `${owed.en} (§ 149 AO). ${notHere.en}` },
    path: deadlinesPath,
  };
  const [own, advised] = [`${year + 1}-08-01`, `${year + 2}-03-01`].map(
    (dayAfter) => taxDeadline(addDays(dayAfter, -1), filer.calendar.land).day,
  ) as [Day, Day];
  const unlessAdvised = {
    de: `Wenn Sie sie selbst erstellen. Mit Steuerberater bis ${formatDay(advised)}.`,
    en: `If you prepare them yourself. With a tax advisor, by ${formatDay(advised)}.`,
  };
  const ifAdvised = {
    de: "Nur wenn ein Steuerberater sie erstellt.",
    en: "Only if a tax advisor prepares them.",
  };
  return [
    { ...shared, kind: "annualReturns", day: own, condition: unlessAdvised },
    { ...shared, kind: "advisedReturns", day: advised, condition: ifAdvised },
  ];
}

/** § 325(1a) HGB: a year after the end of the fiscal year that ends in `year`. */
function disclosure({ fiscalYearStart, calendar }: Filer, year: number): TaxDeadline[] {
  const nextStart = addMonths(`${fiscalYearStart === 1 ? year + 1 : year}-01-01`, fiscalYearStart - 1);
  const end = addDays(nextStart, -1);
  if (end < calendar.startsOn && yearOf(calendar.startsOn) <= (calendar.foundedIn ?? Infinity)) return [];
  return [
    {
      kind: "disclosure",
      of: end,
      day: addDays(addMonths(nextStart, 12), -1),
      title: {
        de: `Jahresabschluss zum ${formatDay(end)} offenlegen`,
        en: `Publish the accounts to ${formatDay(end)}`,
      },
      rule: {
        de: "Beim Unternehmensregister; Kleinstgesellschaften dürfen hinterlegen (§§ 325, 326 HGB). Prokura erstellt keinen Jahresabschluss.",
        en: "With the company register; the smallest companies may deposit them instead (§§ 325, 326 HGB). Prokura prepares no annual accounts.",
      },
      path: deadlinesPath,
    },
  ];
}

/** What the legal form brings for one year. Prokura never learns whether these were met. */
export function yearlyDates(filer: Filer, year: number): TaxDeadline[] {
  if (year < (filer.calendar.foundedIn ?? yearOf(filer.calendar.startsOn))) return [];
  return [
    ...prepayments(filer, year),
    ...annualReturns(filer, year),
    ...(isIncorporated(filer) ? disclosure(filer, year) : []),
  ];
}
