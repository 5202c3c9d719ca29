import { type Cents, type Field, field, section, type Text } from "@prokura/core";
import { updateFinancials } from "./edits";

const ownFigures = { sameAsProfit: false };

const years = {
  first: { de: "im Gründungsjahr", en: "first year" },
  next: { de: "im Folgejahr", en: "next year" },
};

const figures = {
  taxable: {
    name: { de: "Zu versteuerndes Einkommen", en: "Taxable income" },
    help: {
      de: "Darauf wird die Körperschaftsteuer berechnet: der Gewinn ohne steuerfreie Erträge, nach Verlustabzug.",
      en: "Corporation tax is charged on it: profit without tax-free income, after losses brought forward.",
    },
  },
  credits: {
    name: { de: "Steueranrechnungsbeträge", en: "Tax credits" },
    help: {
      de: "Schon einbehaltene Steuern wie Kapitalertragsteuer senken die Vorauszahlung. Sonst 0.",
      en: "Tax already withheld, such as on dividends, lowers the prepayment. Otherwise 0.",
    },
  },
  trade: {
    name: { de: "Gewerbeertrag", en: "Trade income" },
    help: {
      de: "Darauf wird die Gewerbesteuer berechnet: der Gewinn mit Hinzurechnungen und Kürzungen.",
      en: "Trade tax is charged on it: profit with its add-backs and deductions.",
    },
  },
};

function figure(key: keyof typeof figures, year: Text): Field<Cents> {
  const { name, help } = figures[key];
  const label = { de: `${name.de} ${year.de}`, en: `${name.en}, ${year.en}` };
  return field.estimate({ when: ownFigures, label, help, mayBeLoss: key !== "credits" });
}

export const prepayments = section({
  title: { de: "Gewinn und Vorauszahlungen", en: "Profit and prepayments" },
  intro: {
    de: "Nach diesen Schätzungen werden vierteljährliche Vorauszahlungen auf Körperschaft- und Gewerbesteuer festgesetzt. Zu hoch geschätzt fehlt das Geld jetzt, zu niedrig kommt später eine Nachzahlung. Sie können sie jederzeit anpassen lassen.",
    en: "Quarterly prepayments of corporation tax and trade tax are set from these estimates. Too high and the money is missing now; too low and a back payment follows. You can have them adjusted at any time.",
  },
  update: updateFinancials,
  fields: {
    profitFirstYear: field.estimate({
      mayBeLoss: true,
      label: { de: "Gewinn im Gründungsjahr", en: "Profit, first year" },
      question: {
        de: "Wie viel Gewinn erwarten Sie im Gründungsjahr?",
        en: "How much profit do you expect in the founding year?",
      },
      help: {
        de: "Danach richten sich die Vorauszahlungen. Vor Steuern und nach den Gehältern der Geschäftsführung; ein Verlust mit Minus.",
        en: "Prepayments follow from it. Before tax and after directors' salaries; a loss with a minus sign.",
      },
      cues: ["gewinn", "profit"],
    }),
    profitNextYear: field.estimate({
      mayBeLoss: true,
      label: { de: "Gewinn im Folgejahr", en: "Profit, next year" },
      question: { de: "Und wie viel Gewinn im Jahr darauf?", en: "And how much profit in the year after?" },
      help: {
        de: "Für die Vorauszahlungen des zweiten Jahres. Den Freibetrag bei der Gewerbesteuer haben GmbH und UG nicht.",
        en: "For the second year's prepayments. A GmbH or UG does not get the trade tax allowance.",
      },
    }),
    sameAsProfit: field.yesNo({
      label: {
        de: "Einkommen und Gewerbeertrag wie der Gewinn",
        en: "Taxable and trade income equal profit, no tax credits",
      },
      question: {
        de: "Sollen diese Zahlen auch als zu versteuerndes Einkommen und Gewerbeertrag gelten?",
        en: "Should these figures also stand as taxable income and trade income?",
      },
      help: {
        de: "Der Fragebogen fragt beides eigens ab. Meist ist es dasselbe; anders etwa bei Dividenden, einbehaltenen Steuern oder einem Verlust im ersten Jahr.",
        en: "The form asks for both separately. They are usually the same, but not with dividends, tax withheld or a loss in the first year.",
      },
    }),
    taxableIncomeFirstYear: figure("taxable", years.first),
    taxableIncomeNextYear: figure("taxable", years.next),
    taxCreditsFirstYear: figure("credits", years.first),
    taxCreditsNextYear: figure("credits", years.next),
    tradeIncomeFirstYear: figure("trade", years.first),
    tradeIncomeNextYear: figure("trade", years.next),
  },
});
