import { type Cents, type ChangeLine, formatDay, sum, type Text, verbatim } from "@prokura/core/pure";
import type { ManualEntry } from "@prokura/db";
import type { NewPosting } from "../ledger/open-item";
import { accountsAt } from "../reports/places";
import { type Accounts, accountLabel, accountOf } from "./accounts";
import { postManualEntry } from "./rules";
import { euros, journalLabels, withSide } from "./words";

function changeWords(cents: Cents): Text {
  const { de, en } = euros(Math.abs(cents));
  if (cents === 0) return { de: "Unverändert", en: "Unchanged" };
  return cents > 0 ? { de: `${de} mehr`, en: `${en} more` } : { de: `${de} weniger`, en: `${en} less` };
}

/** What these do to profit, by the business's own method, and to its VAT. */
export function effectsOf({ isCompany }: Accounts, postings: readonly NewPosting[]): ChangeLine[] {
  const credited = (counts: (posting: NewPosting) => unknown): Cents =>
    0 - sum(postings.filter(counts).map(({ amount }) => amount));
  const counted = accountsAt(isCompany ? "booked" : "cash", "income", "expenses");
  const profit = credited(({ account, cashOn }) => counted.includes(account) && (isCompany || cashOn));
  const label = isCompany
    ? { de: "Gewinn vor Steuern", en: "Profit before tax" }
    : { de: "Gewinn nach Zahlung (EÜR)", en: "Profit by cash (EÜR)" };
  return [
    { label, after: changeWords(profit) },
    {
      label: { de: "Zu zahlende Umsatzsteuer", en: "VAT to pay" },
      after: changeWords(credited(({ part }) => part === "tax")),
    },
  ];
}

/** An entry on its card. `sign` is -1 for its reversal. */
export function entryRows(
  accounts: Accounts,
  { bookedOn, text, lines }: Pick<ManualEntry, "bookedOn" | "text" | "lines">,
  sign: 1 | -1 = 1,
): ChangeLine[] {
  const postings = postManualEntry(bookedOn, lines).map((one) => ({ ...one, amount: sign * one.amount }));
  return [
    { label: journalLabels.bookedOn, after: verbatim(formatDay(bookedOn)) },
    { label: journalLabels.text, after: verbatim(text) },
    ...postings.map((one) => ({
      label: accountLabel(accounts, accountOf(accounts, one)),
      after: withSide(one.amount),
    })),
    ...effectsOf(accounts, postings),
  ];
}
