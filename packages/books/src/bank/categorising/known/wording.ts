import { anyOf, finderOf } from "./phrases";
import { listed } from "./usage";

/** Beside these, a word such as "Lohn" or "Kaution" may only be what the invoice was about. */
export const invoiceIn = anyOf("Rechnung|Rechnungsnr|Rechnungsnummer|RE-Nr|RG|Invoice");

/** What a memo says of money that goes out. */
export const findSpendingWords = finderOf([
  ...listed(
    { category: "bankFees", vat: "none" },
    `Kontoführung*, Kontogebühr*|Kontoentgelt*|Kontopreis, Entgeltabschluss|Entgeltabrechnung, Buchungsposten|Postenentgelt*
    Kartengebühr*|Kartenentgelt|Kartenpreis|Kreditkartengebühr|Jahresgebühr Kreditkarte|Jahresentgelt, Bankgebühr*|Bankspesen
    Auslandseinsatz*|Auslandsentgelt|Fremdwährungsentgelt|Fremdwährungsgebühr|Währungsumrechnungsentgelt, Überweisungsentgelt|Überweisungsgebühr
    Rücklastschriftgebühr|Rücklastschriftentgelt, Verwahrentgelt, Account fee|Foreign transaction fee`,
  ),
  ...listed(
    { category: "interestPaid", vat: "none" },
    "Sollzins*, Überziehungszins*|Dispozins*, Kreditzins*|Darlehenszins*|Kontokorrentzins*",
  ),
  ...listed({ category: "interestPaid", vat: "none", doubt: "once" }, "Zinsen|Zins"),
  ...listed(
    { category: "salaries", vat: "none" },
    "Gehalt|Gehälter|Gehaltszahlung|Nettogehalt|Monatsgehalt|Salary, Lohn|Löhne|Lohnzahlung|Nettolohn|Aushilfslohn, Minijob, Ausbildungsvergütung, Werkstudent*",
  ),
  ...listed(
    { category: "directorsPay", vat: "none" },
    "Geschäftsführergehalt|GF-Gehalt|Gehalt GF|Gehalt Geschäftsführer|Gehalt Geschäftsführerin|Geschäftsführervergütung",
  ),
  ...listed(
    { category: "socialSecurity", vat: "none" },
    "*sozialversicherung*|SV-Beitrag|SV-Beiträge, Beitragsnachweis, Betriebsnummer|Betriebsnr|BNR|BBNR",
  ),
  ...listed(
    { category: "rent", vat: "none" },
    "Büromiete|Miete Büro, Gewerbemiete, Ladenmiete|Miete Laden, Praxismiete|Miete Praxis, Ateliermiete|Miete Atelier, Hallenmiete|Miete Halle, Lagermiete|Miete Lager, Werkstattmiete|Miete Werkstatt, Studiomiete|Miete Studio, Pacht",
  ),
  ...listed({ category: "rent", vat: "vat19" }, "Coworking*, Flex Desk|Fix Desk|Hot Desk"),
  ...listed({ category: "rent", vat: "none", doubt: "once" }, "*miete, Nebenkosten*|Betriebskosten*"),
  ...listed({ category: "rent", vat: "none", doubt: "ofPerson" }, "Miete|Monatsmiete|Kaltmiete|Warmmiete"),
  ...listed(
    { category: "utilities", vat: "vat19", doubt: "ofPerson" },
    "Strom|Stromabschlag|Ökostrom|Gewerbestrom, Erdgas|Abschlag Gas, Fernwärme",
  ),
  ...listed({ category: "phone", vat: "vat19" }, "Mobilfunk*, Festnetz*, Handyvertrag, Telefonrechnung"),
  ...listed(
    { category: "internet", vat: "vat19" },
    "Hosting|Webhosting|Webspace, Domain|Domains, vServer|Servermiete|Miete Server, DSL|VDSL|Glasfaser|Internetanschluss",
  ),
  ...listed({ category: "internet", vat: "vat19", doubt: "once" }, "Internet, Cloud"),
  ...listed(
    { category: "software", vat: "vat19", doubt: "once" },
    "Software|Softwarelizenz, Lizenz*|License, SaaS|Subscription",
  ),
  ...listed(
    { category: "office", vat: "vat19" },
    "Bürobedarf|Büromaterial, Druckerpapier|Kopierpapier, Toner|Druckerpatrone*",
  ),
  ...listed({ category: "postage", vat: "none" }, "Porto|Briefmarke*|Internetmarke|Portokasse"),
  ...listed({ category: "literature", vat: "vat7" }, "Fachbuch|Fachbücher|Fachliteratur|Fachzeitschrift"),
  ...listed(
    { category: "advertising", vat: "vat19" },
    "Werbung|Werbeanzeige*|Werbemittel|Ads, Flyer|Visitenkarten|Plakate, Messestand|Standgebühr|Standmiete, Stellenanzeige",
  ),
  ...listed(
    { category: "advertising", vat: "vat19", doubt: "once" },
    "Anzeige|Anzeigen, Marketing, Sponsoring, Kampagne, SEO",
  ),
  ...listed(
    { category: "fares", vat: "vat7", doubt: "ofPerson" },
    "Fahrkarte|Bahnticket|BahnCard|Deutschlandticket, Taxifahrt",
  ),
  ...listed({ category: "lodging", vat: "vat7", doubt: "ofPerson" }, "Übernachtung*|Hotelrechnung"),
  ...listed(
    { category: "staffTravel", vat: "none", doubt: "once" },
    "Reisekosten*, Spesen*, Verpflegungsmehraufwand|Kilometergeld",
  ),
  ...listed(
    { category: "vehicle", vat: "vat19", doubt: "ofPerson" },
    "Tanken|Tankstelle|Kraftstoff|Diesel, Parkgebühr*|Parkschein, Reifenwechsel|Winterreifen|Ölwechsel, Kfz-Leasing|Fahrzeugleasing",
  ),
  ...listed(
    { category: "vehicle", vat: "none", doubt: "ofPerson" },
    "Kfz-Versicherung|Kfz-Haftpflicht|Kfz-Vers|Kraftfahrt*|*kasko",
  ),
  ...listed(
    { category: "vehicle", vat: "vat19", doubt: "once" },
    "Kfz, Leasing*, Inspektion, Stellplatz*|Miete Stellplatz|Miete Transporter",
  ),
  ...listed({ category: "meals", vat: "vat7" }, "Bewirtung*|Geschäftsessen|Kundenessen"),
  ...listed({ category: "gifts", vat: "vat19", doubt: "once" }, "*geschenk|*geschenke|Präsent*"),
  ...listed(
    { category: "training", vat: "vat19" },
    "Fortbildung*|Weiterbildung*, Seminargebühr|Kursgebühr|Teilnahmegebühr|Lehrgang",
  ),
  ...listed(
    { category: "training", vat: "vat19", doubt: "once" },
    "*seminar, Schulung*, Workshop, Konferenz*|Conference, Onlinekurs|Sprachkurs, Coaching",
  ),
  ...listed({ category: "legal", vat: "vat19" }, "Rechtsberatung, Notarkosten|Beurkundung|Beglaubigung|UVZ"),
  ...listed(
    { category: "bookkeeping", vat: "vat19" },
    "Steuerberatung, *buchführung|*buchhaltung|FiBu, Jahresabschluss, Lohn- und Gehaltsabrechnung",
  ),
  ...listed(
    { category: "insurance", vat: "none" },
    "Betriebshaftpflicht*|Berufshaftpflicht*|Vermögensschaden*|IT-Haftpflicht, Inhaltsversicherung|Cyberversicherung|Elektronikversicherung, Firmenrechtsschutz",
  ),
  ...listed({ category: "insurance", vat: "none", doubt: "once" }, "*versicherung*, Haftpflicht*"),
  ...listed(
    { category: "dues", vat: "none" },
    "IHK-Beitrag|Kammerbeitrag|Innungsbeitrag|Verbandsbeitrag, Gewerbeanmeldung",
  ),
  ...listed(
    { category: "dues", vat: "none", doubt: "once" },
    "Mitgliedsbeitrag|Jahresbeitrag, Rundfunkbeitrag",
  ),
  ...listed(
    { category: "subcontractors", vat: "vat19" },
    "Fremdleistung*, Subunternehmer*|Nachunternehmer*, Freie Mitarbeit|Freelance*",
  ),
  ...listed(
    { category: "subcontractors", vat: "vat19", doubt: "once" },
    "Honorar*, Lektorat|Übersetzung|Programmierung|Entwicklung",
  ),
  ...listed(
    { category: "goods", vat: "vat19" },
    "Wareneinkauf|Warenlieferung, Materialeinkauf|Materiallieferung|Baumaterial",
  ),
  ...listed({ category: "goods", vat: "vat19", doubt: "once" }, "Material|Ware|Waren, Lieferschein"),
  ...listed(
    { category: "smallEquipment", vat: "vat19", doubt: "varies" },
    "Laptop|Notebook|MacBook|ThinkPad|iMac, iPhone|iPad|Smartphone, Monitor|Drucker|Headset, Kamera|Objektiv, Schreibtisch|Bürostuhl|Büromöbel, *maschine|Werkzeug",
  ),
  ...listed({ category: "importVat", vat: "none", doubt: "once" }, "Einfuhrumsatzsteuer|EUSt|Einfuhrabgaben"),
  ...listed(
    { category: "private", vat: "none", doubt: "ofPerson" },
    "Wohnung|Miete Wohnung|Wohnungsmiete, Hausrat*|Privathaftpflicht*, Urlaub, Unterhalt|Taschengeld|Haushaltsgeld, Berufsunfähigkeit*|Rürup|Altersvorsorge",
  ),
]);

/** What a memo says of money that comes in. No word proves a sale. */
export const findEarningWords = finderOf([
  ...listed(
    { category: "interestReceived", vat: "none" },
    "Habenzins*|Guthabenzins*|Zinsgutschrift|Zinsertrag|Zinserträge",
  ),
  ...listed({ category: "interestReceived", vat: "none", doubt: "once" }, "Zinsen|Interest"),
  ...listed(
    { category: "otherIncome", vat: "none", doubt: "once" },
    "*zuschuss|Zuwendung*|Fördermittel|Förderung|*stipendium, Schaden*|Versicherungsleistung, Cashback|Prämie, AAG|U1|U2",
  ),
  ...listed(
    { category: "sales", vat: "vat19", doubt: "once" },
    "*rechnung|Rechnungsnr|Rechnungsnummer|RE|RG|RNr|Invoice|INV, Honorar*, Bestellung|Order|Auftrag, Anzahlung|Abschlag, Auszahlung|Payout",
  ),
]);
