import type { Text } from "@prokura/core";

/** A kind of work, with the words that point to it and how the income tax act sees it. */
export interface KindOfWork {
  code: string;
  side: "liberal" | "trade" | "borderline" | "farming";
  reason: Text;
  cues: RegExp;
}
