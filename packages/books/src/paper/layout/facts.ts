import type { Text } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";
import type { Fact } from "./layout";
import { isPayable } from "./payment";
import { present, voiceOf } from "./voice";

function supplyLabel({ kind, supplies, treatment, suppliedUntil }: Paper): Text {
  if (kind === "offer" || kind === "deposit") return { de: "Geplante Leistung", en: "Planned supply" };
  if (suppliedUntil) return { de: "Leistungszeitraum", en: "Period of supply" };
  return supplies === "goods" || treatment === "euGoods" || treatment === "export"
    ? { de: "Lieferdatum", en: "Date of delivery" }
    : { de: "Leistungsdatum", en: "Date of supply" };
}

export function factsOf(paper: Paper): Fact[] {
  const { say, day } = voiceOf(paper);
  const { buyer, suppliedFrom, suppliedUntil, corrects, dueOn, validUntil } = paper;
  const isOffer = paper.kind === "offer";
  const facts: [Text, string | false | undefined][] = [
    [
      isOffer
        ? { de: "Angebotsnummer", en: "Offer number" }
        : { de: "Rechnungsnummer", en: "Invoice number" },
      paper.number,
    ],
    [
      isOffer ? { de: "Datum", en: "Date" } : { de: "Rechnungsdatum", en: "Invoice date" },
      day(paper.issuedOn),
    ],
    [{ de: "Zur Rechnung", en: "Original invoice" }, corrects?.number],
    [supplyLabel(paper), present([suppliedFrom, suppliedUntil]).map(day).join(" – ")],
    [{ de: "Fällig am", en: "Due on" }, isPayable(paper) && dueOn && day(dueOn)],
    [{ de: "Gültig bis", en: "Valid until" }, isOffer && validUntil && day(validUntil)],
    [{ de: "Kundennummer", en: "Client number" }, buyer.number?.toString()],
    [{ de: "Ihre USt-IdNr.", en: "Your VAT ID" }, buyer.vatId],
    [
      buyer.kind === "authority"
        ? { de: "Leitweg-ID", en: "Leitweg-ID" }
        : { de: "Ihr Zeichen", en: "Your reference" },
      paper.buyerReference !== buyer.number?.toString() && paper.buyerReference,
    ],
    [{ de: "Ihre Bestellung", en: "Your order" }, paper.orderReference],
  ];
  return facts.flatMap(([label, value]) => (value ? [{ label: say(label), value }] : []));
}
