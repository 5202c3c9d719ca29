import type { Format } from "./extf";

const headings = (...groups: string[]): string[] => groups.join(";").split(/\s*;\s*/);

function numbered(from: number, to: number, group: string): string {
  return Array.from({ length: to - from + 1 }, (_, at) => group.replaceAll("$", String(from + at))).join(";");
}

export const bookingFormat: Format = {
  category: 21,
  name: "Buchungsstapel",
  version: 13,
  columns: headings(
    `#Umsatz (ohne Soll/Haben-Kz); Soll/Haben-Kennzeichen; WKZ Umsatz; #Kurs; #Basisumsatz; WKZ Basisumsatz; #Konto;
    #Gegenkonto (ohne BU-Schlüssel); BU-Schlüssel; #Belegdatum; Belegfeld 1; Belegfeld 2; #Skonto; Buchungstext;
    #Postensperre; Diverse Adressnummer; #Geschäftspartnerbank; #Sachverhalt; #Zinssperre; Beleglink`,
    numbered(1, 8, "Beleginfo – Art $; Beleginfo – Inhalt $"),
    `KOST1 – Kostenstelle; KOST2 – Kostenstelle; #Kost Menge; EU-Land u. USt-IdNr.; #EU-Steuersatz;
    Abw. Versteuerungsart; #Sachverhalt L+L; #Funktionsergänzung L+L; #BU 49 Hauptfunktionstyp;
    #BU 49 Hauptfunktionsnummer; #BU 49 Funktionsergänzung`,
    numbered(1, 20, "Zusatzinformation – Art $; Zusatzinformation – Inhalt $"),
    `#Stück; #Gewicht; #Zahlweise; Forderungsart; #Veranlagungsjahr; #Zugeordnete Fälligkeit; #Skontotyp;
    Auftragsnummer; Buchungstyp; #USt-Schlüssel (Anzahlungen); EU-Mitgliedstaat (Anzahlungen);
    #Sachverhalt L+L (Anzahlungen); #EU-Steuersatz (Anzahlungen); #Erlöskonto (Anzahlungen); Herkunft-Kz; Leerfeld;
    #KOST-Datum; SEPA-Mandatsreferenz; #Skontosperre; Gesellschaftername; #Beteiligtennummer; Identifikationsnummer;
    Zeichnernummer; #Postensperre bis; Bezeichnung; #Kennzeichen; #Festschreibung; #Leistungsdatum; #Datum Zuord.;
    #Fälligkeit; Generalumkehr; #Steuersatz; Land; Abrechnungsreferenz; #BVV-Position; EU-Land u. UStID (Ursprung);
    #EU-Steuersatz (Ursprung); #Abw. Skontokonto`,
  ),
};

export const labelFormat: Format = {
  category: 20,
  name: "Kontenbeschriftungen",
  version: 2,
  columns: headings("#Konto; Kontenbeschriftung; Sprach-ID"),
};

const bankDetails = `Bankleitzahl $; Bankbezeichnung $; Bankkonto-Nummer $; Länderkennzeichen $; IBAN $; Leerfeld $;
  SWIFT-Code $; Abw. Kontoinhaber $; Kennz. Haupt-Bankverb. $; #Bankverb. $ Gültig von; #Bankverb. $ Gültig bis`;

const billingAddress = headings(
  `Abweichende Anrede; Adressart; Straße; Postfach; Postleitzahl; Ort; Land; Versandzusatz; Adresszusatz;
  Abw. Zustellbezeichnung 1; Abw. Zustellbezeichnung 2; #Adresse Gültig von; #Adresse Gültig bis`,
).map((heading) => `${heading} (Rechnungsadresse)`);

export const partyFormat: Format = {
  category: 16,
  name: "Debitoren/Kreditoren",
  version: 5,
  columns: headings(
    `#Konto; Name (Adressatentyp Unternehmen); Unternehmensgegenstand; Name (Adressatentyp natürl. Person);
    Vorname (Adressatentyp natürl. Person); Name (Adressatentyp keine Angabe); Adressatentyp; Kurzbezeichnung; EU-Land;
    EU-USt-IdNr.; Anrede; Titel/Akad. Grad; Adelstitel; Namensvorsatz; Adressart; Straße; Postfach; Postleitzahl; Ort;
    Land; Versandzusatz; Adresszusatz; Abweichende Anrede; Abw. Zustellbezeichnung 1; Abw. Zustellbezeichnung 2;
    #Kennz. Korrespondenzadresse; #Adresse Gültig von; #Adresse Gültig bis; Telefon; Bemerkung (Telefon);
    Telefon Geschäftsleitung; Bemerkung (Telefon GL); E-Mail; Bemerkung (E-Mail); Internet; Bemerkung (Internet); Fax;
    Bemerkung (Fax); Sonstige; Bemerkung (Sonstige)`,
    numbered(1, 5, bankDetails),
    `Leerfeld 11; Briefanrede; Grußformel; Kundennummer; Steuernummer; #Sprache; Ansprechpartner; Vertreter;
    Sachbearbeiter; #Diverse-Konto; #Ausgabeziel; Währungssteuerung; #Kreditlimit (Debitor); #Zahlungsbedingung;
    #Fälligkeit in Tagen (Debitor); #Skonto in Prozent (Debitor)`,
    numbered(1, 2, "#Kreditoren-Ziel $ (Tage); #Kreditoren-Skonto $ (%)"),
    "#Kreditoren-Ziel 3 Brutto (Tage)",
    numbered(4, 5, "#Kreditoren-Ziel $ (Tage); #Kreditoren-Skonto $ (%)"),
    `#Mahnung; #Kontoauszug; #Mahntext; #Mahntext 2; #Mahntext 3; #Kontoauszugstext; #Mahnlimit Betrag; #Mahnlimit %;
    #Zinsberechnung`,
    numbered(1, 3, "#Mahnzinssatz $"),
    "Lastschrift; Verfahren; #Mandantenbank; Zahlungsträger",
    numbered(1, 15, "Indiv. Feld $"),
    ...billingAddress,
    numbered(6, 10, bankDetails),
    "Nummer Fremdsystem; #Insolvent",
    numbered(1, 10, "SEPA-Mandatsreferenz $"),
    "#Verknüpftes OPOS-Konto; #Mahnsperre bis; #Lastschriftsperre bis; #Zahlungssperre bis; #Gebührenberechnung",
    numbered(1, 3, "#Mahngebühr $"),
    "#Pauschalberechnung",
    numbered(1, 3, "#Verzugspauschale $"),
    `Alternativer Suchname; #Status; #Anschrift manuell geändert (Korrespondenzadresse);
    Anschrift individuell (Korrespondenzadresse); #Anschrift manuell geändert (Rechnungsadresse);
    Anschrift individuell (Rechnungsadresse); #Fristberechnung bei Debitor`,
    numbered(1, 3, "#Mahnfrist $"),
    "#Letzte Frist",
  ),
};
