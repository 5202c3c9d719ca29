import { type FieldView, fold, pickField, refuse, type Text } from "@prokura/core";
import type { Buyer, Seller, Treatment } from "@prokura/db";
import { isEuVatId, regionOf, treatments } from "../../paper";
import type { Stated } from "./stated";

type Region = ReturnType<typeof regionOf>;

const untaxed: Record<Region, { clients: Text; options: Treatment[] }> = {
  germany: {
    clients: { de: "in Deutschland", en: "in Germany" },
    options: ["smallBusiness", "exempt", "domesticReverseCharge"],
  },
  eu: {
    clients: { de: "in anderen EU-Ländern", en: "in other EU countries" },
    options: ["euService", "euGoods", "smallBusiness", "exempt"],
  },
  world: {
    clients: { de: "außerhalb der EU", en: "outside the EU" },
    options: ["nonEuService", "export", "smallBusiness", "exempt"],
  },
};

/** It is answered once for all of a file's invoices to that region. */
export function whyUntaxed(buyer: Buyer, answers: Record<string, string> = {}): FieldView {
  const region = regionOf(buyer);
  const [path, { clients, options }] = [`untaxed.${region}`, untaxed[region]];
  const label = {
    de: `Warum fällt bei Kunden ${clients.de} keine Umsatzsteuer an?`,
    en: `Why is there no VAT for clients ${clients.en}?`,
  };
  const choices = options.map((value) => ({ value, label: treatments[value].label }));
  return pickField(path, label, choices, options.find((one) => one === answers[path]) ?? null);
}

/** UNTDID 5305, for what a list says in words. */
const codes: [string, RegExp][] = [
  ["K", /innergemeinschaftliche lieferung|intra.?community supply/],
  ["G", /ausfuhr|^export/],
  ["AE", /reverse.?charge|13 ?b|steuerschuldnerschaft/],
  ["O", /nicht (im inland )?steuerbar/],
  ["E", /steuerfrei|exempt/],
];

/** Where the source or the company's standing leaves no doubt why an invoice bears no VAT. */
export function evidentTreatment({ exemption }: Stated, seller: Seller, buyer: Buyer): Treatment | undefined {
  const reason = fold(exemption?.exemptionReason ?? "");
  if (/kleinunternehm|(§|par\w*\.?) ?19\b|\b19 ustg/.test(reason)) return "smallBusiness";
  const code = exemption?.code ?? codes.find(([, words]) => words.test(reason))?.[0];
  const region = regionOf(buyer);
  if (code === "K") return "euGoods";
  if (code === "G") return "export";
  // A list that says "reverse charge" and no country more likely means a client abroad.
  if (exemption?.code === "AE" && region === "germany") return "domesticReverseCharge";
  if ((code === "AE" || code === "O") && region !== "germany")
    return region === "eu" ? "euService" : "nonEuService";
  const isAtHome = region === "germany" || (region === "eu" && !isEuVatId(buyer.vatId));
  if (seller.smallBusiness && isAtHome) return "smallBusiness";
  return code === "E" && region === "germany" && seller.smallBusiness === false ? "exempt" : undefined;
}

export function requireFitting(treatment: Treatment, isTaxed: boolean, buyer: Buyer): void {
  if (isTaxed !== (treatment === "domestic")) {
    const { de, en } = treatments[treatment].label;
    const message = {
      de: `„${de}“ passt nicht zu einer Rechnung ${isTaxed ? "mit" : "ohne"} Umsatzsteuer.`,
      en: `“${en}” does not fit an invoice ${isTaxed ? "with" : "without"} VAT.`,
    };
    refuse("treatmentDiffers", message, { field: "treatment" });
  }
  if ((treatment === "euService" || treatment === "euGoods") && !isEuVatId(buyer.vatId)) {
    const message = {
      de: "Für die Zusammenfassende Meldung fehlt die USt-IdNr. des Kunden aus einem anderen EU-Land.",
      en: "The EC sales list needs the client's VAT ID from another EU country.",
    };
    refuse("vatIdNeeded", message, { field: "vatId" });
  }
}
