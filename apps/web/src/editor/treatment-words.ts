import type { Text } from "@prokura/core/pure";
import type { Paper } from "./use-draft";

/** What each treatment means for the person who chooses it. */
export const treatmentMeanings: Record<Paper["treatment"], Text> = {
  domestic: {
    de: "Sie berechnen 19 oder 7 % und führen die Steuer an das Finanzamt ab.",
    en: "You charge 19 or 7% and pay that VAT to the tax office.",
  },
  smallBusiness: {
    de: "Sie berechnen keine Umsatzsteuer. Das Dokument sagt, warum.",
    en: "You charge no VAT, and the document says why.",
  },
  domesticReverseCharge: {
    de: "Der Kunde schuldet die Steuer. Das gilt nur für bestimmte Umsätze, etwa Bauleistungen an Bauunternehmen.",
    en: "The client owes the VAT. This is only for certain supplies, such as building work for a builder.",
  },
  euService: {
    de: "Der Kunde versteuert die Leistung in seinem Land. Sie brauchen beide USt-IdNrn. und melden den Umsatz in der Zusammenfassenden Meldung.",
    en: "The client accounts for the VAT in their country. You need both VAT IDs, and report the sale in the EU sales list.",
  },
  euGoods: {
    de: "Steuerfrei, wenn die Ware nachweislich in ein anderes EU-Land gelangt. Sie brauchen beide USt-IdNrn. und melden den Umsatz in der Zusammenfassenden Meldung.",
    en: "Free of VAT if you can prove that the goods reached another EU country. You need both VAT IDs, and report the sale in the EU sales list.",
  },
  export: {
    de: "Steuerfrei, wenn die Ware die EU verlässt. Bewahren Sie den Ausfuhrnachweis auf.",
    en: "Free of VAT if the goods leave the EU. Keep the proof of export.",
  },
  nonEuService: {
    de: "Deutsche Umsatzsteuer fällt nicht an. Im Land des Kunden kann Steuer anfallen.",
    en: "No German VAT is due. Tax may be due in the client's country.",
  },
  exempt: {
    de: "Für Umsätze nach § 4 UStG, etwa Heilbehandlungen. Das Dokument muss den Grund nennen.",
    en: "For supplies under § 4 UStG, such as medical care. The document must give the reason.",
  },
};
