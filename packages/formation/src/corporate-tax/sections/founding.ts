import { field, section } from "@prokura/core";
import { hrbNumber } from "../../incorporation/hrb-number";
import { updateDetails } from "./edits";

const entered = { register: "entered" };
const ownFiscalYear = { fiscalYear: "other" };

export const founding = section({
  title: { de: "Gründung", en: "Founding" },
  update: updateDetails,
  fields: {
    notarisedOn: field.pastDate({
      label: { de: "Tag der Beurkundung", en: "Notarised on" },
      question: {
        de: "Wann wurde der Gesellschaftsvertrag beurkundet?",
        en: "When were the articles notarised?",
      },
      help: {
        de: "Mit diesem Tag beginnen die Steuerpflicht und die Monatsfrist für den Fragebogen.",
        en: "The company is taxable from that day, and the month for this questionnaire runs from it.",
      },
      cues: ["notartermin", "urkunde", "gesellschaftsvertrag", "deed"],
    }),
    notary: field.text({
      label: { de: "Notar oder Notarin", en: "Notary" },
      question: { de: "Wer hat beurkundet?", en: "Which notary was it?" },
      help: {
        de: "Das Notariat schickt dem Finanzamt die Urkunde, und so findet beides zusammen.",
        en: "The notary sends the deed to the tax office, and this is how the two are matched.",
      },
    }),
    register: field.choice({
      label: { de: "Stand beim Handelsregister", en: "Commercial register" },
      question: {
        de: "Wie weit ist die Eintragung ins Handelsregister?",
        en: "How far along is the entry in the commercial register?",
      },
      help: {
        de: "Das Finanzamt will den Stand wissen. Warten Sie nicht auf die Eintragung.",
        en: "The tax office wants to know where it stands. Do not wait for the entry.",
      },
      cues: ["handelsregister"],
      options: {
        notApplied: {
          label: { de: "Noch nicht beantragt", en: "Not applied" },
          help: {
            de: "Der Notar reicht die Anmeldung meist erst nach der Einzahlung ein.",
            en: "The notary usually applies only once the capital is paid in.",
          },
          cues: ["noch nicht", "not yet"],
        },
        applied: {
          label: { de: "Beantragt", en: "Applied" },
          help: { de: "Die Anmeldung liegt beim Gericht.", en: "The application is with the court." },
          cues: ["angemeldet"],
        },
        entered: {
          label: { de: "Eingetragen", en: "Entered" },
          help: { de: "Die Gesellschaft hat eine HRB-Nummer.", en: "The company has an HRB number." },
          cues: ["registered"],
        },
      },
    }),
    appliedOn: field.pastDate({
      when: { register: ["applied", "entered"] },
      label: { de: "Eintragung beantragt am", en: "Applied on" },
      question: { de: "Wann wurde die Eintragung beantragt?", en: "When was the entry applied for?" },
      help: {
        de: "Das Finanzamt fragt danach, um die Eintragung zu verfolgen. Den Tag nennt Ihnen das Notariat.",
        en: "The tax office asks in order to follow the entry. The notary can tell you the day.",
      },
    }),
    registeredOn: field.pastDate({
      when: entered,
      label: { de: "Eingetragen am", en: "Registered on" },
      question: { de: "Wann wurde die Gesellschaft eingetragen?", en: "When was the company entered?" },
      help: {
        de: "Seit diesem Tag ist sie rechtsfähig. Er steht in der Eintragungsnachricht.",
        en: "It has been a legal person since that day, which is in the court's notice of entry.",
      },
    }),
    registerCourt: field.text({
      when: entered,
      label: { de: "Registergericht", en: "Register court" },
      help: {
        de: "Die Nummer ist nur mit ihrem Gericht eindeutig, zum Beispiel Amtsgericht Dresden.",
        en: "The number is unique only with its court, such as Amtsgericht Dresden.",
      },
      cues: ["amtsgericht"],
    }),
    registerNumber: hrbNumber({
      when: entered,
      label: { de: "Registernummer", en: "Register number" },
      help: {
        de: "Damit ruft das Finanzamt den Registerauszug ab. Zum Beispiel HRB 12345 B.",
        en: "The tax office looks up the register with it. Such as HRB 12345 B.",
      },
      cues: ["hrb nummer", "hrb number"],
    }),
    startsOn: field.date({
      label: { de: "Beginn der Tätigkeit", en: "Business starts" },
      question: { de: "Wann beginnt oder begann die Tätigkeit?", en: "When does or did the business start?" },
      help: {
        de: "Vorbereitungen wie Miete oder Einkäufe zählen mit. Der Tag bestimmt das Gründungsjahr für die Umsatzsteuer.",
        en: "Preparations such as renting or buying count. The day sets the founding year for VAT.",
      },
      forModel: "Preparations count",
      cues: ["beginn", "start", "start date"],
    }),
    fiscalYear: field.choice({
      label: { de: "Wirtschaftsjahr", en: "Fiscal year" },
      question: {
        de: "Ist das Wirtschaftsjahr das Kalenderjahr?",
        en: "Is the fiscal year the calendar year?",
      },
      help: {
        de: "Für diesen Zeitraum wird der Gewinn ermittelt. Es steht im Gesellschaftsvertrag.",
        en: "Profit is worked out for this period. The articles state it.",
      },
      cues: ["geschäftsjahr"],
      options: {
        calendar: { label: { de: "Das Kalenderjahr", en: "Calendar" }, cues: ["kalenderjahr", "ja", "yes"] },
        other: { label: { de: "Ein abweichendes", en: "Other" }, cues: ["abweichend", "nein", "no"] },
      },
    }),
    fiscalYearFrom: field.date({
      when: ownFiscalYear,
      label: { de: "Beginn des ersten vollen Wirtschaftsjahres", en: "Start of the first full fiscal year" },
      question: {
        de: "Wann beginnt das erste volle Wirtschaftsjahr?",
        en: "When does the first full fiscal year begin?",
      },
      help: {
        de: "Die Zeit von der Gründung bis dahin ist ein kürzeres Jahr mit eigenem Abschluss.",
        en: "The time from the founding until then is a shorter year with its own accounts.",
      },
    }),
    musterprotokoll: field.yesNo({
      when: ownFiscalYear,
      label: { de: "Es gilt das Musterprotokoll", en: "Musterprotokoll" },
      question: {
        de: "Ist der Gesellschaftsvertrag das unveränderte Musterprotokoll?",
        en: "Are the articles the unchanged Musterprotokoll?",
      },
      help: { de: "Es kennt kein abweichendes Wirtschaftsjahr.", en: "It allows only the calendar year." },
    }),
  },
});
