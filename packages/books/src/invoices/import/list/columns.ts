import { fold, type Text } from "@prokura/core/pure";
import { clientLayout } from "../../../clients/import/columns";

export const invoiceImportLimits = { rows: 10_000, files: 1000, megabytes: 500 };

const whole = (pattern: string): RegExp => new RegExp(`^(${pattern})$`);
const [no, invoice] = ["(nr|nummer|no|number|id)", "(rechnungs?|re|rg|rech|beleg|dokument|invoice|document)"];
const vat = "(ust|mwst|umsatzsteuer|mehrwertsteuer|steuer|vat|tax)";
const sum = "(gesamt|gesamtbetrag|rechnungsbetrag|betrag|summe|umsatz|wert|preis|total|amount|sum)";
const net = `${sum}?(netto|net)${sum}?`;
const { headings: ofClient } = clientLayout;

const column = (de: string, en: string, heading: RegExp): { label: Text; heading: RegExp } => ({
  label: { de, en },
  heading,
});

/** Headings are compared in plain small letters and digits. The first that fits counts. */
export const columns = {
  number: column(
    "Rechnungsnummer",
    "Invoice number",
    whole(`${invoice}${no}|nr|nummer|no|number|rechnung|invoice`),
  ),
  issuedOn: column(
    "Rechnungsdatum",
    "Invoice date",
    whole(`${invoice}?(datum|date)|(ausstellungsdatum|issued(on|ate)?|dateofissue|(aus)?gestelltam)`),
  ),
  client: column(
    "Kunde oder Firma",
    "Client or company",
    new RegExp(
      `${ofClient.company.source}|${ofClient.client.source}|^(name|kontakt(name)?|contact|(rechnungs)?empfanger|debitor|geschaftspartner|kunde(firma|lieferant)|recipient|billto)$`,
    ),
  ),
  net: column("Netto", "Net", whole(`${net}|subtotal|zwischensumme`)),
  tax: column("Steuerbetrag", "VAT amount", whole(`${sum}?${vat}${sum}?`)),
  rate: column("Steuersatz", "VAT rate", whole(`${vat}(satz|rate|prozent|percent)(prozent)?|satz`)),
  gross: column(
    "Brutto",
    "Gross",
    whole(
      `${sum}?(brutto|gross)${sum}?|gesamt(betrag|summe|preis)?|(rechnungs|end)(betrag|summe)|(invoice|grand)?total(amount)?`,
    ),
  ),
  amount: column(
    "Betrag, netto oder brutto",
    "Amount, net or gross",
    whole("betrag|summe|umsatz|honorar|preis|amount|sum"),
  ),
  net19: column("Netto zu 19 %", "Net at 19%", whole(`${net}19(prozent)?|19(prozent)?${net}`)),
  net7: column("Netto zu 7 %", "Net at 7%", whole(`${net}7(prozent)?|7(prozent)?${net}`)),
  tax19: column("Steuer zu 19 %", "VAT at 19%", whole(`${vat}(betrag)?19(prozent)?|19(prozent)?${vat}`)),
  tax7: column("Steuer zu 7 %", "VAT at 7%", whole(`${vat}(betrag)?7(prozent)?|7(prozent)?${vat}`)),
  dueOn: column(
    "Fällig am, oder Tage",
    "Due on, or days",
    whole("fallig(am|bis|keit(sdatum)?)?|zahlungs(ziel|frist)(in)?(tagen?)?|zahlbarbis|due(on|date)?"),
  ),
  suppliedOn: column(
    "Leistungsdatum",
    "Date of supply",
    whole("(leistungs|liefer|lieferleistungs)(datum|zeitraum|monat)|(delivery|supply|service)(date|period)"),
  ),
  paidOn: column(
    "Bezahlt am",
    "Paid on",
    whole(
      "(be|ge)zahlt(am|datum)|(be)?zahl(ungs)?datum|(zahlungs|geld)eingang(am|sdatum)?|eingang(am|sdatum)?|zahlungam|paid(on|at|date)|(payment|date)(date|paid)",
    ),
  ),
  paid: column(
    "Bezahlter Betrag",
    "Amount paid",
    whole(
      "(be|ge)zahlt(erbetrag)?|betrag(be|ge)zahlt|zahl(ungs)?betrag|zahlung|erhalten|(amount)?paid(amount)?",
    ),
  ),
  open: column(
    "Offener Betrag",
    "Amount open",
    whole("offen(erbetrag)?|restbetrag|ausstehend|outstanding|balance|(amountdue|open(amount)?)"),
  ),
  status: column("Status", "Status", whole(`(${invoice}|zahlungs|zahl|payment)?(status|state)`)),
  method: column(
    "Zahlungsart",
    "Means of payment",
    whole("zahl(ungs)?(art|methode|weise)|payment(method|type)"),
  ),
  kind: column("Belegart", "Kind of document", whole(`${invoice}?(art|typ|type)`)),
  corrects: column(
    "Gutschrift zur Rechnung",
    "Credit note for invoice",
    whole(
      `(zu|zur|stornozu|bezug(auf|s)?|ursprungs|original|related)(rechnung|invoice|beleg)s?${no}?|bezug|stornozu|corrects`,
    ),
  ),
  description: column(
    "Leistung",
    "What it was for",
    whole(
      "leistung|beschreibung|bezeichnung|betreff|titel|projekt|artikel|position(stext)?|description|subject|item|title",
    ),
  ),
  exemption: column(
    "Grund für 0 %",
    "Reason for 0%",
    whole(`${vat}(regel(ung)?|art|fall|hinweis|befreiung|treatment|type|rule)`),
  ),
  currency: column("Währung", "Currency", whole("wahrung|whg|wkz|currency(code)?")),
  exchangeRate: column("Wechselkurs", "Exchange rate", whole("(wechsel|umrechnungs)?kurs|(exchange|fx)rate")),
  paidEuros: column("Eingegangen in Euro", "Received in euros", whole("(eingegangen|received)ineuros?")),
  clientNumber: column(
    "Kundennummer",
    "Client number",
    new RegExp(`${ofClient.number.source}|${ofClient.debtorNumber.source}`),
  ),
  firstName: column("Vorname", "First name", ofClient.firstName),
  surname: column("Nachname", "Surname", ofClient.surname),
  vatId: column("USt-IdNr.", "VAT ID", ofClient.vatId),
  country: column("Land", "Country", ofClient.country),
  address: column("Anschrift", "Address", ofClient.address),
  street: column("Straße", "Street", ofClient.street),
  postcode: column("PLZ", "Postcode", ofClient.postcode),
  city: column("Ort", "Town", ofClient.city),
  email: column("E-Mail", "Email", ofClient.email),
};

export type Column = keyof typeof columns;
export const columnNames = Object.keys(columns) as Column[];

export const amountColumns = ["net", "tax", "gross", "amount", "net19", "net7", "tax19", "tax7"] as const;

export function columnOf(heading: string): Column | undefined {
  const letters = fold(heading.replace(/(?<=[aou])e(?=llig|hrung|nger|fts|nder)/gi, ""))
    .replace(/%/g, "prozent")
    .replace(
      /\((?!netto|brutto|net|gross|\d|prozent).*\)|\b(in )?(eur|euro)\b(?<!(eingegangen|received) in euro)|\bin(?= ?(€|prozent))|\b(des|der) kunden?\b/g,
      "",
    )
    .replace(/[^a-z\d]/g, "");
  const named = (text: string): Column | undefined =>
    columnNames.find((name) => columns[name].heading.test(text));
  return named(letters) ?? named(letters.replace(/^(empfanger|kunden?|customer|client)/, ""));
}

/** As a file to start from. The mark in front makes Excel read it as UTF-8. */
export const sampleInvoiceCsv = `\ufeff${[
  "Rechnungsnummer;Datum;Kunde;Netto;Steuersatz;Brutto;Fällig am;Bezahlt am;Bezahlter Betrag;USt-IdNr.;Land",
  "2026-014;03.06.2026;Beispiel GmbH;1.000,00;19;1.190,00;17.06.2026;15.06.2026;;;DE",
].join("\r\n")}\r\n`;
