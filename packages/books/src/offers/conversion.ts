import { type Cents, type Context, field, formatDay, plainForm, refuse, sum } from "@prokura/core";
import type { Invoice, Paper } from "@prokura/db";
import { findClient } from "../clients/find";
import { deductible } from "../invoices/deposits";
import type { Draft } from "../invoices/drafts/store";
import { paperOf } from "../invoices/paper-of";
import { invoiceTitle, kindWords } from "../invoices/words";
import { formatMoney, percentOf } from "../paper";
import { undated } from "../terms";
import { percent } from "../terms/figures";
import { type Billed, billedBy, invoicesFrom } from "./billed";
import { depositLines } from "./deposit-lines";
import type { OfferWithClient } from "./find";
import { paperOfOffer } from "./paper-of-offer";

const optional = true;

export const conversionForm = plainForm({
  kind: field.choice({
    label: { de: "Art der Rechnung", en: "Kind of invoice" },
    forModel: "Default: deposit with percent or amount, final after deposits, else invoice",
    optional,
    options: {
      invoice: { label: { de: "Rechnung über alles", en: "Invoice for all of it" } },
      deposit: {
        label: kindWords.deposit,
        cues: ["Abschlag", "Anzahlung", "Vorschuss", "deposit", "upfront"],
      },
      final: { label: kindWords.final, cues: ["Rest", "final", "remainder"] },
    },
  }),
  percent: percent({ label: { de: "Abschlag in %", en: "Deposit in %" }, optional }),
  amount: {
    ...field.money({
      label: { de: "Oder Abschlag als Nettobetrag", en: "Or the deposit as a net amount" },
      optional,
    }),
    control: "text",
    schema: { type: "number" },
  },
});

type Asked = ReturnType<typeof conversionForm.read>;

/** The draft that an offer would become. No part of an offer is billed twice. */
export async function planConversion(
  context: Context,
  offer: OfferWithClient,
  asked: Asked,
): Promise<Required<Pick<Draft, "kind">> & Draft> {
  const billed = billedBy(await invoicesFrom(context, offer));
  if (billed.whole) refuseAsBilled(offer.number, billed.whole);
  const client = await findClient(context, offer.clientId);
  const paper = await paperOfOffer(context, offer);
  const isPart = (asked.percent ?? asked.amount) !== undefined;
  const kind = asked.kind ?? (isPart ? "deposit" : billed.deposits.length > 0 ? "final" : "invoice");
  if (isPart && kind !== "deposit") refuseAsNoDeposit(asked);

  // An offer's texts ask for an order, which an invoice must not do.
  const { intro, closing, discount, ...terms } = undated(offer.terms);
  const draft = { kind, clientId: client.id, offerId: offer.id };
  if (kind === "deposit") {
    const lines = depositLines(paper, await depositNet(context, paper, billed, asked));
    return { ...draft, terms: { ...terms, lines } };
  }
  const depositIds = await depositsToDeduct(context, offer, kind, billed);
  return { ...draft, depositIds, terms: { ...terms, discount, intro: referenceTo(paper) } };
}

function referenceTo({ number, issuedOn, language }: Paper): string {
  return {
    de: `Wir berechnen gemäß unserem Angebot ${number} vom ${formatDay(issuedOn)}:`,
    en: `As set out in our offer ${number} of ${formatDay(issuedOn)}:`,
  }[language];
}

async function depositNet(
  context: Context,
  offer: Paper,
  { deposits }: Billed,
  asked: Asked,
): Promise<Cents> {
  const net = asked.amount ?? percentOf(offer.totals.net, asked.percent ?? 0);
  const details = { field: asked.amount === undefined ? "percent" : "amount" };
  if (net <= 0 || (asked.amount !== undefined && asked.percent !== undefined)) {
    const message = {
      de: "Geben Sie den Abschlag entweder in Prozent oder als Nettobetrag an, über null.",
      en: "Give the deposit either as a percentage or as a net amount, above zero.",
    };
    refuse("depositNeeded", message, details);
  }
  const papers = await Promise.all(deposits.map((deposit) => paperOf(context, deposit)));
  const left = offer.totals.net - sum(papers.map(({ totals }) => totals.net));
  if (net <= left) return net;
  const [wanted, rest] = [net, Math.max(0, left)].map((amount) => formatMoney(amount, offer.currency));
  const message = {
    de: `Der Abschlag wäre ${wanted} netto, vom Angebot sind aber nur noch ${rest} übrig.`,
    en: `The deposit would be ${wanted} net, but only ${rest} of the offer is left.`,
  };
  refuse("depositAboveOffer", message, details);
}

async function depositsToDeduct(
  context: Context,
  { clientId, number }: OfferWithClient,
  kind: "invoice" | "final",
  { deposits }: Billed,
): Promise<string[]> {
  const details = { field: "kind" };
  if (kind === "invoice" && deposits.length === 0) return [];
  if (kind === "invoice") {
    const message = {
      de: `Zu ${number} gibt es schon eine Abschlagsrechnung. Wählen Sie die Schlussrechnung, die sie abzieht.`,
      en: `${number} already has a deposit invoice. Choose the final invoice, which deducts it.`,
    };
    refuse("depositsToDeduct", message, details);
  }
  if (deposits.some(({ status }) => status === "draft")) {
    const message = {
      de: `Eine Abschlagsrechnung zu ${number} ist noch ein Entwurf. Stellen Sie sie vor der Schlussrechnung aus, oder löschen Sie sie.`,
      en: `A deposit invoice for ${number} is still a draft. Issue or delete it before the final invoice.`,
    };
    refuse("depositNotIssued", message, details);
  }
  const found = await deductible(
    context,
    { clientId },
    deposits.map(({ id }) => id),
  );
  if (found.length > 0 && found.length === deposits.length) return found.map(({ id }) => id);
  if (deposits.length > 0) {
    refuse("depositsDeducted", {
      de: `Ein Abschlag zu ${number} ist schon in einer anderen Schlussrechnung abgezogen. Prüfen Sie die Rechnungen an diesen Kunden.`,
      en: `A deposit for ${number} has already been deducted in another final invoice. Check this client's invoices.`,
    });
  }
  const message = {
    de: `Zu ${number} gibt es keine Abschlagsrechnung, die abzuziehen wäre. Wählen Sie die Rechnung über alles.`,
    en: `${number} has no deposit invoice to deduct. Choose the invoice for all of it.`,
  };
  refuse("noDeposits", message, details);
}

function refuseAsNoDeposit({ amount }: Asked): never {
  const message = {
    de: "Das gilt nur für eine Abschlagsrechnung. Wählen Sie diese Art, oder leeren Sie das Feld.",
    en: "This is only for a deposit invoice. Choose that kind, or clear the field.",
  };
  refuse("notADeposit", message, { field: amount === undefined ? "percent" : "amount" });
}

function refuseAsBilled(number: string, whole: Invoice): never {
  const title = invoiceTitle(whole);
  refuse("alreadyConverted", {
    de: `Aus ${number} ist schon entstanden: ${title.de}. ${whole.number ? "Stornieren Sie diese" : "Löschen Sie diesen Entwurf"}, wenn Sie neu abrechnen möchten.`,
    en: `${number} has already become: ${title.en}. ${whole.number ? "Cancel that" : "Delete that draft"} if you want to bill it anew.`,
  });
}
