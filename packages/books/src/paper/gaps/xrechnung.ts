import type { Text } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";
import { type Gap, gap, type Occasion } from "./gap";

/** What XRechnung asks beyond EN 16931: BR-DE-1, 2, 5 to 7 and 15, and both electronic addresses. */
export function* xrechnungGaps(paper: Paper, { format }: Occasion): Iterable<Gap> {
  const { kind, seller, buyer, buyerReference } = paper;
  if (format !== "xrechnung" || kind === "offer") return;
  const reference =
    buyer.kind === "authority"
      ? { de: "die Leitweg-ID der Behörde", en: "the authority's Leitweg-ID" }
      : { de: "eine Referenz des Kunden", en: "a reference of the client's" };
  const needed: [string | undefined, string, Parameters<typeof gap>[1], Text][] = [
    [
      seller.contactName,
      "sellerContact",
      "settings.contactName",
      { de: "Ihre Ansprechperson", en: "your contact person" },
    ],
    [seller.phone, "sellerPhone", "company.phone", { de: "Ihre Telefonnummer", en: "your phone number" }],
    [seller.email, "sellerEmail", "company.email", { de: "Ihre E-Mail-Adresse", en: "your email address" }],
    [seller.iban, "sellerIban", "settings.iban", { de: "Ihre IBAN", en: "your IBAN" }],
    [
      buyer.email,
      "buyerEmail",
      "client.email",
      { de: "die E-Mail-Adresse des Kunden", en: "the client's email address" },
    ],
    [buyerReference, "buyerReference", "client.buyerReference", reference],
  ];
  for (const [value, code, place, { de, en }] of needed) {
    if (!value)
      yield gap(code, place, `Geben Sie für die XRechnung ${de} an.`, `For the XRechnung, enter ${en}.`);
  }
}
