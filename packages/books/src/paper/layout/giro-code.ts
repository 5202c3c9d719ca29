/// <reference path="./sepa-payment-qr-code.d.ts" />
import { type Cents, cleanText } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";
import { isSEPACountry } from "ibantools";
import epcText from "sepa-payment-qr-code";
import type { Layout } from "./layout";

/** The limits of EPC069-12. */
const most = { cents: 999_999_999_99, bytes: 331, name: 70, reference: 140 };

const cut = (text: string, length: number): string => cleanText(text.replace(/\s+/g, " ").slice(0, length));

/** A transfer of `amount` that a banking app fills in. There is none but for euros to an account in the SEPA. */
export function giroCodeOf(
  { seller, currency, number, language }: Pick<Paper, "seller" | "currency" | "number" | "language">,
  amount: Cents,
): Layout["giroCode"] {
  const { iban, bic } = seller;
  const name = seller.accountHolder ?? seller.name;
  if (currency !== "EUR" || !number || !name || !iban || !isSEPACountry(iban.slice(0, 2))) return undefined;
  if (amount <= 0 || amount > most.cents) return undefined;
  const content = epcText({
    name: cut(name, most.name),
    iban,
    ...(bic && { bic }),
    amount: amount / 100,
    unstructuredReference: cut(number, most.reference),
  }).trimEnd();
  if (new TextEncoder().encode(content).length > most.bytes) return undefined;
  const caption = { de: "GiroCode zum Zahlen", en: "GiroCode: scan to pay" };
  return { content, caption: caption[language] };
}
