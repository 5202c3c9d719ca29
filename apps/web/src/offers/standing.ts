import { type Mark, offerStanding, offerStandingWords } from "@prokura/books";
import { dayOf } from "@prokura/core";

const tones = { open: undefined, declined: undefined, accepted: "good", expired: "warn" } as const;

export function offerMark(offer: Parameters<typeof offerStanding>[0]): Mark {
  const standing = offerStanding(offer, dayOf(new Date()));
  return { words: offerStandingWords(standing), tone: tones[standing] };
}
