import { type Button, formatDay, listOf, type Report, type Text, verbatim } from "@prokura/core";
import { treatments } from "../paper";
import { takeSuggested } from "../settings/suggested";
import { formatFigure, termFields } from "../terms";
import { linesTable, shownMoney } from "../terms/shown";
import type { ShownInvoice } from "./shown";
import { invoiceTitle, invoiceLabels as labels, statusWords } from "./words";

type Row = NonNullable<Report["rows"]>[number];

function row(label: Text, value: Text | string | undefined, detail?: Text): Row[] {
  return value ? [{ label, value: typeof value === "string" ? verbatim(value) : value, detail }] : [];
}

function buttonsFor({ id, readyToIssue, suggestedSettings }: ShownInvoice): Button[] {
  const issue = {
    label: { de: "Ausstellen …", en: "Issue …" },
    command: { action: "invoice.issue", input: { invoice: id } },
  };
  return [...takeSuggested(suggestedSettings), ...(readyToIssue ? [issue] : [])];
}

export function invoiceReport(
  invoice: ShownInvoice,
): Report & Required<Pick<Report, "rows" | "links" | "remarks">> {
  const {
    kind,
    number = null,
    status,
    treatment,
    currency,
    discount,
    deposits,
    open,
    lines,
    lineCount,
  } = invoice;
  const money = (amount: number): Text => shownMoney(amount, currency);
  const days = (...given: (string | undefined)[]): string =>
    given.flatMap((day) => (day ? formatDay(day) : [])).join(" – ");
  const more = {
    de: `Gezeigt sind ${lines.length} von ${lineCount} Positionen.`,
    en: `${lines.length} of ${lineCount} lines are shown.`,
  };
  return {
    title: invoiceTitle({ kind, number }, invoice.client),
    url: invoice.url,
    table: linesTable(invoice),
    rows: [
      ...row(termFields.discount.label, discount ? formatFigure(discount) : undefined),
      ...row(labels.deposits, deposits && listOf(deposits)),
      ...row(labels.net, money(invoice.net)),
      ...row(
        labels.tax,
        money(invoice.tax),
        treatment === "domestic" ? undefined : treatments[treatment].label,
      ),
      { label: labels.gross, value: money(invoice.gross), total: true },
      ...row(labels.status, number ? statusWords[status] : undefined),
      ...row(labels.open, open ? money(open) : undefined),
      ...row(labels.issuedOn, number ? days(invoice.issuedOn) : undefined),
      ...row(labels.supplied, days(invoice.suppliedFrom, invoice.suppliedUntil)),
      ...row(labels.dueOn, status === "draft" || status === "open" ? days(invoice.dueOn) : undefined),
    ],
    links: (invoice.missing ?? []).map(({ message, url }) => ({ label: message, url })),
    buttons: buttonsFor(invoice),
    remarks: [...(lineCount ? [more] : []), ...(invoice.warnings ?? []).map(({ message }) => message)],
  };
}
