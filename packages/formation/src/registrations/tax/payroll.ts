import { type AnswersOf, field, section, type Text, type Wording } from "@prokura/core";
import type { FilerKind } from "./filer";

const hasStaff = { employees: (count: number) => count > 0 };

const related: Record<FilerKind, Text> = {
  company: {
    de: "Davon Gesellschafter oder deren Ehegatten",
    en: "Shareholders or their spouses among them",
  },
  person: { de: "Davon Familienangehörige", en: "Family members among them" },
};

export function payrollSections(update: Wording, kind: FilerKind) {
  return {
    payroll: section({
      title: { de: "Beschäftigte und Lohnsteuer", en: "Staff and wage tax" },
      update,
      fields: {
        employees: field.count({
          label: { de: "Zahl der Beschäftigten", en: "Employees" },
          question: {
            de: "Wie viele Menschen bekommen Lohn oder Gehalt?",
            en: "How many people will be paid a wage?",
          },
          help:
            kind === "company"
              ? {
                  de: "Wer Lohn zahlt, muss Lohnsteuer anmelden. Geschäftsführer mit Gehalt und Minijobs zählen mit. Sonst 0.",
                  en: "Whoever pays wages has to file wage tax returns. Count salaried directors and mini-jobs. Otherwise 0.",
                }
              : {
                  de: "Wer Lohn zahlt, muss Lohnsteuer anmelden. Minijobs zählen mit, Sie selbst nicht. Sonst 0.",
                  en: "Whoever pays wages has to file wage tax returns. Count mini-jobs, but not yourself. Otherwise 0.",
                },
          forModel: `${kind === "company" ? "With salaried directors" : "Without the owner"}. If 0, skip the rest`,
          cues: ["mitarbeiter", "angestellte", "arbeitnehmer", "beschäftigte", "staff"],
        }),
        related: field.count({
          when: hasStaff,
          label: related[kind],
          help: {
            de: "Bei ihnen achtet das Finanzamt darauf, dass der Vertrag wie unter Fremden ist.",
            en: "The tax office checks that their contracts are on the terms a stranger would get.",
          },
        }),
        miniJobs: field.count({
          when: hasStaff,
          label: { de: "Davon Minijobs", en: "Mini-jobs" },
          question: { de: "Wie viele davon haben einen Minijob?", en: "How many of them have a mini-job?" },
          help: {
            de: "Ihre Pauschsteuer geht meist an die Minijob-Zentrale, nicht ans Finanzamt.",
            en: "Their flat-rate tax usually goes to the Minijob-Zentrale, not to the tax office.",
          },
        }),
        wagesFrom: field.date({
          when: hasStaff,
          label: { de: "Beginn der Lohnzahlungen", en: "Wages from" },
          question: { de: "Ab wann wird Lohn gezahlt?", en: "From when will wages be paid?" },
          help: {
            de: "Ab dann erwartet das Finanzamt Lohnsteuer-Anmeldungen.",
            en: "The tax office expects wage tax returns from then on.",
          },
        }),
        yearlyWageTax: field.estimate({
          when: hasStaff,
          label: { de: "Lohnsteuer im Jahr", en: "Yearly wage tax" },
          question: {
            de: "Wie viel Lohnsteuer fällt voraussichtlich in einem Jahr an?",
            en: "How much wage tax do you expect in a year?",
          },
          help: {
            de: "Der erste volle Monat mal zwölf, für alle zusammen. Davon hängt ab, wie oft Sie anmelden.",
            en: "The first full month times twelve, for everyone together. It decides how often you file.",
          },
          forModel: "12 × the first full month",
          cues: ["lohnsteuer", "wage tax"],
        }),
        runElsewhere: field.yesNo({
          when: hasStaff,
          label: {
            de: "Löhne werden an einem anderen Standort ermittelt",
            en: "Payroll run at another site",
          },
          question: {
            de: "Werden die Löhne an einem anderen Ihrer Standorte ermittelt als an der Geschäftsanschrift?",
            en: "Is the payroll run at a site of yours other than the business address?",
          },
          help: {
            de: "Das Finanzamt dieses Ortes bekommt die Lohnsteuer. Ein Lohnbüro oder Steuerberater zählt nicht.",
            en: "The wage tax goes to the tax office of that place. A payroll bureau or tax adviser does not count.",
          },
        }),
      },
    }),
    payrollSite: section({
      title: { de: "Ort der Lohnabrechnung", en: "Payroll site" },
      when: { "payroll.runElsewhere": true },
      update,
      fields: field.germanAddress({
        label: { de: "Anschrift", en: "Address" },
        question: { de: "Wo werden die Löhne ermittelt?", en: "Where is the payroll run?" },
        help: {
          de: "Sie bestimmt das Finanzamt für die Lohnsteuer.",
          en: "It decides which tax office receives the wage tax.",
        },
      }),
    }),
  };
}

export type PayrollAnswers = AnswersOf<ReturnType<typeof payrollSections>>;
