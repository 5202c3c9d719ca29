import { type Day, type FieldView, formatDay, Refusal, refuse, type Text } from "@prokura/core";
import type { Buyer, Paper, Treatment } from "@prokura/db";
import { buyerOf, makePaper, type PaperSources, sellerOf } from "../../paper";
import { negatedAmounts } from "../../paper/negated";
import { correctionOf } from "../issuing/correction-paper";
import { invoiceLabels } from "../words";
import type { NumberedPaper } from "./booking";
import type { Found } from "./buyers";
import type { Entered } from "./form";
import { linesOf, totalsStated } from "./papers";
import { type KeptRate, ratesEntered, requireKeepable } from "./rates";
import type { Candidate, StatedPayment } from "./stated";
import { evidentTreatment, requireFitting, whyUntaxed } from "./treatment";

export type Issuer = Pick<PaperSources, "company" | "settings" | "today">;

/** A candidate that has all that any invoice needs. */
export interface Complete extends Candidate {
  values: Entered & Required<Pick<Entered, "number" | "issuedOn">>;
  rates: KeptRate[];
  payments: StatedPayment[];
}

const needed = {
  number: { de: "Die Rechnungsnummer", en: "The invoice number" },
  client: { de: "Der Kunde", en: "The client" },
  issuedOn: { de: "Das Rechnungsdatum", en: "The invoice date" },
};

function paymentsEntered({ paidOn, paid, paidEuros, cashDiscount }: Entered): StatedPayment[] {
  if (paidOn) return [{ paidOn, amount: paid, euros: paidEuros, cashDiscount }];
  if (!paid) return [];
  const message = { de: "Der Tag der Zahlung fehlt.", en: "The day of the payment is missing." };
  refuse("paidOnNeeded", message, { field: "paidOn" });
}

function requirePast(day: Day, today: Day, field: string): void {
  if (day <= today) return;
  const message = {
    de: `Der ${formatDay(day)} liegt in der Zukunft.`,
    en: `${formatDay(day)} is in the future.`,
  };
  refuse("dateOutOfRange", message, { field });
}

export function completed(candidate: Candidate, { settings, today }: Issuer): Complete {
  const { values } = candidate;
  const { number, issuedOn, client } = values;
  if (!number || !issuedOn || !client) {
    throw new Refusal(
      (Object.keys(needed) as (keyof typeof needed)[])
        .filter((field) => !values[field])
        .map((field) => ({
          code: "missing",
          field,
          message: { de: `${needed[field].de} fehlt.`, en: `${needed[field].en} is missing.` },
        })),
    );
  }
  const statesOneAmount = values.net === undefined || values.gross === undefined;
  const isUntaxed = values.treatment ? values.treatment !== "domestic" : settings.smallBusiness;
  const rate = values.rate ?? (statesOneAmount && isUntaxed ? 0 : undefined);
  const rates = requireKeepable(candidate.rates ?? ratesEntered({ ...values, rate }));
  const payments = candidate.payments ?? paymentsEntered(values);
  requirePast(issuedOn, today, "issuedOn");
  for (const { paidOn } of payments) requirePast(paidOn, today, "paidOn");
  return { ...candidate, values: { ...values, number, issuedOn }, rates, payments };
}

function treatmentOf(
  one: Complete,
  issuer: Issuer,
  buyer: Buyer,
  ask: (question: FieldView) => void,
): Treatment {
  const isTaxed = one.rates.some(({ rate }) => rate > 0);
  const seller = sellerOf(issuer.company, issuer.settings);
  let treatment = one.values.treatment ?? (isTaxed ? "domestic" : evidentTreatment(one, seller, buyer));
  if (!treatment) {
    const question = whyUntaxed(buyer, one.source?.answers);
    ask(question);
    treatment =
      (question.value as Treatment | null) ??
      refuse("unanswered", question.label, { field: "treatment", choices: question.options });
  }
  requireFitting(treatment, isTaxed, buyer);
  return treatment;
}

export function invoicePaper(
  one: Complete,
  { account, said }: Found,
  issuer: Issuer,
  ask: (question: FieldView) => void,
): NumberedPaper {
  const { number, issuedOn, dueOn, suppliedOn = issuedOn, currency = "EUR", exchangeRate } = one.values;
  if (currency !== "EUR" && !exchangeRate) {
    const message = {
      de: `Der Wechselkurs fehlt: wie viele ${currency} ein Euro war.`,
      en: `The exchange rate is missing: how many ${currency} one euro bought.`,
    };
    refuse("exchangeRateNeeded", message, { field: "exchangeRate" });
  }
  if (dueOn && dueOn < issuedOn) refuse("dueBeforeIssue", dueTooEarly, { field: "dueOn" });
  const client = { ...account, ...said };
  const lines = linesOf(one, one.rates);
  const terms = {
    ...one.terms,
    ...{ lines, issuedOn, currency, exchangeRate },
    suppliedFrom: one.terms?.suppliedFrom ?? suppliedOn,
    suppliedUntil: suppliedOn,
    paymentDays: dueOn ? (Date.parse(dueOn) - Date.parse(issuedOn)) / 86_400_000 : undefined,
    treatment: treatmentOf(one, issuer, buyerOf(client), ask),
    exemptionReason: one.exemption?.exemptionReason,
  };
  const paper = makePaper({ ...issuer, kind: "invoice", terms, client });
  return { ...paper, number, totals: totalsStated(lines, one.rates) };
}

const dueTooEarly: Text = {
  de: `„${invoiceLabels.dueOn.de}“ liegt vor dem Rechnungsdatum.`,
  en: "The due date is before the invoice date.",
};

export function creditPaper(one: Complete, original: Paper): NumberedPaper {
  const { number, issuedOn, currency = "EUR" } = one.values;
  if (currency !== original.currency || issuedOn < original.issuedOn) {
    const message = {
      de: `Sie passt nicht zu ${original.number} vom ${formatDay(original.issuedOn)} in ${original.currency}.`,
      en: `It does not fit ${original.number} of ${formatDay(original.issuedOn)} in ${original.currency}.`,
    };
    refuse("creditDiffers", message, { field: "corrects" });
  }
  const lines = linesOf(one, one.rates);
  const amounts = negatedAmounts({ lines, deposits: [], totals: totalsStated(lines, one.rates) });
  return { ...correctionOf(original, issuedOn, { kind: "credit", ...amounts }), number };
}
