import { countryName, formatDay, type Text, verbatim } from "@prokura/core/pure";
import type { ReadDocument, ReadLine } from "@prokura/db";
import { friendlyFormatIBAN } from "ibantools";
import { formatMoney, units } from "../paper";
import { isCreditNote } from "./values";
import { fieldWords, vatAt } from "./words";

export interface Stated {
  label: Text;
  value: Text;
  detail?: string;
  isTotal?: boolean;
}

/** An e-invoice as a person reads it. It holds what the file states, and works nothing out. */
export interface EInvoiceLayout {
  title: Text;
  parties: Stated[];
  facts: Stated[];
  lines: { description: string; detail: Text; net: string }[];
  moreLines: number;
  sums: Stated[];
  payment: Stated[];
  notes: string[];
}

const mostLines = 500;

/** UNTDID 1001. */
const kinds: Record<string, Text> = {
  326: { de: "Teilrechnung", en: "Partial invoice" },
  384: { de: "Rechnungskorrektur", en: "Corrected invoice" },
  386: { de: "Vorauszahlungsrechnung", en: "Prepayment invoice" },
  389: { de: "Gutschrift (vom Empfänger der Leistung ausgestellt)", en: "Self-billed invoice" },
  875: { de: "Abschlagsrechnung", en: "Partial construction invoice" },
  876: { de: "Teilschlussrechnung", en: "Partial final invoice" },
  877: { de: "Schlussrechnung", en: "Final invoice" },
};

const meansWords = {
  transfer: { de: "Überweisung", en: "Transfer" },
  directDebit: { de: "Lastschrift", en: "Direct debit" },
  card: { de: "Karte", en: "Card" },
  cash: { de: "Bar", en: "Cash" },
};

function stated(label: Text, value: Text | string | undefined, more?: Partial<Stated>): Stated[] {
  return value ? [{ label, value: typeof value === "string" ? verbatim(value) : value, ...more }] : [];
}

const figure = (value: number, minimumFractionDigits = 0): string =>
  value.toLocaleString("de", { minimumFractionDigits, maximumFractionDigits: 6 });
const day = (value?: string): string | undefined => value && formatDay(value);

export function layoutOfEInvoice(reading: ReadDocument): EInvoiceLayout {
  const { currency = "EUR", typeCode = "", lines, rates, gross, due } = reading;
  const money = (cents?: number): string | undefined =>
    cents === undefined ? undefined : formatMoney(cents, currency);
  const usual = isCreditNote(reading)
    ? { de: "Gutschrift", en: "Credit note" }
    : { de: "Rechnung", en: "Invoice" };
  const supplied = [...new Set([day(reading.suppliedOn), day(reading.suppliedUntil)])]
    .filter(Boolean)
    .join(" – ");
  return {
    title: kinds[typeCode] ?? usual,
    parties: [
      ...stated({ de: "Von", en: "From" }, addressOf(reading.seller)),
      ...stated({ de: "An", en: "To" }, reading.buyer && addressOf(reading.buyer)),
    ],
    facts: [
      ...stated({ de: "Nummer", en: "Number" }, reading.number),
      ...stated(fieldWords.issuedOn, day(reading.issuedOn)),
      ...stated({ de: "Leistung", en: "Supplied" }, supplied),
      ...stated({ de: "Zur Rechnung", en: "Refers to invoice" }, reading.precedingNumber),
      ...stated({ de: "Bestellung", en: "Order" }, reading.orderReference),
      ...stated({ de: "Ihre Referenz", en: "Your reference" }, reading.buyerReference),
    ],
    lines: lines.slice(0, mostLines).map((line) => ({
      description: line.description,
      detail: detailOf(line),
      net: formatMoney(line.net, currency),
    })),
    moreLines: Math.max(0, lines.length - mostLines),
    sums: [
      ...stated({ de: "Netto", en: "Net" }, money(reading.net)),
      ...rates.flatMap(({ rate, net, tax, exemptionReason }) => {
        const { de, en } = vatAt(rate);
        return stated({ de: `${de} auf ${money(net)}`, en: `${en} on ${money(net)}` }, money(tax), {
          detail: exemptionReason,
        });
      }),
      ...stated(fieldWords.gross, money(gross), { isTotal: true }),
      ...stated({ de: "Bereits gezahlt", en: "Paid already" }, money(reading.prepaid || undefined)),
      ...stated({ de: "Zahlbetrag", en: "Amount due" }, money(due === gross ? undefined : due), {
        isTotal: true,
      }),
    ],
    payment: paymentOf(reading),
    notes: reading.notes,
  };
}

function addressOf(party: ReadDocument["seller"]): Text | undefined {
  const { name, contactName, street, postcode, city, country = "DE", email, phone, vatId, taxNumber } = party;
  const written = (locale: keyof Text): string =>
    [
      name,
      contactName,
      street,
      [postcode, city].filter(Boolean).join(" "),
      country !== "DE" && (/^[A-Z]{2}$/.test(country) ? countryName(country)[locale] : country),
      email,
      phone,
      vatId && `${{ de: "USt-IdNr.", en: "VAT ID" }[locale]} ${vatId}`,
      taxNumber && `${{ de: "Steuernummer", en: "Tax number" }[locale]} ${taxNumber}`,
    ]
      .filter(Boolean)
      .join("\n");
  return written("de") ? { de: written("de"), en: written("en") } : undefined;
}

/** "3 Tage × 800,00 · USt. 19 %" */
function detailOf({ quantity, unitCode, price, rate }: ReadLine): Text {
  const unit = Object.values(units).find(({ code }) => code === unitCode);
  // C62 is "one", which needs no word.
  const name = unit
    ? unit[Math.abs(quantity ?? 0) === 1 ? "label" : "plural"]
    : verbatim(unitCode === "C62" ? "" : (unitCode ?? ""));
  const written = (locale: keyof Text): string => {
    const amount = [
      quantity !== undefined && `${figure(quantity)} ${name[locale]}`.trim(),
      price !== undefined && figure(price, 2),
    ];
    return [amount.filter(Boolean).join(" × "), rate !== undefined && vatAt(rate)[locale]]
      .filter(Boolean)
      .join(" · ");
  };
  return { de: written("de"), en: written("en") };
}

function paymentOf({ payment, dueOn }: ReadDocument): Stated[] {
  const { means, iban, bic, accountHolder, memo, terms, cashDiscounts = [] } = payment;
  return [
    ...stated(fieldWords.dueOn, day(dueOn)),
    ...cashDiscounts.flatMap(({ days, percent }) =>
      stated(
        { de: "Skonto", en: "Cash discount" },
        {
          de: `${figure(percent)}\u00a0% innerhalb von ${days} Tagen`,
          en: `${figure(percent)}% within ${days} days`,
        },
      ),
    ),
    ...stated({ de: "Zahlungsart", en: "Paid by" }, means && meansWords[means]),
    ...stated({ de: "Kontoinhaber", en: "Account holder" }, accountHolder),
    ...stated(fieldWords.iban, friendlyFormatIBAN(iban) ?? undefined),
    ...stated(verbatim("BIC"), bic),
    ...stated({ de: "Verwendungszweck", en: "Payment reference" }, memo),
    ...stated({ de: "Bedingungen", en: "Terms" }, terms),
  ];
}
