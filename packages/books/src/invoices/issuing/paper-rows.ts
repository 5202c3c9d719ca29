import { addDays, type ChangeLine, eachLocale, formatDay, type Text, verbatim } from "@prokura/core";
import type { Paper, Party } from "@prokura/db";
import { formatMoney, treatments, unitName } from "../../paper";
import { day, money } from "../payments/shown";
import { kindWords, invoiceLabels as labels } from "../words";

const [mostLines, longestLabel] = [6, 80];

const row = (de: string, en: string, after: Text): ChangeLine => ({ label: { de, en }, after });

function inOneLine({ name, street, postcode, city, country }: Party, ...more: (string | undefined)[]): Text {
  const town = [postcode, city].filter(Boolean).join(" ");
  return verbatim([name, street, town, country !== "DE" && country, ...more].filter(Boolean).join(", "));
}

function lineRows({ lines, totals, currency }: Paper): ChangeLine[] {
  const rows = lines.slice(0, mostLines).map(({ description, quantity, unit }, at) => {
    const [first = ""] = description.split("\n");
    const title = [...first].length > longestLabel ? `${[...first].slice(0, longestLabel).join("")}…` : first;
    const count = quantity.toLocaleString("de-DE");
    return {
      label: eachLocale((locale) => `${title} (${count} ${unitName(unit, quantity)[locale]})`),
      after: money(totals.lines[at] ?? 0, currency),
    };
  });
  const further = lines.length - mostLines;
  return further > 0
    ? [...rows, row("Weitere Positionen", "Further lines", verbatim(String(further)))]
    : rows;
}

/** The lines and what they come to. */
export function amountRows(paper: Paper): ChangeLine[] {
  const { totals, currency, treatment, deposits, discount } = paper;
  const taxes = totals.rates.map(({ rate, tax }) =>
    row(`Umsatzsteuer ${rate} %`, `VAT ${rate}%`, money(tax, currency)),
  );
  const untaxed = row("Umsatzsteuer", "VAT", treatments[treatment].label);
  const deducted = verbatim(deposits.map(({ number }) => number).join(", "));
  return [
    ...lineRows(paper),
    ...(discount ? [row("Rabatt", "Discount", verbatim(`${discount.toLocaleString("de-DE")} %`))] : []),
    ...(deposits.length > 0 ? [row("Abzüglich Abschläge", "Less deposits", deducted)] : []),
    ...(treatment === "domestic" ? [row("Netto", "Net", money(totals.net, currency)), ...taxes] : [untaxed]),
    row("Gesamt", "Total", money(totals.gross, currency)),
  ];
}

function cashDiscountRows({ issuedOn, cashDiscountDays, cashDiscountPercent }: Paper): ChangeLine[] {
  if (!cashDiscountDays || !cashDiscountPercent) return [];
  const percent = cashDiscountPercent.toLocaleString("de-DE");
  const until = formatDay(addDays(issuedOn, cashDiscountDays));
  return [
    row("Skonto", "Cash discount", { de: `${percent} % bis ${until}`, en: `${percent} % until ${until}` }),
  ];
}

export function paperRows(paper: Paper): ChangeLine[] {
  const { seller, buyer, issuedOn, suppliedFrom, suppliedUntil, dueOn, exchangeRate, currency } = paper;
  const supplied = [suppliedFrom, suppliedUntil].flatMap((one) => (one ? formatDay(one) : [])).join(" – ");
  const rate = `${formatMoney(100)} = ${exchangeRate?.toLocaleString("de-DE", { maximumFractionDigits: 6 })} ${currency}`;
  return [
    ...(paper.kind === "invoice" || paper.kind === "offer"
      ? []
      : [{ label: labels.kind, after: kindWords[paper.kind] }]),
    { label: labels.client, after: inOneLine(buyer, buyer.vatId) },
    ...amountRows(paper),
    ...(exchangeRate ? [row("Kurs", "Exchange rate", verbatim(rate))] : []),
    row("Rechnungsdatum", "Invoice date", day(issuedOn)),
    ...(supplied ? [row("Leistung", "Supplied", verbatim(supplied))] : []),
    ...(dueOn ? [row("Fällig am", "Due on", day(dueOn))] : []),
    ...cashDiscountRows(paper),
    row("Von", "From", inOneLine(seller, seller.vatId ?? seller.taxNumber, seller.iban)),
  ];
}
