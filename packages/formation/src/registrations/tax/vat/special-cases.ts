import { type Field, field, type Text } from "@prokura/core";

/** What is sold under a special rule, and the number of that rule. */
function salesUnder(special: string, label: Text, question: Text): Field<string> {
  return field.text({
    when: { cases: special },
    label,
    question,
    help: {
      de: "In wenigen deutschen Worten. Das Finanzamt prüft daran, ob die Regel passt.",
      en: "In a few German words. The tax office uses them to check that the rule applies.",
    },
  });
}

function ruleNumber(special: string, label: Text, examples: Text): Field<string> {
  return field.text({ when: { cases: special }, optional: true, label, help: examples, maxLength: 10 });
}

export const specialFields = {
  cases: field.choices({
    label: { de: "Besondere Fälle", en: "Special cases" },
    question: {
      de: "Trifft einer dieser besonderen Fälle zu?",
      en: "Does any of these special cases apply?",
    },
    help: {
      de: "Für jeden gelten eigene Steuerregeln. Bei den meisten Gründungen trifft keiner zu.",
      en: "Each has tax rules of its own. For most founders none applies.",
    },
    options: {
      businessBought: {
        label: { de: "Einen Betrieb übernommen", en: "Business bought" },
        help: {
          de: "Ein ganzes Unternehmen oder ein gesondert geführter Teil (§ 1 Abs. 1a UStG).",
          en: "A whole business, or a part that is run separately (§ 1 (1a) UStG).",
        },
      },
      exemptSales: {
        label: { de: "Steuerfreie Umsätze", en: "Exempt sales" },
        help: {
          de: "Etwa Heilbehandlung, Unterricht, Versicherungsvermittlung oder Wohnungsvermietung (§ 4 UStG).",
          en: "Such as medical care, teaching, insurance broking or letting homes (§ 4 UStG).",
        },
      },
      reducedRate: {
        label: { de: "Ermäßigter Steuersatz", en: "Reduced rate" },
        help: {
          de: "7 %, etwa für Lebensmittel, Bücher oder Urheberrechte (§ 12 Abs. 2 UStG).",
          en: "7%, such as for food, books or copyright (§ 12 (2) UStG).",
        },
      },
      farmFlatRate: {
        label: { de: "Durchschnittssätze für Land- und Forstwirte", en: "Farm flat rate" },
        help: {
          de: "Nur Land- und Forstwirtschaft (§ 24 UStG).",
          en: "Farming and forestry only (§ 24 UStG).",
        },
      },
      constructionExemption: {
        label: { de: "Freistellung vom Steuerabzug bei Bauleistungen", en: "Construction exemption" },
        help: {
          de: "Ohne diese Bescheinigung behalten Geschäftskunden 15 % Ihrer Baurechnungen ein (§§ 48, 48b EStG).",
          en: "Without this certificate, business customers withhold 15% of your invoices for building work (§§ 48, 48b EStG).",
        },
      },
      buildingReverseCharge: {
        label: { de: "Nachweis als Bauleistender", en: "Building reverse charge" },
        help: {
          de: "Wenn Bauleistungen mehr als 10 % Ihres Umsatzes sind. Sie schulden dann die Umsatzsteuer Ihrer Subunternehmer (§ 13b UStG).",
          en: "If building work is over 10% of your turnover. You then owe your subcontractors' VAT (§ 13b UStG).",
        },
      },
      cleaningReverseCharge: {
        label: { de: "Nachweis als Gebäudereiniger", en: "Cleaning reverse charge" },
        help: {
          de: "Dasselbe, wenn Gebäudereinigung mehr als 10 % Ihres Umsatzes ist.",
          en: "The same, if cleaning buildings is over 10% of your turnover.",
        },
      },
      oneStopShop: {
        label: { de: "One-Stop-Shop (OSS)", en: "One-Stop-Shop" },
        help: {
          de: "Sie melden die Steuer auf Verkäufe an Privatkunden in anderen EU-Ländern gesammelt in Deutschland.",
          en: "You report the VAT on sales to consumers in other EU countries in one German return.",
        },
        cues: ["oss"],
      },
      ownWebshop: {
        label: { de: "Eigener Onlineshop", en: "Own webshop" },
        help: { de: "Sie verkaufen über Ihre eigene Website.", en: "You sell through your own website." },
        cues: ["onlineshop", "webshop"],
      },
      marketplaces: {
        label: { de: "Verkauf über Online-Marktplätze", en: "Marketplaces" },
        help: {
          de: "Etwa Amazon, eBay oder Etsy. Sie verlangen meist eine USt-IdNr.",
          en: "Such as Amazon, eBay or Etsy. They usually require a VAT ID.",
        },
        cues: ["marktplatz", "marktplätze", "marketplace"],
      },
    },
  }),
  exemptSales: salesUnder(
    "exemptSales",
    { de: "Art der steuerfreien Umsätze", en: "Exempt sales" },
    { de: "Welche Umsätze sind steuerfrei?", en: "Which sales are exempt?" },
  ),
  exemptNumber: ruleNumber(
    "exemptSales",
    { de: "Nummer in § 4 UStG", en: "No. in § 4 UStG" },
    {
      de: "Sie nennt die Befreiung, etwa 14 für Heilbehandlung oder 21 für Unterricht.",
      en: "It names the exemption, such as 14 for medical care or 21 for teaching.",
    },
  ),
  reducedSales: salesUnder(
    "reducedRate",
    { de: "Art der ermäßigten Umsätze", en: "Reduced sales" },
    { de: "Für welche Umsätze gilt der ermäßigte Satz?", en: "Which sales have the reduced rate?" },
  ),
  reducedNumber: ruleNumber(
    "reducedRate",
    { de: "Nummer in § 12 Abs. 2 UStG", en: "No. in § 12 (2) UStG" },
    {
      de: "Sie nennt die Ermäßigung, etwa 1 für Lebensmittel und Bücher oder 7 für Urheberrechte.",
      en: "It names the reduction, such as 1 for food and books or 7 for copyright.",
    },
  ),
  farmSales: salesUnder(
    "farmFlatRate",
    { de: "Art der land- und forstwirtschaftlichen Umsätze", en: "Farm sales" },
    { de: "Für welche Umsätze gelten Durchschnittssätze?", en: "Which sales have the flat rate?" },
  ),
  webshopUrl: field.text({
    when: { cases: "ownWebshop" },
    label: { de: "Adresse des Onlineshops", en: "Webshop URL" },
    help: {
      de: "Das Finanzamt ordnet den Shop damit Ihrem Unternehmen zu.",
      en: "The tax office uses it to match the shop to your business.",
    },
  }),
};
