import type { Pair } from "@prokura/router";

const pair = (one: string, other: string, de: string, en: string): Pair => ({
  between: [one, other],
  text: { de, en },
});

/** Questions for actions that are not built yet. Each moves into `collidesWith` with its action. */
export const plannedPairs: readonly Pair[] = [
  pair(
    "period.close",
    "period.reopen",
    "Den Zeitraum abschließen oder einen abgeschlossenen wieder öffnen?",
    "Close the period, or reopen one that is closed?",
  ),
];
