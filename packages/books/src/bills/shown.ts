import {
  type ChangeLine,
  type Context,
  type Day,
  formatDay,
  type Report,
  type Table,
  type Text,
  verbatim,
} from "@prokura/core";
import type { Bill } from "@prokura/db";
import { partsWords, transactionLabels, transactionNumber } from "../bank/transactions/words";
import { lockNotesOn } from "../periods/notes";
import { ibanWarnings, uncheckedWords } from "../vendors/iban-standing";
import { billNumber, loadBill } from "./find";
import type { BillTotal, ListedBill } from "./list";
import { viewBill } from "./view";
import { billLabels, billStatusWords, billTitle, moneyWords } from "./words";

/** Amounts are in the bill's currency, and negative for a credit note. What is usual is left out. */
export interface BriefBill {
  bill: string;
  vendor: string;
  reference?: string;
  issuedOn: Day;
  status: Text;
  /** Not booked until a person confirms it. */
  isDraft?: true;
  cashDiscount?: Text;
  currency?: string;
  total: number;
  open?: number;
  url: string;
}

export interface ShownBill extends BriefBill {
  bookedAs?: Text;
  iban?: string;
  note?: string;
  payments?: { paidOn: Day; amount: number; cashDiscount?: number; transaction?: string }[];
  warnings: Text[];
}

export const inUnits = (amount: number, currency?: string): Text =>
  moneyWords(Math.round(amount * 100), currency);

export function briefBill({ url }: Context, bill: ListedBill): BriefBill {
  const { id, vendor, reference, issuedOn, status, standing, currency, gross, open } = bill;
  return {
    bill: billNumber(bill),
    vendor,
    reference: reference ?? undefined,
    issuedOn,
    status: standing.words,
    isDraft: status === "draft" || undefined,
    cashDiscount: standing.discount,
    currency: currency === "EUR" ? undefined : currency,
    total: gross / 100,
    open: open / 100 || undefined,
    url: url(`/bills/${id}`),
  };
}

/** As it is stored now. */
export async function shownBill(context: Context, id: string): Promise<ShownBill> {
  const bill = await viewBill(context, await loadBill(context, id));
  const { vendor, account, parts, currency, note, warnings } = bill;
  const payments = bill.payments.map(({ paidOn, amount, cashDiscount, transactions }) => ({
    paidOn,
    amount: amount / 100,
    cashDiscount: cashDiscount / 100 || undefined,
    transaction: transactions.map(transactionNumber).join(", ") || undefined,
  }));
  return {
    ...briefBill(context, { ...bill, vendor: vendor.name }),
    bookedAs: partsWords(parts, currency),
    iban: account?.iban,
    note: note ?? undefined,
    payments: payments.length > 0 ? payments : undefined,
    warnings: [
      ...ibanWarnings(vendor.name, account),
      ...(account && !account.checkedOn ? [uncheckedWords(vendor.name)] : []),
      ...warnings,
      ...(await lockNotesOn(context, "billId", [id])).map(({ words }) => words),
    ],
  };
}

export const draftRemark = {
  de: "Ein Entwurf: Gebucht wird er erst, wenn Sie ihn bestätigen oder bezahlen.",
  en: "A draft: it is booked only once you confirm or pay it.",
};

export function billReport(shown: ShownBill): Report {
  const { bill, vendor, reference, issuedOn, status, cashDiscount, bookedAs, total, open, currency } = shown;
  const paid = (shown.payments ?? []).map(({ paidOn, amount, transaction }) => ({
    label: billStatusWords.paid,
    detail: verbatim([formatDay(paidOn), transaction].filter(Boolean).join(" · ")),
    value: inUnits(amount, currency),
  }));
  return {
    title: verbatim(`${bill} · ${vendor}`),
    url: shown.url,
    rows: [
      {
        label: billLabels.bill,
        value: verbatim([reference, formatDay(issuedOn)].filter(Boolean).join(" · ")),
      },
      ...(bookedAs ? [{ label: transactionLabels.category, value: bookedAs }] : []),
      { label: billLabels.status, detail: cashDiscount, value: status },
      { label: billLabels.amount, value: inUnits(total, currency), total: true },
      ...paid,
      ...(open && open !== total
        ? [{ label: billLabels.open, value: inUnits(open, currency), total: true }]
        : []),
    ],
    remarks: [...(shown.isDraft ? [draftRemark] : []), ...shown.warnings],
  };
}

export function billTable(bills: BriefBill[]): Table {
  return {
    columns: [
      { label: billLabels.bill },
      { label: billLabels.status },
      { label: billLabels.amount, isFigure: true },
    ],
    rows: bills.map(({ bill, vendor, status, total, open, currency, url }) => ({
      url,
      cells: [verbatim(`${bill} · ${vendor}`), status, inUnits(open ?? total, currency)],
    })),
  };
}

/** `{ EUR: 119, USD: 20 }` */
export type ByCurrency = Record<string, number>;

export function byCurrency({ amounts }: BillTotal): ByCurrency {
  return Object.fromEntries(amounts.map(({ currency, amount }) => [currency, amount / 100]));
}

export function totalRows(label: Text, total: ByCurrency = {}): NonNullable<Report["rows"]> {
  return Object.entries(total).map(([currency, amount]) => ({
    label,
    value: inUnits(amount, currency),
    total: true,
  }));
}

/** The first row of a card about a bill. */
export function billLine(bill: Bill, vendor: string): ChangeLine {
  return {
    label: billLabels.bill,
    after: verbatim([billTitle(bill, vendor), bill.reference].filter(Boolean).join(" · ")),
  };
}
