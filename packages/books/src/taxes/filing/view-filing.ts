import { type Context, type Day, dayOf, type Report } from "@prokura/core";
import { monthStart } from "../../paper/months";
import { type Period, periodKey } from "../../periods/period";
import { loadSeller } from "../../settings/load";
import { loadVatCalendar, returnDueOn } from "../settings/calendar";
import { type AllottedPayment, type SettledReturns, vatAccount } from "./payments";
import { paymentReference } from "./reference";
import { type Due, whatToPay } from "./what-to-pay";

export interface ReturnFiling extends SettledReturns {
  /** Absent while no return stands. */
  toPay?: Report;
  /** Payments that may be its own after all. */
  strays: AllottedPayment[];
}

export async function termsOfPayment(
  context: Context,
  period: Period,
): Promise<Pick<Due, "dueOn" | "reference">> {
  const { taxNumber } = (await loadSeller(context)).company;
  return {
    dueOn: returnDueOn(await loadVatCalendar(context), period),
    reference: taxNumber ? paymentReference(taxNumber, period) : undefined,
  };
}

/** Where a period's return and its payment stand. Undefined where none was ever submitted. */
export async function viewReturnFiling(
  context: Context,
  period: Period,
  today: Day = dayOf(new Date()),
): Promise<ReturnFiling | undefined> {
  const { periods, payments } = await vatAccount(context);
  const own = periods.find((one) => periodKey(one.period) === periodKey(period));
  if (!own?.balance) return own && { ...own, strays: [] };
  const { balance, submissions, current } = own;
  const corrected = submissions.findLast((one) => one.state === "filed" && one !== current)?.payable;
  const claimed = new Set(periods.flatMap((one) => (one.current ? one.payments : [])));
  const isNear = ({ bookedOn }: AllottedPayment): boolean =>
    bookedOn >= period.from && bookedOn < monthStart(period.to, 13);
  return {
    ...own,
    toPay: whatToPay({ balance, corrected, ...(await termsOfPayment(context, period)) }, today),
    strays: balance.open === 0 ? [] : payments.filter((one) => !claimed.has(one) && isNear(one)),
  };
}
