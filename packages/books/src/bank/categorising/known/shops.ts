import { type Listing, listed } from "./usage";

export const shopPayees: Listing[] = [
  ...listed(
    { category: "office", vat: "vat19" },
    `Viking|Office Depot, Staples, OTTO Office, Büromarkt Böttcher|Böttcher AG, office discount, Printus, McPaper, memo AG
    Büroshop24, TonerPartner, Druckerzubehör.de, Soennecken`,
  ),
  ...listed({ category: "office", vat: "vat19", isTrade: true }, "Bürobedarf, Schreibwaren, Papeterie"),
  ...listed(
    { category: "office", vat: "vat19", doubt: "varies" },
    "Amazon|AMZN|Amazon Payments|Amazon Business, eBay, Otto GmbH|otto.de, Kaufland.de, Galaxus, Temu, AliExpress, Etsy, Tchibo",
  ),
  ...listed(
    { category: "smallEquipment", vat: "vat19", doubt: "varies" },
    `MediaMarkt, Saturn, Cyberport, notebooksbilliger, Alternate, Mindfactory, Coolblue, Conrad Electronic, reichelt, Gravis
    Apple Store|Apple Retail|Apple Distribution|Apple, Dell, Lenovo, HP Deutschland|HP Store, Samsung, Bechtle, Euronics
    Back Market, refurbed, Thomann, Calumet, Foto Koch, IKEA, Höffner, XXXLutz, Schäfer Shop, Kaiser+Kraft, Hilti, Contorion`,
  ),
  ...listed(
    { category: "goods", vat: "vat19", doubt: "private" },
    "Bauhaus, OBI, Hornbach, toom, Hagebau|hagebaumarkt, Globus Baumarkt, Hellweg, Baumarkt, METRO, Selgros, Handelshof",
  ),
  ...listed(
    { category: "goods", vat: "vat19" },
    `Würth|Adolf Würth, Albert Berner, Förch, Sonepar, Rexel, FEGA & Schmitt, Richter+Frenzel, Cordes & Graefe, Brillux
    Raab Karcher|STARK Deutschland, BayWa Baustoffe, Häfele, Ingram Micro, TD Synnex`,
  ),
  ...listed(
    { category: "goods", vat: "vat19", isTrade: true },
    "*großhandel|*großhandlung, Baustoff*, Holzhandel|Holzhandlung",
  ),
  ...listed(
    { category: "goods", vat: "vat19", doubt: "once" },
    "Transgourmet, Chefs Culinar, Alibaba, Faire Wholesale, Ankorstore, Printful, RAJA|Rajapack, ratioform, Engelbert Strauss",
  ),
  ...listed(
    { category: "otherExpenses", vat: "vat7", doubt: "private", ofPerson: "private" },
    `REWE, EDEKA, ALDI, Lidl, Penny, Netto, Kaufland, Norma, tegut, Globus, famila, Marktkauf, Alnatura, denn's|Denns Biomarkt
    Bio Company, Flink, Picnic, flaschenpost, Getränke Hoffmann, dm-drogerie|dm Drogeriemarkt|dm Fil, Rossmann, Budni`,
  ),
  ...listed(
    { category: "private", vat: "none", doubt: "private" },
    `Zalando, TK Maxx, H&M, Zara, C&A, About You, Uniqlo, Peek & Cloppenburg, Deichmann, Decathlon, Douglas, Fielmann, Galeria
    Fressnapf, zooplus, Eventim, CinemaxX, Cineplex, TUI, DocMorris`,
  ),
  ...listed(
    { category: "private", vat: "none", doubt: "private", isTrade: true },
    "Apotheke|*apotheke, Friseur*, Zahnarzt*, Fitnessstudio, Kita|Kindergarten, Kino",
  ),
  ...listed(
    { category: "literature", vat: "vat7" },
    `C.H. Beck|Verlag C.H. Beck|beck-shop, NWB Verlag, Rheinwerk, dpunkt, Heise Medien|Heise, Springer Nature, Handelsblatt
    WirtschaftsWoche, t3n|yeebase, Schweitzer Fachinformationen, Wolters Kluwer, DIN Media|Beuth Verlag`,
  ),
  ...listed(
    { category: "literature", vat: "vat7", doubt: "once" },
    "Thalia, Hugendubel, Dussmann, Osiander, bücher.de, Buchhandlung, Frankfurter Allgemeine, Süddeutsche Zeitung, Zeitverlag, Der Spiegel",
  ),
  ...listed(
    { category: "gifts", vat: "vat7", doubt: "private" },
    "Fleurop, Blume 2000, Blumen*, Jacques' Wein-Depot",
  ),
  // Stamps are exempt (§ 4 no. 11b UStG). Parcels under a business contract are not.
  ...listed({ category: "postage", vat: "none" }, "Deutsche Post|Post AG|Postfiliale|DPAG"),
  ...listed(
    { category: "postage", vat: "vat19", orElse: ["importVat"] },
    `DHL|Deutsche Post DHL, DPD, GLS Germany|General Logistics Systems|GLS Paket, UPS|United Parcel, FedEx, Hermes Germany|Hermes Versand|myHermes
    PIN AG, GO! Express, Packlink, shipcloud, LetterXpress`,
  ),
];
