import { field, section } from "@prokura/core";
import { taxId } from "../../registrations/identifiers";
import { updateSpouse } from "./edits";
import { identityFields } from "./identity";

export const spouse = section({
  title: { de: "Ehe- oder Lebenspartner", en: "Spouse or civil partner" },
  intro: {
    de: "Das Finanzamt berechnet die Vorauszahlungen meist für Sie beide zusammen.",
    en: "The tax office usually works out the advance payments for the two of you together.",
  },
  when: { "person.maritalStatus": "married" },
  update: updateSpouse,
  fields: {
    ...identityFields({
      name: { de: "Wie heißt Ihre Partnerin oder Ihr Partner?", en: "What is your spouse's full name?" },
      birthDate: { de: "Wann ist sie oder er geboren?", en: "When was your spouse born?" },
      occupation: { de: "Welchen Beruf übt sie oder er aus?", en: "What is your spouse's occupation?" },
      religion: {
        de: "Gehört sie oder er einer Gemeinschaft an, die Kirchensteuer erhebt?",
        en: "Does your spouse belong to a community that levies church tax?",
      },
    }),
    sameAddress: field.yesNo({
      label: { de: "Gleiche Anschrift", en: "Same address" },
      question: { de: "Wohnen Sie unter derselben Anschrift?", en: "Do you live at the same address?" },
      help: {
        de: "Der Wohnsitz der Familie bestimmt das Finanzamt.",
        en: "The family's home decides which tax office is responsible.",
      },
    }),
    taxId: taxId({
      // It is issued on registering a home in Germany.
      unless: { "spouseHome.country": (country: string) => country !== "DE" },
      label: { de: "Steuer-Identifikationsnummer", en: "Tax ID" },
      question: {
        de: "Wie lautet ihre oder seine Steuer-Identifikationsnummer?",
        en: "What is your spouse's personal tax ID (IdNr.)?",
      },
      help: {
        de: "Damit verbindet das Finanzamt Ihre beiden Akten. Wer im Ausland wohnt, braucht keine.",
        en: "The tax office uses it to link your two files. Someone who lives abroad needs none.",
      },
      forModel: "IdNr. Not if abroad",
    }),
  },
});

export const spouseHome = section({
  title: { de: "Anschrift des Partners", en: "Your spouse's address" },
  when: { "spouse.sameAddress": false },
  update: updateSpouse,
  fields: field.address({
    label: { de: "Wohnanschrift", en: "Address" },
    question: { de: "Wo wohnt sie oder er?", en: "Where does your spouse live?" },
    help: {
      de: "Ein Wohnsitz im Ausland kann die gemeinsame Veranlagung ausschließen.",
      en: "A home abroad can rule out a joint assessment.",
    },
  }),
});
