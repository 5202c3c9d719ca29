import { fold } from "@prokura/core";
import { contactHeadings, type Layout } from "@prokura/services/tables";

export const importLimits = { megabytes: 5, rows: 5000 };

const firstName = "(vornamen?|(first|given|fore)names?)";
const surname = "(nach|familien|zu|sur|last|family)name";
const contact = "(ansprech(partner(in)?|person)|kontaktperson|contact(person|name)?)";
const street = "((strasse|str)(und)?(haus)?(nr|nummer)?|street(address|andnumber)?|addressline)";
const country = "(land|staat|country|landerkennzeichen|landercode|lkz)(region|code)?";
const whole = (pattern: string): RegExp => new RegExp(`^(${pattern})$`);
const atHome = ({ source }: RegExp): RegExp =>
  whole(`home${source.slice(1, -1)}|${source.slice(1, -1)}privat`);

/** Where a file may say one thing in two columns, each is a column of its own here. */
const headings = {
  number: whole("(kunden?|kd|customer|client)(nr|nummer|no|number|id)"),
  debtorNumber: whole("debitor(en)?(kreditoren)?(nr|nummer|konto)?"),
  supplierNumber: whole("(lieferanten|supplier|vendor)(nr|nummer|no|number)"),
  company: whole(
    "firma|(firmen|unternehmens)name|namederfirma|unternehmen|businessname|(company|organi[sz]ation)(name)?",
  ),
  client: whole("kunde|kundin|kundenname|auftraggeber|(customer|client)(name)?"),
  name: whole("(full)?name|vorundnachname|namefirma|firmaname"),
  title: whole("titel|title"),
  firstName: whole(firstName),
  surname: whole(surname),
  contactName: whole(contact),
  contactFirstName: whole(contact + firstName),
  contactSurname: whole(contact + surname),
  contactEmail: whole(`${contact}e?mail`),
  contactPhone: whole(`${contact}(telefon|phone)`),
  otherContact: whole("kontakt"),
  kind: whole("(kunden)?(art|typ)|kind|(customer|client)?type"),
  category: whole("kategorie|category"),
  email: contactHeadings.email,
  invoiceEmail: whole("(rechnungs?|invoice|billing)e?mail(add?resse?)?|e?mail(fur)?rechnung(en)?"),
  phone: contactHeadings.phone,
  mobile: whole("(mobil|handy|mobile|cell)(telefon|phone|nr|nummer)?|telefonmobil"),
  homePhone: atHome(contactHeadings.phone),
  address: whole("(rechnungs|billing)?(add?resse?|anschrift)"),
  street: whole(`(billing)?${street}`),
  houseNumber: contactHeadings.houseNumber,
  addressExtra: whole("adresszusatz|addressline2"),
  postcode: contactHeadings.postcode,
  city: whole("(wohn)?ort|stadt|(billing)?city|town"),
  place: whole("plz(und)?ort"),
  country: whole(`(billing)?${country}`),
  homeStreet: atHome(whole(street)),
  homePostcode: atHome(contactHeadings.postcode),
  homeCity: atHome(contactHeadings.city),
  homeCountry: atHome(whole(country)),
  vatId: whole(
    "(ust|umsatzsteuer|mwst)id(ent|entifikations)?(nr|nummer)?|uid(nr|nummer)?|vat(id|no|number|reg(istration)?(no|number))",
  ),
  leitwegId: whole("leitweg(id)?"),
  buyerReference: whole("kauferreferenz|buyerreference"),
  language: whole("sprache|language"),
  paymentDays: whole("zahlungs(ziel|frist)(in)?(tagen?)?|payment(terms?|days)|daystopay"),
  notes: whole("notiz(en)?|(bemerkung|anmerkung)(en)?|beschreibung|kommentar|(note|comment|remark)s?"),
};

export type Column = keyof typeof headings;

const naming: Column[] = ["company", "client", "name", "surname"];

export const clientLayout: Layout<Column> = {
  headings,
  example: "Name",
  rows: { de: "Kunden", en: "clients" },
  takesFirst: true,
  mostRows: importLimits.rows,
  missing: (found) =>
    found.some((column) => naming.includes(column)) ? [] : [{ de: "Name oder Firma", en: "name or company" }],
  // Lexware numbers its addresses, and Outlook tells those at work from those at home. The first, at work, is ours.
  lettersOf: (heading) =>
    fold(heading.replace(/(?<=[aou])e(?=ftlich|ufer|nder)/gi, ""))
      .replace(/\((?!privat|mobil).*\)|\bgeschaftlich|^business(?!.?name)|(?<!\d)1(?!\d)/g, "")
      .replace(/[^a-z\d]/g, ""),
};

/** As a file to start from. The mark in front makes Excel read it as UTF-8. */
export const sampleClientCsv = `\ufeff${[
  "Firma;Vorname;Nachname;Straße;PLZ;Ort;Land;E-Mail;Telefon;USt-IdNr.;Zahlungsziel",
  "Beispiel GmbH;Ida;Sommer;Musterweg 1;01067;Dresden;DE;post@example.com;0351 000000;;14",
].join("\r\n")}\r\n`;
