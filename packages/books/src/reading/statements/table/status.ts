import { fold, type Text } from "@prokura/core/pure";
import type { Cells } from "./body";
import type { Row } from "./rows";

export const skipCauses = {
  declined: { de: "Abgelehnt oder storniert", en: "Declined or cancelled" },
  withoutEffect: { de: "Ohne Auswirkung auf den Kontostand", en: "Without effect on the balance" },
  undated: { de: "Ohne Datum, also noch nicht gebucht", en: "Without a date, so not yet booked" },
} satisfies Record<string, Text>;

export type Status = "booked" | "pending" | "unknown" | keyof typeof skipCauses;

const words: [Status, RegExp][] = [
  [
    "pending",
    /vorgemerkt|vormerkung|^offen|ausstehend|in bearbeitung|nicht (gebucht|ausgefuhrt)|ungebucht|reserviert|autorisiert|geplant|pending|processing|authori[sz]ed|scheduled|reserved|on hold|^pdng$/,
  ],
  [
    "declined",
    /abgelehnt|storniert|abgebrochen|fehlgeschlagen|abgelaufen|verweigert|ruckgangig|entfernt|declined|denied|rejected|reverted|reversed|cancell?ed|failed|unsuccessful|expired|voided|removed/,
  ],
  [
    "booked",
    /^$|gebucht|abgeschlossen|ausgefuhrt|erledigt|erfolgreich|abgerechnet|berechnet|bezahlt|gezahlt|erstattet|book|complete|settled|executed|cleared|posted|processed|success|paid|refunded|done|^ok$/,
  ],
];

export function statusMeant(text: string): Status | undefined {
  return words.find(([, pattern]) => pattern.test(fold(text)))?.[0];
}

/** A column has few different words, so each is judged once. */
export function statusReader(cells: Cells): (row: Row) => Status {
  const judged = new Map<string, Status>();
  const statusOf = (text: string): Status => {
    const status = judged.get(text) ?? statusMeant(text) ?? "unknown";
    if (judged.size < 1000) judged.set(text, status);
    return status;
  };
  return (row) => {
    // PayPal calls a hold pending for ever, though it has left the balance and its release is booked.
    const effect = cells.text(row, "effect");
    if (effect) return /^memo$/i.test(effect) ? "withoutEffect" : "booked";
    const status = statusOf(cells.text(row, "status"));
    if (status === "pending" && /einbehalt|\bhold\b/i.test(cells.text(row, "bookingText"))) return "booked";
    const saysPending = (text: string): boolean => text.charAt(0) > "9" && statusOf(text) === "pending";
    return saysPending(cells.text(row, "date")) || saysPending(cells.text(row, "valueDate"))
      ? "pending"
      : status;
  };
}
