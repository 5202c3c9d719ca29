import type { Category } from "@prokura/db";

/** `credit` and `cardRefund` bring money in, and `bank` is the bank's own entry, with either sign. */
export type Rail = "card" | "cardRefund" | "debit" | "transfer" | "credit" | "paypal" | "bank";

/** One line of a company's table: `category | rail | when | euros | names | memos`. */
export interface Habit {
  category: Category;
  rail: Rail;
  /** `monthly`, `in 1 4 7` for those months, or how often in an average month. */
  when: string;
  /** One figure, or the least and the most. */
  euros: number[];
  /** The spellings of one payee, the first of which identifies it. With `{person}` or `{firm}` it is a new one each time. */
  names: string[];
  /** With `{m}`, `{month}`, `{last}` (the month before), `{own}` (a lasting customer number), `#` and `%`. */
  memos: string[];
}

export function habitsOf(table: string): Habit[] {
  return table
    .trim()
    .split("\n")
    .map((line) => {
      const [category, rail, when = "", euros = "", names = "", memos = ""] = line.trim().split(/ *\| */);
      return {
        category: category as Category,
        rail: rail as Rail,
        when,
        euros: euros.split("..").map(Number),
        names: names.split("; "),
        memos: memos.split("; "),
      };
    });
}
