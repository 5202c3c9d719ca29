import type { Text } from "@prokura/core";
import type { Bill, BillTransfer, Vendor } from "@prokura/db";
import { regionOf } from "../../paper";
import { ibanOf } from "../../vendors/iban-standing";
import { longest, sepaText } from "./spelling";
import { preparedWords } from "./standing";

export const reasons = {
  byChoice: { de: "Von Ihnen ausgenommen", en: "Left out by you" },
  paid: { de: "Darauf ist nichts offen", en: "Nothing is open on it" },
  collected: {
    de: "Wird per Lastschrift oder Karte bezahlt, oder ist es laut Rechnung schon",
    en: "It is paid by direct debit or card, or says that it has been paid",
  },
  currency: {
    de: "SEPA-Überweisungen gibt es nur in Euro. Überweisen Sie im Online-Banking",
    en: "SEPA transfers are in euros only. Pay it in your online banking",
  },
  noIban: {
    de: "Weder die Rechnung noch der Lieferant hat eine IBAN. Tragen Sie sie ein",
    en: "Neither the bill nor the vendor has an IBAN. Enter it",
  },
  abroad: {
    de: "Das Konto liegt außerhalb des EWR, wofür die Bank weitere Angaben braucht. Überweisen Sie im Online-Banking",
    en: "The account is outside the EEA, for which the bank needs further details. Pay it in your online banking",
  },
  name: {
    de: "Die Bank braucht den Namen des Lieferanten in lateinischen Buchstaben",
    en: "The bank needs the vendor's name in Latin letters",
  },
  tooLarge: {
    de: "Der Betrag ist zu groß für eine SEPA-Überweisung",
    en: "The amount is too large for SEPA",
  },
  nothingToSetOff: {
    de: "Diese Gutschrift lässt sich nur bestätigt und mit einer größeren Rechnung desselben Lieferanten verrechnen",
    en: "This credit note can be set off only once it is confirmed, and against a larger bill of the same vendor",
  },
} satisfies Record<string, Text>;

const largestAmount = 99_999_999_999;

/** Elsewhere a transfer has to carry addresses (Regulation (EU) 2023/1113, Art. 4 and 5). */
function isInEea(iban: string): boolean {
  const country = iban.slice(0, 2);
  return regionOf({ country }) !== "world" || ["IS", "LI", "NO"].includes(country);
}

/** Why a bill or a credit note cannot go into a transfer. */
export function obstacleTo(bill: Bill, vendor: Vendor, transfer?: BillTransfer): Text | undefined {
  if (bill.open === 0) return reasons.paid;
  if (transfer) return preparedWords(transfer);
  if (bill.isCollected) return reasons.collected;
  if (bill.currency !== "EUR") return reasons.currency;
  if (bill.open < 0) return bill.status === "draft" ? reasons.nothingToSetOff : undefined;
  const { iban } = ibanOf(bill, vendor) ?? {};
  if (!iban) return reasons.noIban;
  if (!isInEea(iban)) return reasons.abroad;
  if (!/[a-z\d]/i.test(sepaText(vendor.name, longest.name))) return reasons.name;
  return bill.open > largestAmount ? reasons.tooLarge : undefined;
}
