import type { LabelledPayment } from "../payments-held-out-types";
import { type Chance, inventedCreditorId, inventedIban } from "./chance";
import type { Rail } from "./habits";

export type Bank = "savings" | "cooperative" | "branch" | "app";
type Wording = Omit<LabelledPayment, "date" | "amountCents" | "category" | "payee">;

export interface Plain {
  rail: Rail;
  payee: string;
  name: string;
  memo: string;
  date: string;
  town: string;
  iban: string;
}

const bookingTexts: Record<Bank, string> = {
  savings: "KARTENZAHLUNG|GUTSCHRIFT KARTE|FOLGELASTSCHRIFT|ONLINE-UEBERWEISUNG|GUTSCHR. UEBERWEISUNG",
  cooperative: "Kartenzahlung girocard|Gutschrift|Basislastschrift|SEPA-Überweisung|Überweisungsgutschr.",
  branch: "Kartenzahlung|Gutschrift|Lastschrift|Überweisung|Gutschrift",
  app: "Card|Card refund|Direct Debit|Transfer|Income",
};
const railsInOrder: Rail[] = ["card", "cardRefund", "debit", "transfer", "credit"];

/** Terminals of many shops settle through the same few network operators. */
const terminalIbans = ["one", "two", "three"].map((operator) => inventedIban(`terminals ${operator}`));

const withoutUmlauts = (text: string): string =>
  text.replace(/[äöüÄÖÜß]/g, (letter) => (letter === "ß" ? "ss" : `${letter.normalize("NFD")[0]}e`));

function byCard(bank: Bank, { name, payee, date, town }: Plain, chance: Chance): Wording {
  const time = `${10 + chance.below(12)}:${10 + chance.below(50)}`;
  const shop = withoutUmlauts(name);
  const partyIban = terminalIbans[payee.length % terminalIbans.length];
  if (bank === "app") return { party: name };
  if (bank === "savings") {
    return { party: `${shop}//${town}/DE`, partyIban, memo: `${date}T${time} Debitk.1 2029-12` };
  }
  if (bank === "branch") {
    return { memo: `${shop.toUpperCase()}//${town.toUpperCase()}/DE ${date}T${time}:00 KFN 1 VJ 2912` };
  }
  const day = date.split("-").reverse().join(".");
  const trace = chance.fill("########/######/ECTL/NPIN");
  return {
    party: shop.toUpperCase(),
    partyIban,
    memo: `${shop}/${town}/DE ${day} um ${time}:00 Uhr ${trace}`,
  };
}

function byPayPal({ name }: Plain, chance: Chance): Wording {
  return {
    party: chance.pick(["PayPal Europe S.a.r.l. et Cie S.C.A", "PayPal (Europe) S.a r.l. et Cie, S.C.A."]),
    partyIban: "LU89751000135104200E",
    creditorId: "LU96ZZZ0000000000000000058",
    memo: `${chance.fill("10###########")}/PP.4821.PP/. ${name}, Ihr Einkauf bei ${name}`,
  };
}

/** A payment in the words of one kind of bank. */
export function wordedBy(bank: Bank, plain: Plain, chance: Chance): Wording {
  const { rail, name, payee, iban } = plain;
  const memo = (bank === "app" ? plain.memo : withoutUmlauts(plain.memo)) || undefined;
  if (rail === "bank") return { bookingText: name, memo };
  const bookingText = bookingTexts[bank].split("|")[railsInOrder.indexOf(rail === "paypal" ? "debit" : rail)];
  if (rail === "paypal") return { ...byPayPal(plain, chance), bookingText };
  if (rail === "card" || rail === "cardRefund") return { ...byCard(bank, plain, chance), bookingText };
  const creditorId = rail === "debit" && bank !== "app" ? inventedCreditorId(payee) : undefined;
  return { party: name, partyIban: iban, creditorId, memo, bookingText };
}
