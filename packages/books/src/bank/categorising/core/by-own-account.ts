import { providerNamedIn, providerOf } from "../../accounts/provider";
import { partyKeyOf } from "../../transactions/party-key";
import { anyOf, wordsOf } from "../known/phrases";
import type { Clues } from "./clues";
import { type Business, isCompany } from "./knowledge";
import { type Verdict, whole } from "./verdict";

const transferIn = anyOf("Umbuchung|Übertrag|Kontoübertrag|Eigenübertrag|Eigenes Konto|Geldtransit");
const settlementIn = anyOf(
  "Kreditkartenabrechnung|Kartenabrechnung|Abrechnung Kreditkarte|Visa-Abrechnung|Mastercard-Abrechnung|Ausgleich Kreditkarte*",
);
const cashIn = anyOf(
  "Bargeld*|Barauszahlung|Barabhebung|Bareinzahlung|Geldautomat|GAA|ATM|SB-Auszahlung|SB-Einzahlung",
);
/** On a provider's or a card's own statement. */
const fundingIn = anyOf(
  "Allgemeine Abbuchung|Bankgutschrift|Auszahlung|Payout|Ausgleich|Zahlung erhalten Besten Dank",
);
const feeIn = anyOf("*gebühr|*gebühren|*entgelt*|Fee|Fees|*zinsen");

type Account = Business["accounts"][number];

/** Money from Stripe or PayPal itself, whether or not that is an account here yet. A shop's refund names the shop. */
export function byPayout(
  { payment, middleman, isOut, isAnonymous }: Clues,
  { accounts }: Business,
): Verdict | undefined {
  const provider = providerNamedIn(middleman ?? "");
  if (!provider || isOut || !isAnonymous || payment.movement) return undefined;
  if (accounts.some(({ id, kind }) => id === payment.accountId && kind === "provider")) return undefined;
  const account = accounts.find((one) => providerOf(one) === provider)?.name;
  const reason = account ? ({ by: "ownAccount", account } as const) : ({ by: "payout", provider } as const);
  return { parts: whole(payment.amount, "transfer"), reason, isSure: true };
}

/** Money that only moves between the business's own accounts. It is sure where the other account is in the books. */
export function byOwnAccount(clues: Clues, business: Business): Verdict | undefined {
  const { payment, text, middleman } = clues;
  const others = business.accounts.filter(({ id }) => id !== payment.accountId);
  const ofKind = (kind: Account["kind"]): Account | undefined => others.find((one) => one.kind === kind);
  const parts = whole(payment.amount, "transfer");
  const to = ({ name }: Account): Verdict => ({
    parts,
    reason: { by: "ownAccount", account: name },
    isSure: true,
  });
  const worded = (words: string, isSure: boolean): Verdict => ({
    parts,
    reason: { by: "wording", words },
    isSure,
  });

  const known = others.find(({ iban }) => iban && iban === payment.partyIban);
  if (known) return to(known);
  if (feeIn(text) && clues.isAnonymous) return undefined;
  // The provider's own statement has the purchases and sales, which must not count twice.
  const brand = middleman && wordsOf(middleman)[0];
  const provider = others.find(
    (one) => one.kind === "provider" && brand && wordsOf(providerOf(one) ?? one.name).includes(brand),
  );
  // Stripe also collects for other businesses, and nothing is bought from its balance.
  const isCollected = provider && providerOf(provider) === "Stripe" && clues.isOut;
  if (provider && !isCollected) return { ...to(provider), isSure: !clues.payment.party.includes("*") };

  const isOwnName = business.name !== null && clues.key === partyKeyOf(business.name);
  if (!clues.isAnonymous && !isOwnName) return undefined;
  const here = business.accounts.find(({ id }) => id === payment.accountId);
  const funding = (here?.kind === "provider" || here?.kind === "card") && fundingIn(text);
  const [settlement, cash, card, till] = [settlementIn(text), cashIn(text), ofKind("card"), ofKind("cash")];
  if (settlement) return card ? to(card) : worded(settlement, here?.kind === "card");
  if (cash && till) return { ...to(till), isSure: isCompany(business) };
  if (cash)
    return { ...worded(cash, false), parts: isCompany(business) ? parts : whole(payment.amount, "private") };
  if (funding) return worded(funding, true);
  const transfer = transferIn(text);
  // A person's other account may be a private one.
  if (!isCompany(business)) return transfer ? worded(transfer, false) : undefined;
  if (transfer) return worded(transfer, isOwnName);
  return isOwnName ? worded(payment.party, false) : undefined;
}
