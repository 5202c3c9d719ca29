import type { Look } from "./first-look";
import { categoryOf, type Share } from "./verdict";

export interface Precedent {
  look: Look;
  parts: readonly Share[];
  /** Who stands for it: a person, the assistant, or only the categoriser itself. */
  by: "person" | "assistant" | "categoriser";
}

/** The booked transactions that bear on new ones, under each name that they go by. The latest come first. */
export interface Memory {
  /** Takes them from the oldest to the latest. */
  add(look: Look, parts: readonly Share[], by: Precedent["by"]): void;
  /** Those of the same party, with money going that way, that `counts` accepts. */
  ofParty(look: Look, isOut: boolean, counts: (precedent: Precedent) => boolean): Precedent[];
  /** Those that a person checked with any payee of the same kind, such as restaurants. */
  ofTrade(look: Look): readonly Precedent[];
}

export const mostUnderOneName = 120;

function namesOf({ key, payee, isDirect, payment: { creditorId, partyIban } }: Look): string[] {
  const names = [
    `party ${key}`,
    payee && !payee.isTrade && `payee ${payee.name}`,
    isDirect && creditorId && `creditor ${creditorId}`,
    isDirect && partyIban && `iban ${partyIban}`,
  ];
  return names.filter((name) => typeof name === "string" && name !== "") as string[];
}

function tradeOf({ usual, payee }: Look): string | undefined {
  const mayBePrivate = usual?.doubt === "private" || usual?.doubt === "ofPerson";
  return mayBePrivate && payee ? `trade ${payee.category} ${categoryOf(usual)}` : undefined;
}

export function emptyMemory(): Memory {
  const kept = new Map<string, Precedent[]>();
  const shelf = (isOut: boolean, name: string): string => `${isOut ? "-" : "+"}${name}`;
  return {
    add(look, parts, by) {
      const trade = by === "person" && tradeOf(look);
      for (const name of [...namesOf(look), ...(trade ? [trade] : [])]) {
        const others = kept.get(shelf(look.isOut, name)) ?? [];
        kept.set(shelf(look.isOut, name), others);
        others.unshift({ look, parts, by });
        // What the categoriser booked must not push out what a person said.
        const spare =
          others.length > mostUnderOneName && others.findLastIndex((one) => one.by === "categoriser");
        if (spare !== false) others.splice(spare > 0 ? spare : by === "categoriser" ? 0 : -1, 1);
      }
    },
    ofParty(look, isOut, counts) {
      for (const name of namesOf(look)) {
        const found = kept.get(shelf(isOut, name))?.filter(counts);
        if (found?.length) return found;
      }
      return [];
    },
    ofTrade: (look) => kept.get(shelf(look.isOut, tradeOf(look) ?? "")) ?? [],
  };
}
