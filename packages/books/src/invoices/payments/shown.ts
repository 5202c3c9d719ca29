import {
  type Button,
  type Cents,
  type ChangeLine,
  type Context,
  type Day,
  formatDay,
  type Report,
  type Text,
  verbatim,
} from "@prokura/core";
import type { Invoice } from "@prokura/db";
import { formatMoney } from "../../paper";
import { shownMoney } from "../../terms/shown";
import { invoiceLabels, invoiceTitle } from "../words";
import type { Issued } from "./claim";

/** Where an issued invoice stands after a write. Amounts are in units of its currency. */
export interface Outcome extends Pick<Invoice, "id" | "kind" | "status" | "currency"> {
  number: string;
  client?: string;
  gross: number;
  /** Negative where the client is to be refunded. */
  open: number;
  dueOn?: Day;
  url: string;
}

export function outcomeOf(context: Context, invoice: Issued): Outcome {
  const { id, number, kind, status, currency, gross, open, dueOn, paper } = invoice;
  const amounts = { currency, gross: gross / 100, open: open / 100 };
  const url = context.url(`/invoices/${id}`);
  return { id, number, kind, status, client: paper.buyer.name, ...amounts, dueOn: dueOn ?? undefined, url };
}

export const money = (amount: Cents, currency: string): Text => verbatim(formatMoney(amount, currency));
export const inUnits = (units: number, { currency }: Outcome): Text => shownMoney(units, currency);
export const day = (value: Day): Text => verbatim(formatDay(value));

const toRefund = { de: "Zu erstatten", en: "To refund" };

/** The first rows of a card about an issued invoice. */
export function aboutRows(invoice: Issued): ChangeLine[] {
  const { gross, currency, issuedOn, paper } = invoice;
  return [
    {
      label: invoiceTitle(invoice),
      after: verbatim(`${formatMoney(gross, currency)}, ${formatDay(issuedOn)}`),
    },
    { label: invoiceLabels.client, after: verbatim(paper.buyer.name ?? "") },
  ];
}

export function balanceRows({ open: before, currency }: Issued, after: Cents): ChangeLine[] {
  const side = (label: Text, sign: number): ChangeLine[] => {
    const [was, is] = [Math.max(0, sign * before), Math.max(0, sign * after)];
    return was === is ? [] : [{ label, before: money(was, currency), after: money(is, currency) }];
  };
  return [...side(invoiceLabels.open, 1), ...side(toRefund, -1)];
}

export function reportOn(title: Text, outcome: Outcome, rows: Report["rows"] = []): Report {
  return {
    title,
    url: outcome.url,
    rows: [
      {
        label: invoiceTitle(outcome),
        detail: verbatim(outcome.client ?? ""),
        value: inUnits(outcome.gross, outcome),
      },
      ...rows,
      {
        label: outcome.open < 0 ? toRefund : invoiceLabels.open,
        value: inUnits(Math.abs(outcome.open), outcome),
        total: true,
      },
    ],
  };
}

export function sendButton(invoice: string): Button {
  return {
    label: { de: "E-Mail an den Kunden vorbereiten", en: "Prepare the email to the client" },
    command: { action: "invoice.prepare_send", input: { invoice } },
  };
}
