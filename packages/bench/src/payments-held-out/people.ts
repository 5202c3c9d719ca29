import type { Profile } from "./companies";

const cafe: Profile = {
  name: "Café Morgenrot",
  legalForm: "soleTrader",
  trade: "Café",
  owners: [{ name: "Nadja Feldkamp", isDirector: false }],
  bank: "savings",
  town: "Münster",
  oneOffsAMonth: 2,
  habits: `
    sales | credit | 14 | 180..920 | SumUp Limited; SUMUP LIMITED | SUMUP PID###### PAYOUT ######
    sales | credit | 0.5 | 160..780 | {firm} | Catering Re. 26##; Rechnung 26##
    transfer | bank | 3 | 400..1900 | BARGELDEINZAHLUNG SB | SB-EINZAHLUNG ##.{m} GA ####
    goods | card | 4 | 90..520 | METRO SAGT DANKE ###; METRO Deutschland ###
    goods | debit | 2 | 240..690 | Rösterei Drei Bohnen GmbH | RE2026-#### Kd {own}
    goods | debit | 4 | 110..260 | Bäckerei Holtkamp OHG | Wochenrechnung ##### {own}
    goods | debit | 1.5 | 130..480 | Getränke Lütke e.K. | Lieferung ###### Kto {own}
    goods | card | 4 | 7..64 | REWE SAGT DANKE. 4#######; REWE Markt GmbH
    private | card | 0.4 | 20..85 | REWE SAGT DANKE. 4#######; REWE Markt GmbH
    goods | card | 2 | 9..55 | ALDI SAGT DANKE ## ###
    otherExpenses | card | 1 | 6..38 | DM FIL.#### H:#####; dm-drogerie markt
    rent | transfer | monthly | 1640 | Hedwig Schulze-Brock | Pacht Ladenlokal
    utilities | debit | monthly | 410 | Stadtwerke Münster GmbH | Abschlag Strom Gas Vertragskonto {own}
    phone | debit | monthly | 44..49 | Vodafone GmbH | {own} Rechnungsnr: ############ Mobilfunk
    software | debit | monthly | 70.21 | orderbird GmbH | INV######## Lizenz
    dues | debit | in 1 4 7 | 74.6 | GEMA | Kd {own} Vertrag Hintergrundmusik
    salaries | transfer | monthly | 420..600 | Finja Rottmann | Lohn {month}
    salaries | transfer | monthly | 380..600 | Mats Overbeck | Lohn {month}
    salaries | transfer | monthly | 1490..1620 | Samira Haddad | Lohn {month}
    socialSecurity | debit | monthly | 270..370 | Deutsche Rentenversicherung KBS | Minijob {own} {m}/26
    socialSecurity | debit | monthly | 820..900 | IKK classic | Beiträge {m}/2026 BNR {own}
    socialSecurity | transfer | in 5 | 388.1 | BGN Berufsgenossenschaft | Beitragsbescheid {own}
    vatPayments | debit | monthly | 420..1300 | FINANZAMT MUENSTER-INNENSTADT | STNR 337/5081/2264 UMS.ST {last}.26
    wageTax | debit | in 1 4 7 | 310..380 | FINANZAMT MUENSTER-INNENSTADT | STNR 337/5081/2264 LOHNST #.VJ
    incomeTax | debit | in 3 6 9 | 870 | FINANZAMT MUENSTER-INNENSTADT | STNR 337/5081/2264 EINK.ST #.VJ.26
    private | transfer | monthly | 1800 | Nadja Feldkamp | Privatentnahme
    private | credit | in 2 | 2500 | Nadja Feldkamp | Einlage
    private | debit | monthly | 486.2 | Techniker Krankenkasse | Freiwillige Versicherung {m}/26 V{own}
    insurance | debit | in 1 7 | 342.7 | Provinzial Versicherung AG | Betriebshaftpflicht {own}
    loan | bank | monthly | -350 | DARLEHENSTILGUNG | Rechnung Darl.-Leistung {own} Tilgung
    bookkeeping | debit | monthly | 261.8 | StB Wessels | Buchführung {last}/2026
    equipment | transfer | in 4 | 4748.1 | Gastrotechnik Emsland GmbH | RE ##### Spülmaschine
    bankFees | bank | monthly | -62..-38 | ENTGELTABSCHLUSS | Entgeltabrechnung siehe Anlage`,
};

const joiner: Profile = {
  name: "Tischlerei Hartl",
  legalForm: "soleTrader",
  trade: "Tischlerei",
  owners: [{ name: "Korbinian Hartl", isDirector: false }],
  bank: "cooperative",
  town: "Rosenheim",
  oneOffsAMonth: 2,
  habits: `
    sales | credit | 3.5 | 280..7800 | {person} | Rechnung Nr. 26###; RE 26### Einbauschrank; Anzahlung Küche; 26### Danke
    sales | credit | 1 | 1900..11000 | Inntal Wohnbau GmbH | RG 26### BV Lindenweg abzgl. 2 Proz. Skonto
    sales | credit | 0.5 | 180..1400 | Hausverwaltung Aigner | WEG {own} Re. 26###
    goods | debit | 2.5 | 380..3400 | Holzhandel Riedmayr GmbH & Co. KG | Re ####### Kd {own}
    goods | debit | 1.5 | 60..540 | Adolf Würth GmbH & Co. KG | {own} RE ##########
    goods | debit | 1 | 90..780 | Häfele SE & Co KG | Beleg ######### Kunde {own}
    goods | card | 3 | 8..170 | BAUHAUS ### ROSENHEIM; BAUHAUS SAGT DANKE
    smallEquipment | card | 0.3 | 120..520 | BAUHAUS ### ROSENHEIM; BAUHAUS SAGT DANKE
    goods | cardRefund | 0.3 | 8..60 | BAUHAUS ### ROSENHEIM
    goods | transfer | 0.5 | 140..900 | Glaserei Pichler | Re.Nr. ####
    subcontractors | transfer | 0.6 | 500..2600 | Montageservice Ilic | Rechnung ##/2026
    smallEquipment | paypal | 0.4 | 60..600 | Contorion GmbH
    vehicle | card | 2.5 | 70..128 | ARAL Station #########; Aral Tankstelle
    vehicle | card | 1 | 65..120 | SHELL ####
    vehicle | debit | monthly | 427.21 | Volkswagen Leasing GmbH | Vertrag {own} Rate {m}/26
    vehicle | debit | in 4 | 286 | Bundeskasse in Weiden | Kfz-Steuer für RO KH 412 K{own}
    vehicle | debit | in 1 7 | 540.6 | HUK-COBURG | Kfz-Versicherung RO-KH 412 {own}
    vehicle | transfer | in 5 | 873.45 | Autohaus Unterberger GmbH | Rg ###### Inspektion
    rent | transfer | monthly | 1150 | Josef Maierhofer | Werkstatt {month}
    utilities | debit | monthly | 318 | E.ON Energie Deutschland GmbH | VK {own} Abschlag
    phone | debit | monthly | 62..70 | Telekom Deutschland GmbH | Festnetz Vertragskonto {own} RG ##########
    salaries | transfer | monthly | 2180..2420 | Florian Stadler | Lohn {m}/26
    salaries | transfer | monthly | 790.3 | Leonie Gruber | Ausbildungsvergütung {m}/26
    socialSecurity | debit | monthly | 1760..1930 | AOK Bayern - Die Gesundheitskasse | {own} Beitrag {m}.26
    vatPayments | debit | monthly | 700..3400 | Freistaat Bayern Finanzkasse | 156/224/70315 USt-VA {last}/26
    wageTax | debit | monthly | 380..450 | Freistaat Bayern Finanzkasse | 156/224/70315 LSt {last}/26
    incomeTax | debit | in 3 6 9 | 2350 | Freistaat Bayern Finanzkasse | 156/224/70315 ESt-VZ KiSt
    tradeTax | debit | in 2 5 8 | 910 | Stadt Rosenheim | FAD {own} Gewerbesteuer
    dues | transfer | in 3 | 348 | Handwerkskammer für München und Oberbayern | Beitrag 2026 {own}
    dues | debit | in 2 | 420 | Schreinerinnung Rosenheim | Jahresbeitrag
    insurance | debit | in 1 4 7 | 298.4 | SIGNAL IDUNA Gruppe | MeisterPolice {own}
    private | debit | monthly | 612.4 | Debeka Krankenversicherungsverein a.G. | Beitrag {own}
    private | transfer | 1.5 | 800..2500 | Korbinian und Eva Hartl | Haushalt; privat
    private | bank | 0.7 | -500..-100 | Auszahlung girocard | GA ######## ##.{m}.2026
    bookkeeping | transfer | in 1 4 7 | 690..980 | Kanzlei Brandl Steuerberater | RNr ####
    interestPaid | bank | in 3 6 | -84..-21 | Sollzinsen | Zinsen für eingeräumte Kontoüberziehung
    bankFees | bank | monthly | -26..-15 | Abschluss | Abschluss per 30.{m}.2026
    transfer | transfer | 0.4 | 1000..5000 | Korbinian Hartl Tagesgeld | Umbuchung`,
};

const translator: Profile = {
  name: "Ines Carvalho Übersetzungen",
  legalForm: "freelancer",
  trade: "Übersetzerin",
  owners: [{ name: "Ines Carvalho", isDirector: false }],
  bank: "app",
  town: "Köln",
  oneOffsAMonth: 2,
  habits: `
    sales | credit | 1.3 | 400..2900 | Lingua Franca Services GmbH | Gutschrift ###### Kreditor {own}
    sales | credit | 0.6 | 600..3200 | Verlag Rabe & Kiel GmbH | Honorar Re 2026-##
    sales | credit | 0.5 | 120..680 | Zentrale Zahlstelle Justiz | ############ Vergütung JVEG Re 2026-##
    sales | credit | 1.5 | 60..240 | {person} | Übersetzung Urkunde; 2026-##; Rechnung 2026-##
    private | transfer | 1.5 | 500..1800 | Ines Carvalho | ; Gehalt; Miete und Leben
    private | debit | monthly | 438.9 | Künstlersozialkasse | Beitrag {m}/2026 Vers.-Nr. {own}
    private | card | 3 | 6..58 | Lidl sagt Danke; LIDL DIENSTLEISTUNG ####
    private | card | monthly | 13.99 | NETFLIX.COM; Netflix International
    private | paypal | monthly | 12.99 | Spotify AB
    private | card | 0.5 | 5..40 | Severins-Apotheke
    private | debit | monthly | 34.9 | Kletterhalle Ehrenfeld | Mitgliedsbeitrag {own}
    private | card | 0.6 | 12..90 | AMZN Mktp DE*%%%%%%%%%; Amazon.de*%%%%%%%%%
    literature | card | 0.5 | 14..70 | AMZN Mktp DE*%%%%%%%%%; Amazon.de*%%%%%%%%%
    office | card | 0.4 | 9..45 | AMZN Mktp DE*%%%%%%%%%; Amazon.de*%%%%%%%%%
    software | card | monthly | 29.74 | DeepL* SUB:%%%%%%%%; DEEPL SE
    software | card | monthly | 13.92 | MSFT * E0%%%%%%%%; Microsoft*365
    software | card | monthly | 2.99 | APPLE.COM/BILL
    software | card | in 4 | 428.4 | memoQ Zrt.
    internet | debit | monthly | 9 | STRATO GmbH | DRP######### {own}
    phone | debit | monthly | 29.99 | Telefonica Germany GmbH & Co. OHG | Kd-Nr.: {own}, Rg-Nr.: ##########, Ihre Tarifrechnung
    rent | transfer | monthly | 260 | Bürogemeinschaft Südstadt GbR | Schreibtisch {month}
    fares | debit | monthly | 63 | Kölner Verkehrs-Betriebe AG | Deutschlandticket Abo {own}
    fares | card | 0.6 | 20..120 | DB Vertrieb GmbH
    fares | cardRefund | in 6 | 44.9 | DB Vertrieb GmbH
    postage | card | 1.5 | 2..12 | Deutsche Post AG ####; POST FILIALE ###
    dues | debit | in 2 | 210 | BDÜ Landesverband NRW e.V. | Mitgliedsbeitrag 2026
    insurance | debit | in 1 | 154.7 | Allianz Versicherungs-AG | Vermögensschadenhaftpflicht {own}
    subcontractors | transfer | 0.4 | 90..480 | Rui Matos | Korrektorat ##/26
    vatPayments | transfer | in 1 4 7 | 1100..2100 | Finanzamt Köln-Süd | 219/5043/3187 UStVA Q#
    incomeTax | transfer | in 3 6 9 | 1240 | Finanzamt Köln-Süd | 219/5043/3187 ESt Vorauszahlung
    incomeTax | credit | in 8 | 612 | Finanzamt Köln-Süd | ERSTATT.219/5043/3187 EST-VERANL. 25
    transfer | transfer | 1 | 300..1200 | Steuerrücklage
    interestReceived | bank | in 1 4 7 | 3..19 | Interest | Zinsgutschrift
    bankFees | bank | monthly | -9.9 | Fee | Business Smart Mitgliedschaft`,
};

export const people: Profile[] = [cafe, joiner, translator];
