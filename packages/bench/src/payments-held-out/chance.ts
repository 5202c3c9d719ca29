import { createHash } from "node:crypto";

export interface Chance {
  /** From 0 up to 1. */
  share(): number;
  below(limit: number): number;
  pick<Item>(items: Item[]): Item;
  /** Puts a digit for each `#`, and a digit or capital for each `%`. */
  fill(pattern: string): string;
}

/** The same name gives the same draws in every run. */
export function chanceOf(name: string): Chance {
  let draws = 0;
  const share = (): number =>
    createHash("md5").update(`${name}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit: number): number => Math.floor(share() * limit);
  return {
    share,
    below,
    pick: <Item>(items: Item[]): Item => items[below(items.length)] as Item,
    fill: (pattern) =>
      pattern.replace(/[#%]/g, (mark) =>
        below(mark === "#" ? 10 : 36)
          .toString(36)
          .toUpperCase(),
      ),
  };
}

const checkDigits = (digits: string): string =>
  String(98n - (BigInt(`${digits}131400`) % 97n)).padStart(2, "0");

export function inventedIban(holder: string): string {
  const account = chanceOf(holder).fill("##0##0############");
  return `DE${checkDigits(account)}${account}`;
}

export function inventedCreditorId(creditor: string): string {
  const number = chanceOf(creditor).fill("0000#######");
  return `DE${checkDigits(number)}ZZZ${number}`;
}
