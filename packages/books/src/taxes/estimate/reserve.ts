import {
  addDays,
  type Cents,
  type Context,
  type Day,
  type FieldView,
  field,
  plainForm,
  sum,
  type Text,
} from "@prokura/core";
import { type UnbookedRecords, unbookedIn } from "../../ledger/unbooked";
import { isIncorporated } from "../../paper/parties";
import { fiscalYearOf } from "../../reports/scope";
import { loadSeller } from "../../settings/load";
import { loadBeginning } from "../settings/beginning";
import { loadVatCalendar } from "../settings/calendar";
import { columnFields, fieldsNotFor } from "../settings/fields";
import { loadTaxSettings } from "../settings/load";
import { assumptionsOf } from "./assumptions";
import { type SmallBusinessLimit, smallBusinessLimit } from "./small-business";
import type { Taxpayer } from "./taxes-on";
import { type VatOwed, vatOwed } from "./vat-owed";
import { estimateYear, type Occasion, type YearEstimate } from "./year";

const optional = true;

/** They hold for one estimate. None is stored, since two of them are private. */
export const assumptionForm = plainForm({
  expectedProfit: field.estimate({
    label: { de: "Erwarteter Gewinn in diesem Jahr", en: "Expected profit this year" },
    forModel: "Default: extrapolated from the books",
    mayBeLoss: true,
    optional,
  }),
  tradeTaxRate: { ...columnFields.tradeTaxRate, help: undefined },
  otherIncome: field.estimate({
    label: { de: "Weitere Einkünfte im Jahr", en: "Other income a year" },
    help: {
      de: "Etwa Gehalt, auch des Ehepartners, abzüglich Kranken- und Rentenversicherung. Darf negativ sein.",
      en: "Such as a salary, a spouse's too, less health and pension insurance. May be negative.",
    },
    forModel: "Taxable, after deductions; a spouse's too if joint",
    mayBeLoss: true,
    optional,
  }),
  isJoint: field.yesNo({ label: { de: "Zusammenveranlagung", en: "Joint assessment" }, optional }),
});

/** Those that bear on this legal form. */
export function assumptionFields({ company }: Context): FieldView[] {
  const unused = isIncorporated(company) ? ["otherIncome", "isJoint"] : fieldsNotFor(company);
  return assumptionForm.view({}).filter(({ path }) => !unused.some((name) => name === path));
}

const usualTradeTaxRate = 400;

export interface Reserve {
  taxpayer: Taxpayer;
  vat: VatOwed;
  /** Last year, if the books cover any of it, and the running one. */
  years: YearEstimate[];
  /** A refund that is to come lowers nothing: it is not there yet. */
  forVat: Cents;
  forProfitTaxes: Cents;
  setAside: Cents;
  assumptions: Text[];
  unbooked: UnbookedRecords[];
  smallBusiness?: SmallBusinessLimit;
}

export async function workOutReserve(
  context: Context,
  given: Record<string, unknown>,
  today: Day,
): Promise<Reserve> {
  const { expectedProfit, otherIncome = 0, isJoint = false, ...asked } = assumptionForm.read(given);
  const { company } = await loadSeller(context);
  const settings = await loadTaxSettings(context);
  const calendar = await loadVatCalendar(context);
  const { booksBeginOn } = await loadBeginning(context, company);
  const rate = asked.tradeTaxRate ?? settings.tradeTaxRate;
  const person = company.legalForm === "freelancer" ? "freelancer" : "soleTrader";
  const kind = isIncorporated(company) ? "company" : person;
  const taxpayer: Taxpayer = { kind, tradeTaxRate: rate ?? usualTradeTaxRate, otherIncome, isJoint };
  const occasion: Occasion = { today, booksBeginOn, taxpayer, expectedProfit };

  const thisYear = fiscalYearOf(today, settings.fiscalYearStart);
  const lastYear = fiscalYearOf(addDays(thisYear.from, -1), settings.fiscalYearStart);
  const running = await estimateYear(context, thisYear, occasion);
  const years = [
    ...(booksBeginOn <= lastYear.to ? [await estimateYear(context, lastYear, occasion)] : []),
    running,
  ];
  const vat = await vatOwed(context, calendar, today);
  const forVat = Math.max(0, vat.open);
  const forProfitTaxes = Math.max(0, sum(years.map(({ accrued, paid }) => accrued - paid)));
  return {
    ...{ taxpayer, vat, years, forVat, forProfitTaxes, setAside: forVat + forProfitTaxes },
    assumptions: [...assumptionsOf(occasion, running, !rate)],
    unbooked: await unbookedIn(context, { from: lastYear.from, to: thisYear.to }),
    smallBusiness: await smallBusinessLimit(context, calendar, today),
  };
}
