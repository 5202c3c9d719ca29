import type { Cents } from "@prokura/core/pure";
import type { StatementAccount } from "./statement";

/** One statement of one account. A file may hold many: one a day, or one a page. */
export interface Section extends Omit<StatementAccount, "isBalanced"> {
  /** The sum of its booked entries. */
  movedCents: Cents;
}

export function accountsOf(sections: Section[]): StatementAccount[] {
  const byAccount = new Map<string, Section[]>();
  for (const section of sections) {
    const key = `${section.id} ${section.currency}`;
    if (!byAccount.get(key)?.push(section)) byAccount.set(key, [section]);
  }
  return [...byAccount.values()].flatMap(joined);
}

const dayOfEnd = ({ closing, opening }: Section): string => closing?.date ?? opening?.date ?? "";

function joined(sections: Section[]): StatementAccount[] {
  const inOrder = sections.toSorted((a, b) => dayOfEnd(a).localeCompare(dayOfEnd(b)));
  const [first, last] = [inOrder[0], inOrder.at(-1)];
  if (!first || !last) return [];
  const { id, iban, bic, name, currency, opening } = first;
  // Back-dated balances put statements out of order by date, though not in the file.
  const isBalanced = leadsOn(inOrder) || leadsOn(sections);
  return [{ id, iban, bic, name, currency, opening, closing: last.closing, isBalanced }];
}

function leadsOn(sections: Section[]): boolean | undefined {
  let reached: Cents | undefined;
  let isChecked = false;
  for (const { opening, movedCents, closing } of sections) {
    for (const [moved, stated] of [
      [0, opening],
      [movedCents, closing],
    ] as const) {
      if (reached !== undefined) reached += moved;
      if (!stated) continue;
      if (reached !== undefined && reached !== stated.amountCents) return false;
      isChecked ||= reached !== undefined;
      reached = stated.amountCents;
    }
  }
  return isChecked || undefined;
}
