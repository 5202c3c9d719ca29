import { type Day, formatDay, type Text } from "@prokura/core/pure";
import type { MoneyKind } from "@prokura/db";

export const accountKindWords: Record<MoneyKind, Text> = {
  bank: { de: "Bankkonto", en: "Bank account" },
  card: { de: "Kreditkarte", en: "Credit card" },
  provider: { de: "Zahlungsdienst", en: "Payment provider" },
  cash: { de: "Kasse", en: "Cash box" },
};

/** What a balance rests on. */
export function balanceBasis({
  statedOn,
  openedOn,
  since,
}: {
  statedOn?: Day;
  openedOn?: Day;
  since: number;
}): Text {
  if (openedOn) {
    const start = formatDay(openedOn);
    return {
      de: `Anfangsbestand vom ${start}, mit den Umsätzen seither`,
      en: `Opening balance of ${start}, with the transactions since`,
    };
  }
  if (!statedOn) return { de: "Nur die Summe der Umsätze", en: "Only the sum of its transactions" };
  const day = formatDay(statedOn);
  return since === 0
    ? { de: `Laut Kontoauszug vom ${day}`, en: `As stated on ${day}` }
    : {
        de: `Laut Kontoauszug vom ${day}, mit den Umsätzen seither`,
        en: `As stated on ${day}, with the transactions since`,
      };
}
