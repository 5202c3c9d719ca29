import { yearOf } from "@prokura/accounts/law";
import { type Cents, type Context, type Day, dayOf, type FlowState, isUnsent } from "@prokura/core";
import type { VatTerms } from "@prokura/db";
import { grouped } from "../../grouped";
import { beforeStartWarning, missingBeforeStart } from "../../opening/unfiled-point";
import type { Period } from "../../periods/period";
import { vatAccount } from "../filing/payments";
import { loadVatCalendar, termsIn } from "../settings/calendar";
import type { Counted } from "./counted";
import { consumerWarning } from "./eu/consumers";
import { wasSmallBusiness } from "./exemption";
import { figuresFrom, type LedgerKz } from "./figures";
import { isSamePeriod, periodOn } from "./periods";
import { missingInBooks } from "./points/books";
import { missingOfCompany, missingOfPeriod } from "./points/business";
import { depositWarning, doubleWarning } from "./points/doubles";
import { figureWarnings } from "./points/figures";
import { payoutWarnings } from "./points/payouts";
import { type Checked, type MissingPoint, type ReturnPoint, returnSections } from "./points/point";
import { billWarning, draftWarning, statementWarning } from "./points/records";
import { type ListedReturn, listedReturn, loadReturnFacts, standingPeriods } from "./returns";

/** What an invoice from a year under the other method adds to a Kennzahl, beyond the items of this year's method. */
export interface CarriedInvoice {
  invoiceId: string;
  voucher: string;
  kz: LedgerKz;
  amount: Cents;
}

export interface VatReturn extends ListedReturn {
  terms: VatTerms & { isAssumed: boolean };
  status: FlowState["status"] | "not_due";
  sections: FlowState["sections"];
  /** Each stands in the way of Submit. */
  missing: MissingPoint[];
  warnings: ReturnPoint[];
  carried: CarriedInvoice[];
}

export async function workOutReturn(
  context: Context,
  period: Period,
  today: Day = dayOf(new Date()),
): Promise<VatReturn> {
  const [calendar, submitted] = [await loadVatCalendar(context), (await vatAccount(context)).periods];
  const facts = await loadReturnFacts(context, { calendar, submitted, today }, period);
  const listed = listedReturn(facts, period);
  const checked: Checked = { ...facts, ...listed, isSmallBusiness: wasSmallBusiness(facts, period) };
  const isOwn = isSamePeriod(period, periodOn(calendar, standingPeriods(submitted), period.from));
  const missing = [
    ...missingOfPeriod(checked, isOwn),
    ...(listed.exemption ? [] : await missingOfCompany(context, checked)),
    ...(listed.exemption ? [] : await missingBeforeStart(context, checked)),
    ...(await missingInBooks(context, period)),
  ];
  const sections = returnSections.map((section) => {
    const codes = missing.filter((point) => point.section === section).map(({ code }) => code);
    return [section, { complete: codes.length === 0, missing: codes }];
  });
  return {
    ...listed,
    terms: termsIn(calendar, yearOf(period.from)),
    status: statusOf(listed, missing),
    sections: Object.fromEntries(sections),
    missing,
    warnings: [...(await warningsOf(context, checked)), ...(await consumerWarning(context, period))],
    carried: carriedIn(facts.counted),
  };
}

async function warningsOf(context: Context, checked: Checked): Promise<ReturnPoint[]> {
  if (checked.exemption) return [];
  return [
    ...(await doubleWarning(context, checked)),
    ...(await depositWarning(context, checked)),
    ...(await statementWarning(context, checked)),
    ...(await payoutWarnings(context, checked)),
    ...(await draftWarning(context, checked)),
    ...(await billWarning(context, checked)),
    ...beforeStartWarning(checked),
    ...figureWarnings(checked),
  ];
}

function statusOf(
  { standing, submitted }: ListedReturn,
  missing: readonly MissingPoint[],
): VatReturn["status"] {
  if (standing === "notDue") return "not_due";
  if (standing === "filed") return "handed_in";
  if (standing === "submitted" && submitted?.current)
    return isUnsent(submitted.current) ? "ready_to_hand_in" : "awaiting_confirmation";
  return missing.length === 0 ? "ready_to_submit" : "data_collection";
}

function carriedIn(counted: readonly Counted[]): CarriedInvoice[] {
  const carried = counted.filter((one) => "invoiceId" in one);
  return [...grouped(carried, ({ invoiceId }) => invoiceId)].flatMap(([invoiceId, sums]) =>
    figuresFrom(sums).lines.map(({ kz, exact }) => ({
      invoiceId,
      voucher: sums[0]?.voucher ?? "",
      kz,
      amount: exact,
    })),
  );
}
