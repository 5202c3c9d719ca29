import type { Text } from "@prokura/core/pure";
import type { Buyer, Paper, Seller, Terms, Treatment } from "@prokura/db";
import { isEuVatId, regionOf } from "./regions";

interface TreatmentFacts {
  label: Text;
  /** EN 16931, BT-118. */
  category: "S" | "E" | "AE" | "K" | "G" | "O";
  /** BT-121. Where there is none, the note is the reason. */
  vatex?: string;
  /** What the document must say instead of showing tax. */
  note?: Text;
}

// § 14a(1) and (5) UStG prescribe these words, so the English note repeats them.
const reverseCharge = "Steuerschuldnerschaft des Leistungsempfängers";

export const treatments: Record<Treatment, TreatmentFacts> = {
  domestic: { label: { de: "Mit deutscher Umsatzsteuer", en: "With German VAT" }, category: "S" },
  smallBusiness: {
    label: { de: "Kleinunternehmer (§ 19 UStG)", en: "Kleinunternehmer (§ 19 UStG)" },
    category: "E",
    note: {
      de: "Es gilt die Steuerbefreiung für Kleinunternehmer (§ 19 UStG). Umsatzsteuer wird nicht berechnet.",
      en: "The VAT exemption for small businesses applies (Kleinunternehmer, § 19 UStG). No VAT is charged.",
    },
  },
  domesticReverseCharge: {
    label: { de: "Reverse Charge im Inland (§ 13b UStG)", en: "Reverse charge in Germany (§ 13b UStG)" },
    category: "AE",
    vatex: "VATEX-EU-AE",
    note: { de: `${reverseCharge} (§ 13b UStG).`, en: `Reverse charge (${reverseCharge}, § 13b UStG).` },
  },
  euService: {
    label: {
      de: "Leistung an ein EU-Unternehmen (Reverse Charge)",
      en: "Service to an EU business (reverse charge)",
    },
    category: "AE",
    vatex: "VATEX-EU-AE",
    note: {
      de: `${reverseCharge} (Reverse Charge, Art. 196 der Richtlinie 2006/112/EG).`,
      en: `Reverse charge (${reverseCharge}, Article 196 of Directive 2006/112/EC).`,
    },
  },
  euGoods: {
    label: { de: "Waren an ein EU-Unternehmen", en: "Goods to an EU business" },
    category: "K",
    vatex: "VATEX-EU-IC",
    note: {
      de: "Steuerfreie innergemeinschaftliche Lieferung (§ 4 Nr. 1 Buchst. b, § 6a UStG).",
      en: "VAT-exempt intra-Community supply (§ 4 no. 1(b), § 6a UStG).",
    },
  },
  export: {
    label: { de: "Ausfuhr von Waren aus der EU", en: "Export of goods from the EU" },
    category: "G",
    vatex: "VATEX-EU-G",
    note: {
      de: "Steuerfreie Ausfuhrlieferung (§ 4 Nr. 1 Buchst. a, § 6 UStG).",
      en: "VAT-exempt export (§ 4 no. 1(a), § 6 UStG).",
    },
  },
  nonEuService: {
    label: { de: "Leistung an Kunden außerhalb der EU", en: "Service to a client outside the EU" },
    category: "O",
    vatex: "VATEX-EU-O",
    note: {
      de: "Nicht im Inland steuerbare Leistung: Der Leistungsort liegt im Ausland (§ 3a UStG).",
      en: "Not subject to German VAT: the place of supply is outside Germany (§ 3a UStG).",
    },
  },
  exempt: {
    label: { de: "Steuerfrei aus anderem Grund", en: "Exempt for another reason" },
    category: "E",
    note: { de: "Umsatzsteuerfrei", en: "Exempt from VAT" },
  },
};

/** The note on VAT in the document's language. A document that shows tax has none. */
export function vatNoteOf(
  paper: Pick<Paper, "treatment" | "language" | "exemptionReason">,
): string | undefined {
  const note = treatments[paper.treatment].note?.[paper.language];
  return paper.treatment === "exempt" && paper.exemptionReason ? `${note}: ${paper.exemptionReason}` : note;
}

/**
 * What applies unless a person says otherwise. A service to a business abroad is supplied there (§ 3a(2) UStG),
 * so § 19 does not reach it; goods leave from Germany, so § 19 does.
 */
export function usualTreatment(
  { smallBusiness }: Pick<Seller, "smallBusiness">,
  buyer: Pick<Buyer, "country" | "kind" | "vatId">,
  supplies: Terms["supplies"],
): Treatment {
  const atHome = smallBusiness ? "smallBusiness" : "domestic";
  const region = regionOf(buyer, supplies);
  if (region === "germany" || (supplies === "goods" && smallBusiness)) return atHome;
  if (region === "world") {
    if (supplies === "goods") return "export";
    return buyer.kind === "business" ? "nonEuService" : atHome;
  }
  if (buyer.kind === "consumer" || !isEuVatId(buyer.vatId)) return atHome;
  return supplies === "goods" ? "euGoods" : "euService";
}
