import { field, list, section, verbatim } from "@prokura/core";
import { steuernummer } from "../../registrations/identifiers";
import { updateVat } from "./edits";

export const vatStatus = section({
  title: { de: "Ausgangslage zur Umsatzsteuer", en: "Where you stand on VAT" },
  update: updateVat,
  fields: {
    cases: field.choices({
      label: { de: "Ausgangslage", en: "Cases" },
      question: { de: "Trifft zur Umsatzsteuer etwas davon zu?", en: "For VAT, does any of these apply?" },
      help: {
        de: "Für die Umsatzsteuer sind alle Ihre Tätigkeiten ein einziges Unternehmen.",
        en: "For VAT, all that you do counts as a single business.",
      },
      options: {
        alreadyRegistered: {
          label: { de: "Schon umsatzsteuerlich geführt", en: "Already registered" },
          help: {
            de: "Etwa mit einer anderen Tätigkeit, einer Ferienwohnung oder einer Solaranlage.",
            en: "For VAT, such as with another business, a holiday flat or solar panels.",
          },
        },
        taxGroup: {
          label: { de: "Organschaft", en: "Tax group" },
          help: {
            de: "Eine Gesellschaft ist finanziell, wirtschaftlich und organisatorisch in Ihr Unternehmen eingegliedert (§ 2 Abs. 2 Nr. 2 UStG).",
            en: "A company is integrated into your business financially, economically and in its organisation (§ 2 (2) no. 2 UStG).",
          },
        },
        influencer: {
          label: { de: "Einnahmen über soziale Medien", en: "Influencer" },
          help: {
            de: "Geld oder Waren für Beiträge, Streams, Werbung oder Affiliate-Links.",
            en: "Money or goods for posts, streams, advertising or affiliate links.",
          },
          cues: ["influencerin", "social media"],
        },
      },
    }),
    taxNumber: steuernummer({
      when: { cases: "alreadyRegistered" },
      placedBy: [],
      label: { de: "Steuernummer für die Umsatzsteuer", en: "Tax number" },
      question: {
        de: "Unter welcher Steuernummer werden Sie umsatzsteuerlich geführt?",
        en: "Under which tax number are you registered for VAT?",
      },
      help: {
        de: "Die neuen Umsätze gehören in dieselbe Erklärung.",
        en: "The new turnover belongs in the same return.",
      },
    }),
  },
});

export const socialMedia = list({
  title: { de: "Konten in sozialen Medien", en: "Social media accounts" },
  when: { "vatStatus.cases": "influencer" },
  noun: { de: "Konto", en: "Account" },
  addLabel: { de: "Konto hinzufügen", en: "Add an account" },
  maxItems: 20,
  name: ({ platform }) => (platform ? verbatim(platform) : undefined),
  edit: { set: updateVat },
  fields: {
    platform: field.text({
      label: { de: "Plattform", en: "Platform" },
      question: { de: "Auf welcher Plattform erzielen Sie Einnahmen?", en: "On which platform do you earn?" },
      help: {
        de: "Für Zahlungen einer Plattform im Ausland gelten eigene Umsatzsteuerregeln.",
        en: "Payments from a platform abroad have VAT rules of their own.",
      },
    }),
    account: field.text({
      label: { de: "Name des Kontos", en: "Account" },
      question: {
        de: "Unter welchem Namen treten Sie dort auf?",
        en: "Under which name do you appear there?",
      },
      help: {
        de: "Das Finanzamt ordnet Ihnen damit den Kanal zu.",
        en: "The tax office uses it to match the channel to you.",
      },
    }),
  },
});
