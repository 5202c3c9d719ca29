import { field, section } from "@prokura/core";
import { furtherEstablishments } from "../../registrations/tax";
import { updateActivity } from "./edits";

export const business = section({
  title: { de: "Unternehmen", en: "Business" },
  update: updateActivity,
  fields: {
    tradeName: field.text({
      optional: true,
      label: { de: "Bezeichnung des Unternehmens", en: "Trade name" },
      help: {
        de: "Nur wenn Sie nicht allein unter Ihrem Namen auftreten. Das Finanzamt ordnet Ihnen damit Rechnungen zu.",
        en: "Only if you use more than your own name. It lets the tax office match invoices to you.",
      },
      cues: ["geschäftsbezeichnung", "firmenname", "business name"],
    }),
    atHome: field.yesNo({
      label: { de: "Anschrift wie die Wohnanschrift", en: "At home" },
      question: {
        de: "Ist Ihre Wohnanschrift auch die Anschrift des Unternehmens?",
        en: "Is your home address also the address of the business?",
      },
      help: {
        de: "Ja auch dann, wenn Sie ohne eigene Räume bei Kunden arbeiten. Räume anderswo können ein zweites Finanzamt betreffen.",
        en: "Yes also if you work at clients' with no premises of your own. Premises elsewhere can involve a second tax office.",
      },
    }),
    furtherEstablishments,
    origin: field.choice({
      label: { de: "Gründungsform", en: "Origin" },
      question: {
        de: "Gründen Sie neu, oder gab es das Unternehmen schon?",
        en: "Is the business new, or did it exist before?",
      },
      help: {
        de: "Bei einem bestehenden Unternehmen knüpft das Finanzamt an dessen Akte an.",
        en: "For a business that existed before, the tax office picks up its file.",
      },
      options: {
        new: { label: { de: "Neugründung", en: "New" }, cues: ["neu"] },
        moved: {
          label: { de: "Verlegung", en: "Moved" },
          help: { de: "Ihr Unternehmen zieht hierher um.", en: "Your business is moving here." },
          cues: ["verlegt", "umzug"],
        },
        takenOver: {
          label: { de: "Übernahme", en: "Taken over" },
          help: {
            de: "Gekauft, gepachtet, geerbt oder geschenkt.",
            en: "Bought, leased, inherited or given to you.",
          },
          cues: ["übernommen", "gekauft", "takeover", "bought"],
        },
        converted: {
          label: { de: "Umwandlung", en: "Converted" },
          help: {
            de: "Es hatte eine andere Rechtsform, etwa GbR.",
            en: "It had another legal form, such as a GbR.",
          },
          cues: ["umgewandelt", "conversion"],
        },
      },
    }),
    cases: field.choices({
      label: { de: "Weitere Umstände", en: "Cases" },
      question: { de: "Trifft etwas davon zu?", en: "Does any of these apply?" },
      help: {
        de: "Zu jedem fragt das Finanzamt nach. Bei einer ersten Gründung trifft meist nichts zu.",
        en: "The tax office asks about each. For a first business, usually none applies.",
      },
      options: {
        earlierBusiness: {
          label: {
            de: "Schon einmal selbständig oder beteiligt",
            en: "Business or stake in the last 5 years",
          },
          help: {
            de: "In den letzten fünf Jahren: ein eigener Betrieb, ein Anteil an einer Personengesellschaft oder mindestens 1 % an einer Kapitalgesellschaft.",
            en: "A business of your own, a share in a partnership, or at least 1% of a company.",
          },
        },
        managedElsewhere: {
          label: { de: "Geschäftsleitung an einem anderen Ort", en: "Managed elsewhere" },
          help: {
            de: "Sie leiten das Unternehmen nicht von seiner Anschrift aus.",
            en: "You do not run the business from its address.",
          },
        },
        commercialRegister: {
          label: { de: "Eintrag im Handelsregister", en: "Commercial register" },
          help: {
            de: "Als Kauffrau oder Kaufmann (e. K.) eingetragen, angemeldet oder geplant. Nicht die Gewerbeanmeldung.",
            en: "Entered as a merchant (e. K.), applied for or planned. This is not the trade registration.",
          },
          cues: ["handelsregister"],
        },
        group: {
          label: { de: "Teil eines Konzerns", en: "Group" },
          help: {
            de: "Das Unternehmen steht mit anderen unter einheitlicher Leitung.",
            en: "The business is under common control with others.",
          },
          cues: ["konzern"],
        },
      },
    }),
  },
});

export const premises = section({
  title: { de: "Anschrift des Unternehmens", en: "Business address" },
  when: { "business.atHome": false },
  update: updateActivity,
  fields: field.germanAddress({
    label: { de: "Geschäftsanschrift", en: "Address" },
    question: {
      de: "Wie lautet die Anschrift des Unternehmens?",
      en: "What is the address of the business?",
    },
    help: {
      de: "Büro, Praxis, Laden oder Werkstatt. Das Finanzamt dort kann für den Betrieb zuständig sein.",
      en: "Your office, practice, shop or workshop. The tax office there may be responsible for the business.",
    },
    cues: ["geschäftsadresse", "business address"],
  }),
});

export const management = section({
  title: { de: "Ort der Geschäftsleitung", en: "Place of management" },
  when: { "business.cases": "managedElsewhere" },
  update: updateActivity,
  fields: field.address({
    label: { de: "Anschrift der Geschäftsleitung", en: "Address" },
    question: { de: "Von wo aus leiten Sie das Unternehmen?", en: "From where do you run the business?" },
    help: {
      de: "Wo die täglichen Entscheidungen fallen, ist das Finanzamt für den Betrieb zuständig.",
      en: "The tax office where the daily decisions are made is responsible for the business.",
    },
  }),
});
