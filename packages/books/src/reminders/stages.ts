import type { Text } from "@prokura/core";

export type Stage = 1 | 2 | 3;

export const stageWords: Record<Stage, Text> = {
  1: { de: "Zahlungserinnerung", en: "Payment reminder" },
  2: { de: "1. Mahnung", en: "First notice" },
  3: { de: "Letzte Mahnung", en: "Final notice" },
};

/** After the last notice, there is only that notice again. */
export function stageAfter(sent: readonly { stage?: Stage }[]): Stage {
  return Math.min(Math.max(0, ...sent.map(({ stage = 0 }) => stage)) + 1, 3) as Stage;
}
