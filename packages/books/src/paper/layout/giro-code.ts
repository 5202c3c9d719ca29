/// <reference path="./sepa-payment-qr-code.d.ts" />
import { type Cents, cleanText } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";
import { isSEPACountry } from "ibantools";
import epcText from "sepa-payment-qr-code";
import type { Layout } from "./layout";

/** The limits of EPC069-12. */
const most = { bytes: 331, name: 70, reference: 140 };

const cut = (text: string, length: number): string => cleanText(text.replace(/\s+/g, " ").slice(0, length));

/** The library throws at an amount out of range, and at an IBAN that its own, older tables do not know. */
function unlessRefused(transfer: Parameters<typeof epcText>[0]): string | undefined {
  try {
    return epcText(transfer).trimEnd();
  } catch {
    return undefined;
  }
}

interface Payee {
  name: string;
  iban: string;
  bic?: string;
}

/** A transfer in euros that a banking app fills in. There is none but to an account in the SEPA. */
export function giroCodeText({ name, iban, bic }: Payee, amount: Cents, memo: string): string | undefined {
  if (!isSEPACountry(iban.slice(0, 2))) return undefined;
  const content = unlessRefused({
    name: cut(name, most.name),
    iban,
    ...(bic && { bic }),
    amount: amount / 100,
    unstructuredReference: cut(memo, most.reference),
  });
  return content && new TextEncoder().encode(content).length <= most.bytes ? content : undefined;
}

export function giroCodeOf(
  { seller, currency, number, language }: Pick<Paper, "seller" | "currency" | "number" | "language">,
  amount: Cents,
): Layout["giroCode"] {
  const { iban, bic } = seller;
  const name = seller.accountHolder ?? seller.name;
  if (currency !== "EUR" || !number || !name || !iban) return undefined;
  const content = giroCodeText({ name, iban, bic }, amount, number);
  const caption = { de: "GiroCode zum Zahlen", en: "GiroCode: scan to pay" };
  return content ? { content, caption: caption[language] } : undefined;
}
