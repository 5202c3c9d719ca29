import type { Text } from "@prokura/core/pure";
import type { Paper } from "@prokura/db";
import { present } from "./voice";

/** None is called "Gutschrift", which in law is an invoice written by the buyer (§ 14(2) UStG). */
export const paperTitles: Record<Paper["kind"], Text> = {
  invoice: { de: "Rechnung", en: "Invoice" },
  deposit: { de: "Abschlagsrechnung", en: "Deposit invoice" },
  final: { de: "Schlussrechnung", en: "Final invoice" },
  cancellation: { de: "Stornorechnung", en: "Cancellation invoice" },
  credit: { de: "Rechnungskorrektur", en: "Credit note" },
  offer: { de: "Angebot", en: "Offer" },
};

export function titleOf({ kind, number, language }: Pick<Paper, "kind" | "number" | "language">): string {
  return present([paperTitles[kind][language], number]).join(" ");
}

/** Whoever hands out what looks like an invoice owes the tax that it shows (§ 14c UStG). */
export function draftMarkOf({ kind, number, language }: Paper): string | undefined {
  const mark =
    kind === "offer"
      ? { de: "Entwurf", en: "Draft" }
      : { de: "Entwurf – dies ist keine Rechnung", en: "Draft – this is not an invoice" };
  return number ? undefined : mark[language];
}
