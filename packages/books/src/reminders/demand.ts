import { addDays, type Cents, type Day } from "@prokura/core";
import type { Issued } from "../invoices/payments/claim";
import { paymentTermsOf } from "../paper/layout/payment";
import type { Sending } from "../sending/sendings";
import type { BaseRates } from "./law/base-rates";
import { type Default, defaultOf, workingDayFrom } from "./law/default";
import { type Arrears, flatFee, interestOn, type Period } from "./law/interest";
import { type Stage, stageAfter } from "./stages";

export interface Choices {
  interest?: boolean;
  dueDateAgreed?: boolean;
  payBy?: Day;
}

export interface History {
  invoice: Issued & { dueOn: Day };
  sendings: Sending[];
  payments: Arrears["payments"];
}

/** What a reminder asks for. Interest and the fee are claimed, not booked. */
export interface Demand {
  stage: Stage;
  day: Day;
  payBy: Day;
  isDueDateAgreed: boolean;
  wantsInterest: boolean;
  isConsumer: boolean;
  open: Cents;
  /** Set once it has begun. */
  inDefault?: Default;
  /** Half-years whose base rate stands in the way of the interest. */
  unknownRates: Day[];
  periods: Period[];
  interest: Cents;
  /** In euros, whatever the invoice's currency. */
  fee: Cents;
  /** In the invoice's currency, and so with the fee only where that is the euro. */
  total: Cents;
}

const daysToPay = 7;
/** A letter counts as received on the fourth day, as in § 122(2) AO. */
const daysInPost = 4;

/** Default runs from receipt, and what went by hand may have gone by post. */
function arrivalOf({ state, sentOn }: Sending): Day[] {
  return sentOn ? [addDays(sentOn, state === "by_hand" ? daysInPost : 0)] : [];
}

/** The first reminder is a friendly one, and claims interest only on request. */
export function demandOf(
  { invoice, sendings, payments }: History,
  choices: Choices,
  baseRates: BaseRates,
  day: Day,
): Demand {
  const { paper, dueOn, open } = invoice;
  const sent = sendings.filter(({ sentOn }) => sentOn);
  const reminders = sent.filter(({ kind }) => kind === "reminder");
  const stage = stageAfter(reminders);
  const {
    interest: wantsInterest = stage > 1,
    dueDateAgreed: isDueDateAgreed = reminders.at(-1)?.isDueDateAgreed ?? false,
    payBy = workingDayFrom(addDays(day, daysToPay)),
  } = choices;
  const isConsumer = paper.buyer.kind === "consumer";
  const earliest = defaultOf({
    dueOn,
    isDueDateAgreed,
    isConsumer,
    isWarned: paymentTermsOf(paper).some((term) => term.includes("§ 286")),
    receivedOn: sent
      .filter(({ kind }) => kind === "invoice")
      .flatMap(arrivalOf)
      .sort()[0],
    suppliedOn: [paper.issuedOn, paper.suppliedUntil ?? paper.suppliedFrom ?? ""].sort().at(-1),
    remindedOn: reminders.flatMap(arrivalOf),
  });
  const inDefault = earliest && earliest.from <= day ? earliest : undefined;
  const asked = { stage, day, payBy, isDueDateAgreed, wantsInterest, isConsumer, open, inDefault };
  const plain = { ...asked, unknownRates: [], periods: [], interest: 0, fee: 0, total: open };
  if (!wantsInterest || !inDefault) return plain;

  const found = interestOn({ from: inDefault.from, until: day, open, payments, isConsumer }, baseRates);
  if ("unknown" in found) return { ...plain, unknownRates: found.unknown };
  const fee = isConsumer ? 0 : flatFee;
  const total = open + found.total + (paper.currency === "EUR" ? fee : 0);
  return { ...plain, periods: found.periods, interest: found.total, fee, total };
}
