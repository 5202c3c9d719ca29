import { type Day, formatDay, type Text, verbatim } from "@prokura/core";
import type { Bill, BillTransfer } from "@prokura/db";
import { formatMoney } from "../paper";
import { cashDiscountOn } from "./cash-discount";
import { billNumber } from "./find";
import { preparedWords } from "./transfers/standing";

export const billLabels = {
  bill: { de: "Eingangsrechnung", en: "Bill" },
  vendor: { de: "Lieferant", en: "Vendor" },
  status: { de: "Stand", en: "Status" },
  amount: { de: "Betrag", en: "Amount" },
  open: { de: "Offen", en: "Open" },
  paidOn: { de: "Bezahlt am", en: "Paid on" },
  cashDiscount: { de: "Skonto", en: "Cash discount" },
  euros: { de: "In Euro", en: "In euros" },
  receipt: { de: "Beleg", en: "Receipt" },
} satisfies Record<string, Text>;

export const billStatusWords: Record<Bill["status"], Text> = {
  draft: { de: "Nicht bestätigt", en: "Not confirmed" },
  open: billLabels.open,
  paid: { de: "Bezahlt", en: "Paid" },
};

/** `ER-12 · Nordlicht GmbH` */
export function billTitle(bill: Pick<Bill, "number">, vendor: string): string {
  return `${billNumber(bill)} · ${vendor}`;
}

export const moneyWords = (amount: number, currency?: string): Text =>
  verbatim(formatMoney(amount, currency));

export interface BillStanding {
  words: Text;
  tone?: "good" | "warn" | "bad";
  /** What paying in time still saves. */
  discount?: Text;
}

export function standingOfBill(bill: Bill, transfer: BillTransfer | undefined, today: Day): BillStanding {
  const { status, gross, open, dueOn, isCollected } = bill;
  if (status === "paid")
    return { words: gross < 0 ? { de: "Ausgeglichen", en: "Settled" } : billStatusWords.paid, tone: "good" };
  if (transfer) return { words: preparedWords(transfer) };
  if (open < 0) return { words: { de: "Guthaben", en: "In your favour" } };
  if (isCollected) return { words: { de: "Keine Überweisung nötig", en: "No transfer needed" } };
  const discount = discountWords(bill, today);
  if (!dueOn) return { words: billStatusWords.open, discount };
  const day = formatDay(dueOn);
  if (dueOn < today)
    return {
      words: { de: `Überfällig, fällig war ${day}`, en: `Overdue, was due ${day}` },
      tone: "bad",
      discount,
    };
  if (dueOn === today) return { words: { de: "Heute fällig", en: "Due today" }, tone: "warn", discount };
  return { words: { de: `Fällig ${day}`, en: `Due ${day}` }, discount };
}

function discountWords(bill: Bill, today: Day): Text | undefined {
  const saved = cashDiscountOn(bill, today);
  if (!saved || !bill.cashDiscountUntil) return undefined;
  const [amount, day] = [formatMoney(saved, bill.currency), formatDay(bill.cashDiscountUntil)];
  return { de: `${amount} Skonto bis ${day}`, en: `${amount} cash discount until ${day}` };
}
