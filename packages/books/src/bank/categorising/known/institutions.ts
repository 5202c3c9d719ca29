import { type Listing, listed } from "./usage";

const healthFund = {
  category: "socialSecurity",
  vat: "none",
  doubt: "ofPerson",
  ofPerson: "private",
} as const;
const insurer = { category: "insurance", vat: "none", doubt: "ofPerson", orElse: ["vehicle"] } as const;
const utility = { category: "utilities", vat: "vat19", doubt: "ofPerson" } as const;

export const institutionPayees: Listing[] = [
  ...listed(
    healthFund,
    `Techniker Krankenkasse|TK, AOK, Barmer, DAK, IKK, KKH, hkk, HEK, SBK, BIG direkt, Viactiv, mhplus, Knappschaft
    Deutsche Rentenversicherung`,
  ),
  ...listed({ ...healthFund, isTrade: true }, "*krankenkasse|Ersatzkasse|Gesundheitskasse, BKK"),
  ...listed(
    { category: "socialSecurity", vat: "none" },
    "Minijob-Zentrale|Knappschaft-Bahn-See|Knappschaft Minijob, SOKA-BAU, Malerkasse",
  ),
  ...listed(
    { category: "socialSecurity", vat: "none", doubt: "once" },
    "Berufsgenossenschaft|*berufsgenossenschaft, VBG, BG BAU, BG ETEM, BGW, BGHW, BGHM, BGN, BG Verkehr",
  ),
  ...listed(
    { category: "dues", vat: "none", doubt: "once", ofPerson: "private" },
    "Künstlersozialkasse|KSK, Versorgungswerk|*versorgungswerk, Rundfunkbeitrag|Rundfunk ARD|ARD ZDF|Beitragsservice",
  ),
  ...listed(
    { category: "insurance", vat: "none" },
    "Hiscox, exali, Markel Insurance, andsafe, mailo Versicherung",
  ),
  ...listed(
    insurer,
    `Allianz, AXA, ERGO, HDI, Generali, Gothaer, R+V, VHV, HUK-Coburg|HUK24, DEVK, LVM, Signal Iduna, Zurich Insurance|Zurich Gruppe
    Württembergische, Provinzial, Versicherungskammer, Barmenia, Alte Leipziger, Baloise, Helvetia, ARAG, Roland Rechtsschutz
    Die Haftpflichtkasse, Continentale, CosmosDirekt, Getsafe, Kravag, VGH`,
  ),
  ...listed({ ...insurer, isTrade: true }, "*versicherung*"),
  ...listed(
    { category: "insurance", vat: "none", doubt: "once", ofPerson: "private" },
    "Debeka, DKV, HanseMerkur, Hallesche, ottonova, *krankenversicherung*, *lebensversicherung*",
  ),
  ...listed(
    { category: "dues", vat: "none" },
    `IHK|Industrie- und Handelskammer|Handelskammer, Handwerkskammer|HWK, Architektenkammer, Ingenieurkammer, *ärztekammer
    Rechtsanwaltskammer, Steuerberaterkammer, Kreishandwerkerschaft|*innung, Deutsches Patent- und Markenamt|DPMA, VGSD, BVMW, Bitkom`,
  ),
  ...listed(
    { category: "dues", vat: "none", doubt: "once" },
    "Justizkasse|*justizkasse|Kosteneinziehungsstelle|Amtsgericht, Bundesanzeiger, Transparenzregister, Gewerbeamt|Bezirksamt, GEMA",
  ),
  ...listed(
    utility,
    `E.ON, EnBW, Vattenfall, RWE, EWE, Mainova, RheinEnergie, enercity, Entega, Süwag, GASAG, SWM, N-ERGIE, MVV Energie
    LichtBlick, Naturstrom, Green Planet Energy, Yello, eprimo, Octopus Energy, Tibber, Polarstern`,
  ),
  ...listed(
    { ...utility, isTrade: true },
    "Stadtwerke|Gemeindewerke, *wasserbetriebe|Wasserwerk*, Energieversorgung",
  ),
  ...listed(
    { category: "rent", vat: "vat19" },
    "WeWork, Regus|IWG, Design Offices, Mindspace, betahaus, Factory Berlin, Impact Hub, rent24, MyPlace|Shurgard, Coworking*",
  ),
  ...listed(
    { category: "rent", vat: "none", doubt: "once", ofPerson: "private" },
    "Vonovia, Deutsche Wohnen, LEG Wohnen, SAGA, degewo, Gewobag, HOWOGE, Wohnungsbau*|Wohnungsgenossenschaft",
  ),
  ...listed(
    { category: "rent", vat: "none", doubt: "once", isTrade: true },
    "Hausverwaltung, Immobilien*, Grundstücks*, Gewerbehof|Gewerbepark|Technologiezentrum|Gründerzentrum",
  ),
  ...listed(
    { category: "bookkeeping", vat: "vat19", isTrade: true },
    "Steuerberat*|StB|Steuerkanzlei|Steuerbüro, Wirtschaftsprüf*, Buchhaltung*|Buchführung*|Lohnbüro",
  ),
  ...listed(
    { category: "legal", vat: "vat19", orElse: ["bookkeeping"], isTrade: true },
    "Rechtsanw*|Anwaltskanzlei|Anwälte|Patentanw*, Notar|Notarin|Notare|Notariat",
  ),
  ...listed(
    { category: "legal", vat: "vat19", doubt: "once" },
    "IT-Recht Kanzlei, Händlerbund, Creditreform, SCHUFA",
  ),
  ...listed(
    { category: "training", vat: "vat19", doubt: "once" },
    "Haufe Akademie, TÜV Akademie, IHK Akademie, Volkshochschule|VHS, *akademie, Eventbrite, pretix",
  ),
  ...listed(
    { category: "otherExpenses", vat: "vat19", doubt: "once" },
    "Gebäudereinigung|Reinigungsservice, Remondis, ALBA, Stadtreinigung, Grenke, Lizenzero",
  ),
];
