import { eachLocale, type Text } from "@prokura/core/pure";
import type { Invoice, InvoiceKind } from "@prokura/db";

export const kindWords: Record<InvoiceKind, Text> = {
  invoice: { de: "Rechnung", en: "Invoice" },
  deposit: { de: "Abschlagsrechnung", en: "Deposit invoice" },
  final: { de: "Schlussrechnung", en: "Final invoice" },
  cancellation: { de: "Stornorechnung", en: "Cancellation" },
  credit: { de: "Rechnungskorrektur", en: "Credit note" },
};

export const statusWords: Record<Invoice["status"], Text> = {
  draft: { de: "Entwurf", en: "Draft" },
  open: { de: "Offen", en: "Open" },
  paid: { de: "Bezahlt", en: "Paid" },
  cancelled: { de: "Storniert", en: "Cancelled" },
  writtenOff: { de: "Abgeschrieben", en: "Written off" },
  settled: { de: "Erledigt", en: "Settled" },
};

/** `Rechnung RE-2027-0004` or `Rechnung (Entwurf)`, followed by the client if one is named. */
export function invoiceTitle({ kind, number }: Pick<Invoice, "kind" | "number">, clientName?: string): Text {
  const [draft, to] = [
    { de: "(Entwurf)", en: "(draft)" },
    { de: "an", en: "to" },
  ];
  return eachLocale((locale) =>
    [kindWords[kind][locale], number ?? draft[locale], clientName && `${to[locale]} ${clientName}`]
      .filter(Boolean)
      .join(" "),
  );
}

export const invoiceLabels = {
  client: { de: "Kunde", en: "Client" },
  kind: { de: "Art", en: "Kind" },
  status: { de: "Status", en: "Status" },
  number: { de: "Nummer", en: "Number" },
  issuedOn: { de: "Rechnungsdatum", en: "Invoice date" },
  supplied: { de: "Leistung", en: "Supplied" },
  dueOn: { de: "Fällig am", en: "Due on" },
  deposits: { de: "Abgezogene Abschläge", en: "Deposits deducted" },
  net: { de: "Netto", en: "Net" },
  tax: { de: "Umsatzsteuer", en: "VAT" },
  gross: { de: "Gesamt", en: "Total" },
  open: { de: "Offen", en: "Open" },
} satisfies Record<string, Text>;
