import { eachLocale, formatDay, type Report, type Text, verbatim } from "@prokura/core";
import { shownMoney } from "../../terms/shown";
import type { ListView } from "./filter";
import type { ListResult } from "./list";

const titles: Record<ListView, Text> = {
  all: { de: "Rechnungen", en: "Invoices" },
  draft: { de: "Rechnungsentwürfe", en: "Draft invoices" },
  open: { de: "Offene Rechnungen", en: "Open invoices" },
  overdue: { de: "Überfällige Rechnungen", en: "Overdue invoices" },
  paid: { de: "Bezahlte Rechnungen", en: "Paid invoices" },
  cancelled: { de: "Stornierte Rechnungen", en: "Cancelled invoices" },
  writtenOff: { de: "Abgeschriebene Rechnungen", en: "Written-off invoices" },
};

const money = (amount: number, currency = "EUR"): Text => shownMoney(amount, currency);

/** It names the whole filter, so that nobody takes a part's total for everything. */
function titleOf({ status, client, from, to, search }: ListResult["filter"]): Text {
  const parts = [
    titles[status],
    client && verbatim(client),
    from && { de: `ab ${formatDay(from)}`, en: `from ${formatDay(from)}` },
    to && { de: `bis ${formatDay(to)}`, en: `until ${formatDay(to)}` },
    search && { de: `„${search}“`, en: `“${search}”` },
  ];
  return eachLocale((locale) => parts.flatMap((part) => (part ? [part[locale]] : [])).join(" · "));
}

export function listReport({ filter, count, totalEuros, invoices, notice, url }: ListResult): Report {
  const about = { title: titleOf(filter), url };
  if (count === 0) return { ...about, remarks: [{ de: "Dazu gibt es keine.", en: "There are none." }] };
  const { gross, open, overdue } = totalEuros;
  const figure = count.toLocaleString("de");
  const shown = invoices.length < count && {
    de: `Hier stehen ${invoices.length} von ${figure}. Die Summen gelten für alle.`,
    en: `These are ${invoices.length} of ${figure}. The totals cover them all.`,
  };
  const owed = open < 0 ? { de: "Zu erstatten", en: "To refund" } : { de: "Noch offen", en: "Still open" };
  const sum =
    filter.status === "all"
      ? { de: "Berechnet, brutto", en: "Invoiced, gross" }
      : { de: "Summe, brutto", en: "Total, gross" };
  return {
    ...about,
    table: {
      columns: [
        { label: { de: "Rechnung", en: "Invoice" } },
        { label: { de: "Kunde", en: "Client" } },
        { label: { de: "Stand", en: "Status" } },
        { label: { de: "Betrag", en: "Amount" }, isFigure: true },
      ],
      rows: invoices.map(({ number, client, status, gross, currency, url }) => ({
        url,
        cells: [number ? verbatim(number) : status, verbatim(client), status, money(gross, currency)],
      })),
    },
    rows: [
      { label: sum, value: money(gross), total: true },
      ...(open ? [{ label: owed, value: money(Math.abs(open)) }] : []),
      ...(overdue
        ? [{ label: { de: "Davon überfällig", en: "Of which overdue" }, value: money(overdue) }]
        : []),
    ],
    remarks: [shown, notice].filter((remark) => typeof remark === "object"),
  };
}
