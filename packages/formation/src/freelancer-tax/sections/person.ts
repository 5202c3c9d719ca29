import { field, section } from "@prokura/core";
import { taxId } from "../../registrations/identifiers";
import { updatePerson } from "./edits";
import { identityFields } from "./identity";

export const person = section({
  title: { de: "Ihre Person", en: "About you" },
  update: updatePerson,
  fields: {
    ...identityFields({
      name: { de: "Wie lautet Ihr voller Name?", en: "What is your full name?" },
      birthDate: { de: "Wann sind Sie geboren?", en: "When were you born?" },
      occupation: { de: "Welchen Beruf üben Sie aus?", en: "What is your occupation?" },
      religion: {
        de: "Gehören Sie einer Gemeinschaft an, die Kirchensteuer erhebt?",
        en: "Do you belong to a community that levies church tax?",
      },
    }),
    taxId: taxId({
      label: { de: "Steuer-Identifikationsnummer", en: "Tax ID" },
      question: {
        de: "Wie lautet Ihre Steuer-Identifikationsnummer?",
        en: "What is your personal tax ID (IdNr.)?",
      },
      help: {
        de: "Elf Ziffern, an denen das Finanzamt Sie erkennt. Sie steht auf Lohnabrechnung und Steuerbescheid.",
        en: "Eleven digits by which the tax office knows you. It is on your payslip and your tax assessment.",
      },
      forModel: "IdNr",
    }),
    maritalStatus: field.choice({
      label: { de: "Familienstand", en: "Marital status" },
      question: { de: "Wie ist Ihr Familienstand?", en: "What is your marital status?" },
      help: {
        de: "Verheiratete werden meist zusammen veranlagt, was die Vorauszahlungen ändert.",
        en: "Married couples are usually assessed together, which changes the advance payments.",
      },
      options: {
        single: { label: { de: "Ledig", en: "Single" }, cues: ["unverheiratet", "unmarried"] },
        married: {
          label: { de: "Verheiratet", en: "Married" },
          help: {
            de: "Oder in eingetragener Lebenspartnerschaft.",
            en: "Or in a registered civil partnership.",
          },
          cues: ["verpartnert", "lebenspartnerschaft", "civil partnership"],
        },
        separated: {
          label: { de: "Dauernd getrennt lebend", en: "Separated" },
          help: {
            de: "Noch verheiratet, aber auf Dauer getrennt. Zwei Wohnungen allein sind keine Trennung.",
            en: "Still married, but apart for good. Two homes alone are no separation.",
          },
          cues: ["getrennt"],
        },
        divorced: { label: { de: "Geschieden", en: "Divorced" } },
        widowed: { label: { de: "Verwitwet", en: "Widowed" } },
      },
    }),
    maritalStatusSince: field.pastDate({
      when: { maritalStatus: ["married", "separated", "divorced", "widowed"] },
      about: "maritalStatus",
      label: { de: "Familienstand seit", en: "Marital status since" },
      question: { de: "Seit wann gilt dieser Familienstand?", en: "Since when has that been your status?" },
      help: {
        de: "Der Tag bestimmt, für welche Jahre eine gemeinsame Veranlagung möglich ist.",
        en: "The day decides for which years a joint assessment is possible.",
      },
    }),
    ...field.address({
      label: { de: "Wohnanschrift", en: "Home address" },
      question: { de: "Wo wohnen Sie?", en: "What is your home address?" },
      help: {
        de: "Ihr Wohnsitz bestimmt, welches Finanzamt zuständig ist.",
        en: "Where you live decides which tax office is responsible.",
      },
      cues: ["wohnadresse", "privatadresse"],
    }),
    movedRecently: field.yesNo({
      label: { de: "In den letzten zwölf Monaten zugezogen", en: "Moved recently" },
      question: {
        de: "Sind Sie in den letzten zwölf Monaten umgezogen?",
        en: "Have you moved home in the last twelve months?",
      },
      help: {
        de: "Dann holt das Finanzamt Ihre Akte vom früheren Wohnort.",
        en: "If so, the tax office fetches your file from where you lived before.",
      },
      forModel: "In the last 12 months",
      cues: ["umgezogen", "zugezogen", "moved"],
    }),
    phone: field.phone({
      optional: true,
      label: { de: "Telefon", en: "Phone" },
      help: {
        de: "Mit Vorwahl. Eine Rückfrage am Telefon spart oft einen Brief.",
        en: "With the area code. A question by phone often saves a letter.",
      },
      autocomplete: "tel",
    }),
    email: field.email({
      optional: true,
      label: { de: "E-Mail", en: "Email" },
      help: { de: "Für Rückfragen des Finanzamts.", en: "For the tax office's questions." },
      autocomplete: "email",
    }),
    website: field.text({
      optional: true,
      label: { de: "Website", en: "Website" },
      help: {
        de: "Sie zeigt dem Finanzamt, was Sie anbieten.",
        en: "It shows the tax office what you offer.",
      },
    }),
  },
});
