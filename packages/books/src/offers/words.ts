import { type Day, eachLocale, type Text } from "@prokura/core/pure";
import type { Offer } from "@prokura/db";

export const offerStatusOptions = {
  open: { label: { de: "Offen", en: "Open" }, cues: ["offene", "offenen", "pending"] },
  accepted: {
    label: { de: "Angenommen", en: "Accepted" },
    cues: ["angenommene", "angenommenen", "zugesagt", "beauftragt", "won"],
  },
  declined: {
    label: { de: "Abgelehnt", en: "Declined" },
    cues: ["abgelehnte", "abgelehnten", "abgesagt", "rejected", "lost"],
  },
} satisfies Record<Offer["status"], { label: Text; cues: string[] }>;

export type OfferStanding = Offer["status"] | "expired";

/** An expired offer is still open, since the business may yet take a late yes (§ 150(1) BGB). */
export function offerStanding(
  { status, validUntil }: Pick<Offer, "status" | "validUntil">,
  today: Day,
): OfferStanding {
  return status === "open" && validUntil < today ? "expired" : status;
}

export function offerStandingWords(standing: OfferStanding): Text {
  return standing === "expired" ? { de: "Abgelaufen", en: "Expired" } : offerStatusOptions[standing].label;
}

export const offerLabels = {
  offer: { de: "Angebot", en: "Offer" },
  client: { de: "Kunde", en: "Client" },
  status: { de: "Status", en: "Status" },
  validUntil: { de: "Gültig bis", en: "Valid until" },
  gross: { de: "Gesamtbetrag", en: "Total" },
};

/** `Angebot AN-2027-0001`, followed by the client if one is named. */
export function offerTitle({ number, client }: { number: string; client?: string }): Text {
  const to = { de: "an", en: "to" };
  return eachLocale(
    (locale) => `${offerLabels.offer[locale]} ${number}${client ? ` ${to[locale]} ${client}` : ""}`,
  );
}
