import { addDays, type Cents, type Day, formatDay, refuse } from "@prokura/core";
import { portionOf, totalOf } from "../../ledger/shares";
import { formatMoney, percentOf } from "../../paper";
import type { Claim } from "./claim";
import { type NewPayment, requireWithin } from "./record";

/** What a person says of a payment. Amounts have no sign. */
export interface Told extends Pick<NewPayment, "method" | "note"> {
  paidOn: Day;
  amount?: Cents;
  euros?: Cents;
  cashDiscount?: boolean;
}

/** Unless more was agreed, a larger shortfall is no Skonto. */
const mostUsualPercent = 5;

/** The first is the cash discount, if any, so that the money takes the last cent of each rate. */
export function planPayment(claim: Claim, told: Told): NewPayment[] {
  const { open, currency, number } = claim.invoice;
  if (open === 0) refuseAsNothingOpen(number);
  const { paidOn, method = "transfer", note } = told;
  requirePlausibleDay(claim, paidOn);
  const [sign, takesDiscount] = [Math.sign(open), told.cashDiscount && open > 0];
  const stated = told.amount ?? (currency === "EUR" ? told.euros : undefined);
  const amount = stated ?? Math.abs(open) - (takesDiscount ? agreedDiscount(claim) : 0);
  if (amount === 0 && !takesDiscount) refuseAsNothing();
  if (amount > 0) requireWithin(sign * amount, open, currency);
  const discount = takesDiscount ? plausibleDiscount(claim, open - amount) : 0;
  const euros = amount && sign * eurosFor(claim, amount, told.euros);
  const planned: NewPayment[] = [
    { kind: "cashDiscount", paidOn, amount: discount, euros: 0 },
    { kind: open > 0 ? "payment" : "refund", paidOn, amount: sign * amount, euros, method, note },
  ];
  return planned.filter((payment) => payment.amount !== 0);
}

export function refuseAsNothingOpen(number: string): never {
  refuse("nothingOpen", { de: `Auf ${number} ist nichts offen.`, en: `Nothing is open on ${number}.` });
}

export function refuseAsNothing(): never {
  const message = { de: "Geben Sie einen Betrag über null an.", en: "Enter an amount above zero." };
  refuse("noAmount", message, { field: "amount" });
}

/** A slip in the year would move the VAT there. */
function requirePlausibleDay({ invoice: { issuedOn } }: Claim, paidOn: Day): void {
  if (paidOn >= addDays(issuedOn, -300)) return;
  const message = {
    de: `Prüfen Sie das Jahr: Der ${formatDay(paidOn)} liegt mehr als 300 Tage vor der Rechnung vom ${formatDay(issuedOn)}.`,
    en: `Check the year: ${formatDay(paidOn)} is more than 300 days before the invoice of ${formatDay(issuedOn)}.`,
  };
  refuse("paidLongBefore", message, { field: "paidOn" });
}

function agreedDiscount({ paper, billed, invoice }: Claim): Cents {
  if (paper.cashDiscountPercent) {
    return Math.min(invoice.open, percentOf(totalOf(billed).original, paper.cashDiscountPercent));
  }
  const message = {
    de: "Die Rechnung nennt kein Skonto. Geben Sie an, welcher Betrag eingegangen ist.",
    en: "The invoice offers no cash discount. Enter the amount that came in.",
  };
  refuse("amountNeeded", message, { field: "amount" });
}

function plausibleDiscount({ paper }: Claim, discount: Cents): Cents {
  const percent = Math.max(mostUsualPercent, paper.cashDiscountPercent ?? 0);
  if (discount <= percentOf(paper.totals.gross, percent)) return discount;
  const short = formatMoney(discount, paper.currency);
  const message = {
    de: `Es fehlen ${short}, mehr als ${percent} % der Rechnung und zu viel für Skonto. Erfassen Sie eine Teilzahlung; den Rest können Sie gutschreiben oder ausbuchen.`,
    en: `${short} is short, over ${percent}% of the invoice and too much for a cash discount. Record a part payment; you can then credit the rest or write it off.`,
  };
  refuse("discountTooLarge", message, { field: "cashDiscount" });
}

/** Nothing is booked at a rate that no bank paid. Half or twice the invoice's value is taken for a slip. */
function eurosFor({ open, invoice }: Claim, amount: Cents, euros?: Cents): Cents {
  const { currency } = invoice;
  if (currency === "EUR") {
    if (euros === undefined || euros === amount) return amount;
    const message = {
      de: "Die Rechnung lautet auf Euro. Geben Sie nur einen Betrag an.",
      en: "The invoice is in euros. Give just one amount.",
    };
    refuse("twoAmounts", message, { field: "euros" });
  }
  const worth = Math.abs(totalOf(portionOf(open, Math.sign(invoice.open) * amount)).amount);
  if (euros !== undefined && euros <= 2 * worth + 1 && 2 * euros + 1 >= worth) return euros;
  const [paid, about] = [formatMoney(amount, currency), formatMoney(worth)];
  const message = {
    de: `Geben Sie an, wie viel Euro die ${paid} auf Ihrem Konto ausmachten, vor Gebühren. Zum Kurs der Rechnung wären es ${about}.`,
    en: `Enter how many euros the ${paid} came to in your account, before fees. At the invoice's rate it would be ${about}.`,
  };
  refuse(euros === undefined ? "eurosNeeded" : "eurosImplausible", message, { field: "euros" });
}
