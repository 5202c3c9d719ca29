import type { Category } from "@prokura/db";
import { partyKeyOf } from "../../transactions/party-key";
import { anyOf, finderOf, wordsOf } from "../known/phrases";
import { invoiceIn } from "../known/wording";
import type { Clues } from "./clues";
import { type Business, type Insider, isCompany } from "./knowledge";
import { type Verdict, whole } from "./verdict";

const findCapital = finderOf<Category>([
  ["Stammkapital|Stammeinlage*|Geschäftsanteil*|Kapitalerhöhung|Share capital", "shareCapital"],
  ["Kapitaleinlage|Kapitaleinzahlung|Kapitalrücklage|Gründungskapital|Bareinlage|Einlage", "shareCapital"],
  [
    "Gesellschafterdarlehen*|Gesellschafter-Darlehen|Darlehen Gesellschafter*|Shareholder loan",
    "shareholderLoan",
  ],
  ["*ausschüttung|Dividende", "distribution"],
  ["Privatentnahme|Privateinlage|Privat-Entnahme|Privat-Einlage|Privatkonto|Privat", "private"],
  ["*darlehen*|*tilgung*|Kredit|Kreditrate|Annuität|Loan", "loan"],
  ["*kaution*|Mietsicherheit", "securityDeposit"],
]);
const interestIn = anyOf("*zins*|Annuität");
const repaymentIn = anyOf("*tilgung*|Tilg|Rückzahlung|Annuität|*rate|*leistung");
export const payIn = anyOf("*gehalt|Gehaltszahlung|Lohn|*vergütung|Bezüge|Tantieme|Salary");
/** These may as well be a payment into the reserves, or a silent partner's. */
const vagueCapital = /^(?:Kapitaleinzahlung|Kapitalrücklage|Gründungskapital|Einlage)$/;
const drawingIn = anyOf("Entnahme|Lebensunterhalt|Haushalt*|Unternehmerlohn");
export const outlayIn = anyOf("Auslage*|Reisekosten*|Spesen*");
/** A business that only bears a person's name. */
const firmIn = anyOf("GmbH|UG|AG|KG|GbR|OHG");

export function insiderOf({ name, key }: Clues, { insiders }: Business): Insider | undefined {
  return insiders.find((insider) => {
    const words = wordsOf(insider.name).filter((word) => word !== "dr");
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last) return false;
    if (firmIn(words)) return key === partyKeyOf(insider.name);
    const isNamed = name.includes(first) || (name.length === 2 && name.includes(first.charAt(0)));
    return isNamed && name.includes(last) && !firmIn(name);
  });
}

/** Capital, loans, deposits and private money, whoever pays them. */
export function byCapitalWords(clues: Clues, business: Business, insider?: Insider): Verdict | undefined {
  const hits = findCapital(clues.text);
  const hit = hits.find(({ value, phrase }) => value !== "private" && !vagueCapital.test(phrase)) ?? hits[0];
  if (!hit) return undefined;
  const inCompany = isCompany(business);
  const isOwn = hit.value === "loan" && insider !== undefined;
  const named = isOwn ? "shareholderLoan" : hit.value;
  const isForCompany = named === "shareCapital" || named === "shareholderLoan" || named === "distribution";
  const category = isForCompany && !inCompany ? "private" : named;
  const reason = { by: "wording", words: hit.phrase } as const;
  const { amount } = clues.payment;
  if (interestIn(clues.text) && hit.value !== "private" && clues.isOut && !repaymentIn(clues.text))
    return { parts: whole(amount, "interestPaid"), reason, isSure: clues.isBank };

  const isSureOf: Partial<Record<Category, boolean>> = {
    // Paid out, it is a stake in another company, or a fee for the deed.
    shareCapital: !clues.isOut && (inCompany ? !vagueCapital.test(hit.phrase) : insider !== undefined),
    shareholderLoan: inCompany || isOwn,
    distribution: inCompany && clues.isOut && insider !== undefined,
    // A company's private payment is a claim on somebody. A client may be a private one.
    private: !inCompany && (insider !== undefined || hit.phrase !== "Privat"),
    // An instalment may hold interest, and a lender may be a shareholder whom we do not know.
    loan: clues.isBank && (!clues.isOut || hit.phrase === "tilgung"),
    securityDeposit: true,
  };
  const isPlain =
    !interestIn(clues.text) &&
    !invoiceIn(clues.memo) &&
    hits.every(({ value, phrase }) => value === hit.value || value === "loan" || vagueCapital.test(phrase));
  return { parts: whole(amount, category), reason, isSure: Boolean(isSureOf[named]) && isPlain };
}

/** Whatever else passes between the business and its own people is surely no sale, and rarely a cost. */
export function byInsider(clues: Clues, business: Business, insider: Insider): Verdict {
  const verdict = (category: Category, isSure = false): Verdict => ({
    parts: whole(clues.payment.amount, category),
    reason: { by: "insider", name: insider.name },
    isSure,
  });
  // An owner's "salary" is a drawing, but the account may also be a second one of the business.
  if (!isCompany(business)) return verdict("private", Boolean(payIn(clues.text) ?? drawingIn(clues.text)));
  if (!clues.isOut) return verdict("shareholderLoan");
  if (outlayIn(clues.text)) return verdict("staffTravel");
  return payIn(clues.text) ? verdict("directorsPay", insider.isDirector) : verdict("shareholderLoan");
}
