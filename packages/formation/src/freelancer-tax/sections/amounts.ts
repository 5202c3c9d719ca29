import { field, list } from "@prokura/core";
import { updateIncome } from "./edits";

// It is asked of everyone, so that a spouse's amounts cannot turn into the owner's when the marital status changes.
const whose = field.choice({
  label: { de: "Für wen", en: "Whose" },
  question: { de: "Betrifft das Sie oder Ihren Partner?", en: "Is this yours or your spouse's?" },
  help: { de: "Der Fragebogen führt beide getrennt auf.", en: "The form lists the two of you separately." },
  default: { value: "self", when: { "person.maritalStatus": (status: string) => status !== "married" } },
  forModel: "Ask if married",
  options: {
    self: { label: { de: "Mich", en: "Self" }, cues: ["ich", "meine", "me", "mine"] },
    spouse: {
      label: { de: "Ehe- oder Lebenspartner", en: "Spouse" },
      cues: ["partner", "partnerin", "frau", "mann", "wife", "husband"],
    },
  },
});

function bothYears(mayBeLoss: boolean) {
  const help = {
    de: "Für das ganze Kalenderjahr, denn danach wird die Steuer berechnet.",
    en: "For the whole calendar year, since that is what the tax is worked out on.",
  };
  return {
    foundingYear: field.estimate({
      mayBeLoss,
      label: { de: "Im Gründungsjahr", en: "Founding year" },
      question: { de: "Wie viel im Gründungsjahr?", en: "How much in the founding year?" },
      help,
    }),
    nextYear: field.estimate({
      mayBeLoss,
      label: { de: "Im Folgejahr", en: "Next year" },
      question: { de: "Wie viel im Jahr darauf?", en: "How much in the year after?" },
      help,
    }),
  };
}

export const otherIncome = list({
  title: { de: "Weitere Einkünfte", en: "Other income" },
  intro: {
    de: "Jeweils nach Abzug der Kosten und ohne den Gewinn aus dieser Tätigkeit.",
    en: "Each after its costs, and without the profit from this business.",
  },
  when: { "income.hasOtherIncome": true },
  noun: { de: "Einkünfte", en: "Income" },
  addLabel: { de: "Einkünfte hinzufügen", en: "Add income" },
  maxItems: 20,
  name: (_, show) => show("kind"),
  edit: { set: updateIncome },
  fields: {
    kind: field.choice({
      label: { de: "Einkunftsart", en: "Kind" },
      question: { de: "Was sind das für Einkünfte?", en: "What kind of income is it?" },
      help: {
        de: "Jede Art wird nach eigenen Regeln besteuert.",
        en: "Each kind is taxed by rules of its own.",
      },
      options: {
        employment: {
          label: { de: "Nichtselbständige Arbeit", en: "Employment" },
          help: { de: "Bruttolohn abzüglich Werbungskosten.", en: "Gross pay less work expenses." },
          cues: ["gehalt", "lohn", "angestellt", "salary", "job"],
        },
        liberalProfession: {
          label: { de: "Selbständige Arbeit", en: "Liberal profession" },
          help: {
            de: "Gewinn aus einem weiteren freien Beruf.",
            en: "Profit from another liberal profession.",
          },
          cues: ["freiberuflich"],
        },
        trade: {
          label: { de: "Gewerbebetrieb", en: "Trade" },
          help: { de: "Gewinn aus einem weiteren Gewerbe.", en: "Profit from another trade." },
          cues: ["gewerbe"],
        },
        farming: {
          label: { de: "Land- und Forstwirtschaft", en: "Farming" },
          help: { de: "Auch Wein- und Gartenbau.", en: "With forestry, vineyards and market gardens." },
        },
        capital: {
          label: { de: "Kapitalvermögen", en: "Capital" },
          help: { de: "Zinsen und Dividenden.", en: "Interest and dividends." },
          cues: ["zinsen", "dividenden"],
        },
        letting: {
          label: { de: "Vermietung und Verpachtung", en: "Letting" },
          help: {
            de: "Miete abzüglich Zinsen, Abschreibung und Kosten.",
            en: "Rent less interest, depreciation and costs.",
          },
          cues: ["miete", "vermietung", "rent"],
        },
        other: {
          label: { de: "Sonstige Einkünfte", en: "Other" },
          help: { de: "Vor allem Renten.", en: "Mainly pensions." },
          cues: ["rente", "pension"],
        },
      },
    }),
    whose,
    ...bothYears(true),
  },
});

export const deductions = list({
  title: { de: "Abzüge", en: "Deductions" },
  when: { "income.hasDeductions": true },
  noun: { de: "Abzug", en: "Deduction" },
  addLabel: { de: "Abzug hinzufügen", en: "Add a deduction" },
  maxItems: 20,
  name: (_, show) => show("kind"),
  edit: { set: updateIncome },
  fields: {
    kind: field.choice({
      label: { de: "Art des Abzugs", en: "Kind" },
      question: { de: "Was für ein Abzug ist das?", en: "What kind of deduction is it?" },
      help: {
        de: "Das eine mindert das Einkommen, das andere die Steuer selbst.",
        en: "One lowers your income, and the other the tax itself.",
      },
      options: {
        specialExpenses: {
          label: { de: "Sonderausgaben", en: "Special expenses" },
          help: {
            de: "Kranken-, Pflege- und Rentenversicherung, Kirchensteuer, Spenden.",
            en: "Health, care and pension insurance, church tax, donations.",
          },
          cues: ["krankenversicherung", "health insurance"],
        },
        taxWithheld: {
          label: { de: "Steuerabzugsbeträge", en: "Tax withheld" },
          help: {
            de: "Schon einbehaltene Lohn- oder Kapitalertragsteuer.",
            en: "Wage tax or capital gains tax that is taken at source.",
          },
          cues: ["lohnsteuer", "wage tax"],
        },
      },
    }),
    whose,
    ...bothYears(false),
  },
});
