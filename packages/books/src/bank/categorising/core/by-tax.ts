import type { Category } from "@prokura/db";
import { quotesReference } from "../../../taxes/filing/reference";
import { anyOf, finderOf } from "../known/phrases";
import type { Clues } from "./clues";
import { type Business, isCompany } from "./knowledge";
import { type Verdict, whole } from "./verdict";

const findOffice = finderOf<Category>([
  ["Finanzamt*|Finanzkasse|Finanzverwaltung|Steuerverwaltung|Landesfinanzkasse|Steuerkasse", "vatPayments"],
  ["Stadtkasse|Gemeindekasse|Steueramt|Kassen- und Steueramt|Stadtkämmerei|Stadtverwaltung", "tradeTax"],
  ["Hauptzollamt|Zollamt|Zollzahlstelle|Bundeskasse", "importVat"],
]);
/** Offices that also take fees and fines, or names that may be anybody's. */
const publicBodyIn = anyOf(
  "FA|FK|Stadt|Gemeinde|Landeshauptstadt|Hansestadt|Freistaat|*hauptkasse|*oberkasse|Landeskasse",
);

// The solidarity surcharge and church tax go with the tax that they are levied on.
const findTax = finderOf<Category>([
  ["Umsatzsteuer*|Umsatzst|UmsSt|USt|UStVA|UStVZ|Sondervorauszahlung", "vatPayments"],
  ["Lohnsteuer*|Lohnst|LSt|LStA", "wageTax"],
  ["Körperschaftsteuer*|Körperschaftssteuer*|KörpSt|Körperschaftst|KSt", "corporateTax"],
  ["Gewerbesteuer*|Gewerbest|GewSt", "tradeTax"],
  ["Einkommensteuer*|Einkommenssteuer*|EinkSt|Einkommenst|ESt", "incomeTax"],
  ["Einfuhrumsatzsteuer|EUSt|Einfuhrabgaben", "importVat"],
  ["Kfz-Steuer|Kraftfahrzeugsteuer|KraftSt", "vehicle"],
  ["Kapitalertragsteuer|KapESt|KapSt", "distribution"],
  ["Grundsteuer|Säumnis*|Verspätungszuschlag|*zinsen", "otherExpenses"],
]);
const surchargeIn = anyOf("Solidaritätszuschlag|Soli|SolZ|Kirchensteuer|KiSt");

/** Only with an office as the party, or the reference that we gave for a return: anybody's invoice may mention VAT. */
export function byTax({ payment, name, memo, isAnonymous }: Clues, business: Business): Verdict | undefined {
  const [office] = findOffice(name);
  const isOurs =
    payment.amount < 0 && business.taxNumber && quotesReference(payment.memo, business.taxNumber);
  if (!office && !isOurs && !publicBodyIn(name) && !(isAnonymous && findOffice(memo).length > 0))
    return undefined;
  const inCompany = isCompany(business);
  const taxes = findTax(memo);
  const [tax] = taxes;
  const surcharge = surchargeIn(memo);
  const named = tax?.value ?? (surcharge ? (inCompany ? "corporateTax" : "incomeTax") : office?.value);
  if (!named) return undefined;
  const isOthers = inCompany ? named === "incomeTax" : named === "corporateTax" || named === "distribution";
  const isPlain = !["distribution", "otherExpenses"].includes(named) && (named !== "vehicle" || inCompany);
  return {
    parts: whole(payment.amount, isOthers ? "private" : named, "none"),
    reason: { by: "wording", words: tax?.phrase ?? surcharge ?? office?.phrase ?? "" },
    isSure: tax !== undefined && isPlain && !isOthers && taxes.every(({ value }) => value === named),
  };
}
