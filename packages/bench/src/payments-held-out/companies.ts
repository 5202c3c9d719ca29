import type { HeldOutCompany } from "../payments-held-out-types";
import type { Bank } from "./banks";

export interface Profile extends Omit<HeldOutCompany, "ownIbans" | "payments"> {
  bank: Bank;
  town: string;
  oneOffsAMonth: number;
  /** See `Habit`. */
  habits: string;
}

const agency: Profile = {
  name: "Nordlicht Kreativ GmbH",
  legalForm: "gmbh",
  trade: "Werbeagentur",
  owners: [
    { name: "Merle Thomsen", isDirector: true },
    { name: "Jonas Brückner", isDirector: false },
  ],
  bank: "branch",
  town: "Hamburg",
  oneOffsAMonth: 4,
  habits: `
    sales | credit | monthly | 5950 | Hansa Fährlinien AG | RE-2026-0### Retainer {month}
    sales | credit | 1.2 | 1400..9800 | Kontor Gewürze GmbH & Co. KG; KONTOR GEWUERZE GMBH + CO. KG | RNr. 2026-0### KdNr {own}; /ADV/####### ##.{m}.2026
    sales | credit | 0.5 | 2200..7400 | Stadtwerke Elbmarsch GmbH | Beleg 51######## RE-2026-0###
    sales | credit | 1.5 | 900..12000 | {firm} | RE-2026-0###; Rechnung 2026-0### vom 1#.{last}.2026; 20260###
    directorsPay | transfer | monthly | 4120.55 | Merle Thomsen | Gehalt {m}/2026
    salaries | transfer | monthly | 2480.12 | Aylin Demir | Lohn/Gehalt {m}/2026
    salaries | transfer | monthly | 2100..2300 | Piet Claasen | Lohn/Gehalt {m}/2026
    staffTravel | transfer | 0.3 | 40..260 | Aylin Demir | Reisekosten {last}/26; Auslagen Dienstreise Köln
    socialSecurity | debit | monthly | 1480..1560 | Techniker Krankenkasse | TK-BuchNr ########### Beitraege {m}/26 BN {own}
    socialSecurity | debit | monthly | 1290..1380 | DAK-Gesundheit | {own} BEITRAG {m}26
    socialSecurity | transfer | in 5 | 412.8 | VBG | Beitrag 2025 Unternehmensnr. {own}
    wageTax | debit | monthly | 2050..2200 | Steuerkasse Hamburg | STEUERNR 41/742/01937 LOHNST {last}/26
    vatPayments | debit | monthly | 1400..4900 | Steuerkasse Hamburg | STEUERNR 41/742/01937 UMS.ST {last}/26
    corporateTax | debit | in 3 6 9 | 1846.25 | Steuerkasse Hamburg | STEUERNR 41/742/01937 KOERPST #.VJ.26 SOLZ
    tradeTax | debit | in 2 5 8 | 1920 | Steuerkasse Hamburg | STEUERNR 41/742/01937 GEW.ST #.VJ.26
    rent | transfer | monthly | 1850 | Grundstücksges. Fleethof GbR | Miete + NK Büro 3. OG
    utilities | debit | monthly | 96 | LichtBlick SE | Abschlag {m}/2026 Vertrag {own}
    phone | debit | monthly | 118..139 | Telekom Deutschland GmbH | Mobilfunk Kundenkonto {own} RG ##############
    internet | debit | monthly | 59.44 | wilhelm.tel GmbH | Kd {own} Rg #########
    internet | debit | monthly | 29.9 | Mittwald CM Service GmbH & Co. KG | RG####### K{own}
    software | card | monthly | 237.96 | ADOBE *CREATIVE CLOUD; Adobe Systems Software
    software | card | monthly | 54..72 | FIGMA; FIGMA MONTHLY RENEWAL
    software | card | monthly | 41.4 | GOOGLE*GSUITE nordlich; Google Workspace_nordl
    software | debit | monthly | 71.4 | awork GmbH | Invoice %%%%%%%%-00##
    advertising | card | 1.5 | 60..500 | FACEBK *%%%%%%%%%%
    advertising | card | 0.6 | 90..400 | LinkedIn Ads ##########
    subcontractors | transfer | 0.9 | 700..3600 | Tomasz Wrona | Rechnung 26-0##; RE 26-0## Animation
    subcontractors | transfer | 0.5 | 400..1800 | Studio Halbschatten | R2026### Shooting
    fares | card | 2 | 28..190 | DB Vertrieb GmbH; DB FERNVERKEHR AG
    fares | card | 1.5 | 11..42 | FREENOW* %%%%%%-#
    meals | card | 0.8 | 60..230 | Ristorante Portonovo
    office | debit | 0.9 | 9..70 | AMAZON PAYMENTS EUROPE S.C.A. | 30#-#######-####### AMZN Mktp DE %%%%%%%%%%%%
    smallEquipment | debit | 0.4 | 70..480 | AMAZON PAYMENTS EUROPE S.C.A. | 30#-#######-####### AMZN Mktp DE %%%%%%%%%%%%
    otherExpenses | card | 1.5 | 8..46 | EDEKA Niemerszein ####
    otherExpenses | transfer | monthly | 214.2 | Blitzblank Gebäudeservice | Unterhaltsreinigung {last}/26
    bookkeeping | debit | monthly | 380..520 | Harms & Lüdemann PartG mbB | Mandant {own} Re 2026/#### Fibu Lohn
    insurance | debit | in 1 7 | 486.3 | Hiscox SA | Police HV.VSH.{own}
    dues | transfer | in 3 | 235 | Handelskammer Hamburg | Beitrag 2026 {own}
    dues | debit | in 2 5 8 | 18.36 | Rundfunk ARD, ZDF, DRadio | Rundfunk {m}.2026 Beitragsnr. {own}
    bankFees | bank | monthly | -34..-22 | Zinsen/Entgelte | Rechnungsabschluss Kontoführung {last}.2026
    transfer | transfer | 0.7 | 2000..8000 | Nordlicht Kreativ GmbH | Rücklage Steuern; Tagesgeld
    shareholderLoan | transfer | in 4 8 | 5000 | Jonas Brückner | Teilrückzahlung Darlehen v. 12.03.24
    distribution | transfer | in 7 | 7362.5 | Jonas Brückner | Ausschüttung 2025 lt. Beschluss`,
};

const software: Profile = {
  name: "Kanalwerk Software UG (haftungsbeschränkt)",
  legalForm: "ug",
  trade: "Softwareentwicklung",
  owners: [
    { name: "Priya Raman", isDirector: true },
    { name: "Lukas Oberländer", isDirector: true },
  ],
  bank: "app",
  town: "Berlin",
  oneOffsAMonth: 3,
  habits: `
    shareCapital | credit | in 1 | 1500 | Priya Raman | Stammeinlage Geschäftsanteile 1-1500
    shareCapital | credit | in 1 | 1500 | Lukas Oberländer; LUKAS OBERLAENDER | Einlage Kanalwerk UG i.G.
    shareholderLoan | credit | in 2 | 15000 | Priya Raman | Gesellschafterdarlehen
    shareholderLoan | credit | in 5 | 8000 | Lukas Oberländer; LUKAS OBERLAENDER | loan as agreed
    legal | transfer | in 1 | 512.89 | Notarin Dr. Henrike Sandow | UVZ-Nr. ###/2026
    dues | transfer | in 2 | 225 | Kosteneinziehungsstelle der Justiz | Kassenzeichen 126########## HRB
    otherIncome | credit | in 3 6 9 | 7500 | IBB Business Team GmbH | Mittelabruf # Zuschuss {own}
    sales | credit | 4 | 180..2600 | Stripe Payments Europe Ltd; STRIPE | KANALWERK %%%%%%
    sales | credit | 0.8 | 1190..8330 | {firm} | Invoice KW-2026-0##; KW-2026-0##
    directorsPay | transfer | in 4 5 6 7 8 9 | 2210.4 | Priya Raman | Salary {month}
    directorsPay | transfer | in 4 5 6 7 8 9 | 2210.4 | Lukas Oberländer | Salary {month}
    salaries | transfer | in 6 7 8 9 | 980..1150 | Chen Yu | Werkstudent {m}/26
    socialSecurity | debit | in 6 7 8 9 | 190..230 | BARMER | Beitrag {m}.2026 {own}
    wageTax | debit | in 5 6 7 8 9 | 760..800 | Finanzamt für Körperschaften II | 37/412/50218 LSt {last}.2026
    vatPayments | credit | in 3 4 | 180..700 | Finanzamt für Körperschaften II | ERSTATT.37/412/50218 UMS.ST {last}.26
    vatPayments | debit | in 5 6 7 8 9 | 300..1700 | Finanzamt für Körperschaften II | 37/412/50218 USt {last}.2026
    rent | debit | monthly | 642.6 | Werkhalle Neukölln GmbH | Membership 2 Flex Desks {month}
    securityDeposit | transfer | in 1 | 1080 | Werkhalle Neukölln GmbH | Kaution
    internet | card | monthly | 90..420 | AWS EMEA; Amazon Web Services
    internet | debit | monthly | 48..75 | Hetzner Online GmbH | Rechnung 08########## K{own}
    internet | card | monthly | 17..21 | VERCEL INC.
    internet | card | 0.4 | 9..28 | CLOUDFLARE
    software | card | monthly | 18..40 | GITHUB, INC.; GitHub
    software | card | 1.5 | 18..160 | OPENAI *CHATGPT SUBSCR; OPENAI
    software | card | monthly | 26..34 | Slack T0%%%%%%%%%
    software | card | monthly | 14..16 | LINEAR.APP; Linear Orbit, Inc.
    software | card | in 3 4 5 6 7 8 9 | 24..27 | SENTRY; Functional Software
    software | card | in 5 6 7 8 9 | 9..45 | POSTHOG INC
    software | cardRefund | in 6 | 26 | Slack T0%%%%%%%%%
    advertising | card | in 4 5 6 7 8 9 | 120..500 | GOOGLE *ADS##########; Google ADS##########
    phone | debit | monthly | 20 | fraenk | Rechnung {m}/26 {own}
    fares | card | 2 | 3..11 | BVG App; BVG Automat ####
    fares | card | 0.7 | 12..36 | UBER *TRIP; UBR* PENDING.UBER.COM
    smallEquipment | card | 0.5 | 30..380 | AMZN Mktp DE*%%%%%%%%%; Amazon.de*%%%%%%%%%
    literature | card | 0.3 | 25..60 | AMZN Mktp DE*%%%%%%%%%; Amazon.de*%%%%%%%%%
    private | card | in 7 | 64.9 | Zalando Payments
    bookkeeping | debit | in 3 4 5 6 7 8 9 | 226.1 | Zahlwerk Steuerberatungsges. mbH | RE #####
    insurance | debit | in 2 | 389.5 | exali AG | IT-Haftpflicht {own}
    bankFees | bank | monthly | -22.61 | Subscription fee | Plan Smart {month}
    bankFees | bank | 2 | -2..-0.2 | Fee | Foreign exchange fee
    transfer | transfer | 0.4 | 500..3000 | Tax pocket | VAT reserve`,
};

const shop: Profile = {
  name: "Wollwärts Handels GmbH",
  legalForm: "gmbh",
  trade: "Onlinehandel mit Garnen",
  owners: [{ name: "Sabine Kößler", isDirector: true }],
  bank: "cooperative",
  town: "Leipzig",
  oneOffsAMonth: 3,
  habits: `
    sales | credit | 6 | 300..2400 | Shopify International Limited | Shopify %%%%%%%% Auszahlung
    sales | credit | 2 | 500..3100 | AMAZON PAYMENTS EUROPE S.C.A. | ###-#######-####### AMZ Auszahlung %%%%%%%%
    sales | credit | 3 | 120..900 | Klarna Bank AB | Settlement ######### K{own}
    sales | credit | 5 | 19..160 | {person} | Bestellung 1####; Best.-Nr. 1#### Wolle; 1####
    sales | transfer | 0.8 | 12..90 | {person} | Erstattung Retoure 1####; Gutschrift zu Bestellung 1####
    goods | transfer | 1.5 | 900..5200 | Filati Valdarno S.r.l. | Fattura ####/26
    goods | debit | 2 | 400..2800 | Spinnerei Oberlausitz GmbH | RE ###### abzgl. Skonto Kd {own}
    goods | credit | 0.2 | 60..300 | Spinnerei Oberlausitz GmbH | Gutschrift GS##### Reklamation
    goods | transfer | 0.4 | 1800..6400 | Ningbo Hexing Crafts Co Ltd | PI HX26####
    goods | debit | 0.7 | 140..620 | ratioform Verpackungen GmbH | Rg ######## Kd {own}
    importVat | transfer | 0.4 | 340..1200 | Hauptzollamt Dresden | ATC40######{m}2026 EUSt
    postage | debit | 2 | 380..1100 | DHL Paket GmbH | {own} Rechnung ##########
    postage | debit | 1 | 50..200 | Deutsche Post AG | PORTOKASSE {own} Ladung
    software | card | monthly | 105..140 | SHOPIFY* #########
    software | debit | monthly | 58..96 | Billbee GmbH | RN-2026-###### {own}
    software | paypal | monthly | 11.99 | Canva Pty Ltd
    advertising | debit | 1.5 | 300..500 | Google Ireland Limited | ADWORDS:{own}:GG%%%%%%%%
    advertising | paypal | 1.5 | 80..450 | Meta Platforms Ireland Limited
    office | paypal | 0.4 | 15..80 | eBay S.a.r.l.
    legal | debit | monthly | 29.63 | IT-Recht Kanzlei | Schutzpaket {m}/2026 {own}
    rent | transfer | monthly | 1309 | Gewerbepark Plagwitz KG | Halle 4b Objekt {own}
    utilities | debit | monthly | 142 | Stadtwerke Leipzig GmbH | VK {own} Abschlag Strom
    internet | debit | monthly | 47.59 | 1&1 Telecom GmbH | KD-Nr. K{own} RG-Nr. ############ DSL
    directorsPay | transfer | monthly | 3055.7 | Sabine Kößler | GF-Bezüge {m}.2026
    salaries | transfer | monthly | 603 | Ronny Petzold | Minijob {month}
    salaries | transfer | monthly | 1720..1810 | Thi Lan Pham | Abrechnung {m}/2026
    socialSecurity | debit | monthly | 188.4 | Knappschaft-Bahn-See Minijob-Zentrale | {own} Beitrag {m}/2026
    socialSecurity | debit | monthly | 990..1050 | AOK PLUS | BEITRAG {m}26 {own}
    vatPayments | debit | monthly | 900..3300 | Finanzamt Leipzig II | 231/118/04472 Umsatzsteuer {last}.2026
    wageTax | debit | monthly | 880..930 | Finanzamt Leipzig II | 231/118/04472 Lohnsteuer {last}.2026
    corporateTax | credit | in 8 | 1203.4 | Finanzamt Leipzig II | 231/118/04472 Erstattung KSt 2024
    tradeTax | debit | in 2 5 8 | 640 | Stadt Leipzig Stadtkasse | 5.0101.{own} GewSt VZ 2026
    bookkeeping | debit | monthly | 440..610 | Steuerbüro Anke Riedel | Rechnung ####/26
    loan | debit | monthly | 520.83 | KfW Bankengruppe | Darlehen {own} Tilgung
    interestPaid | debit | monthly | 88..104 | KfW Bankengruppe | Darlehen {own} Zinsen
    insurance | debit | in 1 4 7 | 171.2 | R+V Allgemeine Versicherung AG | Inhaltsvers. {own}
    dues | transfer | in 2 | 190 | IHK zu Leipzig | Beitragsbescheid {own}
    bankFees | bank | monthly | -48..-29 | Abschluss | Abschluss per 30.{m}.2026
    transfer | credit | 0.5 | 1500..6000 | Wollwärts Handels GmbH; WOLLWAERTS HANDELS GMBH | Übertrag; Ausgleich`,
};

export const companies: Profile[] = [agency, software, shop];
