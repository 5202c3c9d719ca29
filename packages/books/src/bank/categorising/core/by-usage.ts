import type { Reason } from "@prokura/db";
import { categoriesFor } from "../../../categories";
import { payeeNamed } from "../known/payees";
import { anyOf, wordsOf } from "../known/phrases";
import type { Doubt, Listed } from "../known/usage";
import { findEarningWords, findSpendingWords, invoiceIn } from "../known/wording";
import type { Clues } from "./clues";
import { type Business, isCompany } from "./knowledge";
import { sized, type Verdict, whole } from "./verdict";

export interface Usual extends Verdict {
  doubt?: Doubt;
}

const outsideEuIn = anyOf("Inc|LLC|PBC|Pty|Corp");
const insideEuIn = anyOf("Ireland|Irland|Dublin|B.V.");
const germanFirmIn = anyOf("GmbH");
const withVatIn = anyOf("USt|MwSt|Umsatzsteuer|Mehrwertsteuer");
const bankChargeIn = anyOf(
  "Abschluss|Rechnungsabschluss|Kontoabschluss|*entgelt*|*gebühr*|Grundpreis|Fee|Fees|Abonnement|Subscription",
);

const wording = (words: string): Reason => ({ by: "wording", words });

/** Brands invoice from several companies, and the statement may say from which. */
function asInvoiced(usage: Listed, { name, text, payment }: Clues): Listed {
  const isForeign = usage.vat === "euService" || usage.vat === "foreignService";
  if (isForeign && germanFirmIn(name)) return { ...usage, vat: "vat19" };
  if (isForeign && insideEuIn(name)) return { ...usage, vat: "euService" };
  if (isForeign) return outsideEuIn(name) ? { ...usage, vat: "foreignService" } : usage;
  if (usage.category === "rent" && withVatIn(text)) return { ...usage, vat: "vat19" };
  const isAbroad = payment.foreignCurrency || outsideEuIn(name);
  return isAbroad && usage.vat !== "none" ? { ...usage, vat: "none", doubt: usage.doubt ?? "once" } : usage;
}

/** What the payee's name and the memo's words say together. */
function usageOf(clues: Clues, business: Business): [Listed, Reason] | undefined {
  const { payee, text, payment } = clues;
  const suited = categoriesFor(business.legalForm);
  const told = findSpendingWords(text).filter(({ value }) => suited.includes(value.category));
  const firm = told.filter(({ value }) => !value.doubt || value.doubt === "ofPerson");
  const word = firm[0] ?? told[0];
  if (payee) {
    const reason: Reason = payee.isTrade ? wording(payee.name) : { by: "payee", payee: payee.name };
    const agreeing = firm.find(({ value }) => value.category === payee.category);
    const isSettled =
      agreeing && !agreeing.value.doubt && (payee.doubt === "once" || payee.doubt === "ofPerson");
    if (agreeing) return [isSettled ? { ...payee, doubt: undefined } : payee, reason];
    if (word && (payee.doubt === "varies" || payee.orElse?.includes(word.value.category))) {
      const doubt = payee.doubt === "varies" ? "varies" : word.value.doubt;
      const vat = payee.doubt === "varies" ? word.value.vat : payee.vat;
      return [{ ...word.value, vat, doubt }, wording(word.phrase)];
    }
    if (!firm[0]) return [payee, reason];
    return [
      { ...firm[0].value, doubt: payee.doubt === "private" ? "private" : "once" },
      wording(firm[0].phrase),
    ];
  }
  if (word) {
    const { category, doubt } = word.value;
    // Without the directors' names, a company's salary may be one of theirs.
    const mayBeDirector = isCompany(business) && business.insiders.length === 0;
    const mayBeNoSalary = category === "salaries" && (mayBeDirector || invoiceIn(clues.memo) !== undefined);
    const isMixed = mayBeNoSalary || firm.some(({ value }) => value.category !== category);
    return [{ ...word.value, doubt: isMixed ? "once" : doubt }, wording(word.phrase)];
  }
  const charge = clues.isAnonymous && bankChargeIn(text);
  if (charge) {
    const doubt = clues.isBank && payment.amount > -100_00 ? undefined : "once";
    return [{ name: charge, category: "bankFees", vat: "none", doubt }, wording(charge)];
  }
  const merchant = payment.receipt && payeeNamed(wordsOf(payment.receipt.merchant), []);
  return payment.receipt && merchant && [merchant, { by: "receipt", receipt: payment.receipt.number }];
}

/** What money that goes out is usually for, going by what is built in. */
export function bySpending(clues: Clues, business: Business): Usual | undefined {
  const found = usageOf(clues, business);
  if (!found) return undefined;
  const { category, vat, doubt, ofPerson } = asInvoiced(found[0], clues);
  const isPersons = !isCompany(business);
  const parts = whole(clues.payment.amount, (isPersons && doubt && ofPerson) || category, vat).map(sized);
  return { parts, reason: found[1], doubt, isSure: !doubt || (doubt === "ofPerson" && !isPersons) };
}

export function byEarning({ payment, text, isBank, middleman }: Clues): Usual | undefined {
  const [word] = findEarningWords(text);
  if (word) {
    const { category, vat, doubt } = word.value;
    return {
      parts: whole(payment.amount, category, vat),
      reason: wording(word.phrase),
      isSure: !doubt && isBank,
    };
  }
  return middleman
    ? { parts: whole(payment.amount, "sales"), reason: { by: "payee", payee: middleman }, isSure: false }
    : undefined;
}
