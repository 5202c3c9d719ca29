import { field, section, verbatim } from "@prokura/core";
import { suffixes } from "../../law/name-suffix";
import { steuernummer } from "../../registrations/identifiers";
import { taxOfficeFields } from "../../registrations/offices";
import { furtherEstablishments } from "../../registrations/tax";
import { updateCompany } from "./edits";

export const company = section({
  title: { de: "Gesellschaft", en: "Company" },
  update: updateCompany,
  fields: {
    legalForm: field.choice({
      label: { de: "Rechtsform", en: "Legal form" },
      question: { de: "Ist die Gesellschaft eine GmbH oder eine UG?", en: "Is the company a GmbH or a UG?" },
      help: {
        de: "Beide werden gleich besteuert, haben aber eigene Regeln für das Kapital.",
        en: "Both are taxed alike, but each has its own rules on capital.",
      },
      options: {
        gmbh: { label: verbatim(suffixes.gmbh) },
        ug: { label: { de: suffixes.ug, en: "UG" }, cues: ["unternehmergesellschaft"] },
      },
    }),
    name: field.text({
      label: { de: "Firmenname", en: "Name" },
      question: { de: "Wie heißt die Gesellschaft?", en: "What is the company called?" },
      help: {
        de: "Wie in der Urkunde, denn das Finanzamt gleicht beides ab. Den Zusatz der Rechtsform ergänzen wir.",
        en: "As in the deed, because the tax office compares the two. We add the legal form at the end.",
      },
      cues: ["firma", "company name"],
    }),
    seat: field.text({
      label: { de: "Sitz", en: "Seat" },
      question: {
        de: "In welchem Ort hat die Gesellschaft ihren Sitz?",
        en: "In which town is the company's seat?",
      },
      help: {
        de: "Der Ort aus dem Gesellschaftsvertrag. Ein Sitz in Deutschland macht die Gesellschaft hier steuerpflichtig.",
        en: "The town named in the articles. A seat in Germany makes the company taxable here.",
      },
      cues: ["firmensitz"],
      maxLength: 100,
    }),
    ...field.germanAddress({
      label: { de: "Geschäftsanschrift", en: "Business address" },
      question: { de: "Wie lautet die Geschäftsanschrift?", en: "What is the business address?" },
      help: {
        de: "Dorthin schickt das Finanzamt die Steuernummer. Der Firmenname muss am Briefkasten stehen.",
        en: "The tax office sends the Steuernummer there. The company's name has to be on the letterbox.",
      },
      cues: ["geschäftsadresse", "firmenadresse", "company address"],
    }),
    managedElsewhere: field.yesNo({
      label: { de: "Geschäftsleitung an einem anderen Ort", en: "Managed elsewhere" },
      question: {
        de: "Wird die Gesellschaft von einer anderen Anschrift aus geleitet?",
        en: "Is the company managed from a different address?",
      },
      help: {
        de: "Wo die Geschäftsführung täglich entscheidet, etwa zu Hause. Dieser Ort bestimmt das Finanzamt, nicht der Sitz (§ 20 AO).",
        en: "Where the directors take the daily decisions, at home for instance. That place decides the tax office, and the seat does not (§ 20 AO).",
      },
    }),
    activity: field.text({
      label: { de: "Tätigkeit", en: "Activity" },
      question: { de: "Was tut die Gesellschaft?", en: "What does the company do?" },
      help: {
        de: "Kurz, genau und auf Deutsch. Das Finanzamt ordnet Sie danach einer Branche zu.",
        en: "Short, specific and in German. The tax office uses it to assign you to a sector.",
      },
      forModel: "In German, up to 200 characters",
      cues: ["gegenstand", "purpose"],
      // A purpose from the articles can be far longer than ELSTER takes, and is carried over to be shortened.
      maxLength: 2000,
    }),
    furtherEstablishments,
    phone: field.phone({
      optional: true,
      label: { de: "Telefon", en: "Phone" },
      help: {
        de: "Eine Rückfrage am Telefon spart oft Wochen.",
        en: "A question settled by phone often saves weeks.",
      },
      autocomplete: "tel",
      cues: ["telefonnummer", "phone number"],
    }),
    email: field.email({
      optional: true,
      label: { de: "E-Mail-Adresse", en: "Email" },
      help: { de: "Für Rückfragen des Finanzamts.", en: "For the tax office's questions." },
      cues: ["e-mail"],
    }),
    website: field.text({
      optional: true,
      label: { de: "Website", en: "Website" },
      help: {
        de: "Sie zeigt dem Finanzamt, dass es das Geschäft gibt.",
        en: "It shows the tax office that the business exists.",
      },
      cues: ["webseite", "homepage"],
    }),
  },
});

export const management = section({
  title: { de: "Ort der Geschäftsleitung", en: "Place of management" },
  when: { "company.managedElsewhere": true },
  update: updateCompany,
  fields: field.address({
    label: { de: "Anschrift der Geschäftsleitung", en: "Address" },
    question: { de: "Von wo aus wird die Gesellschaft geleitet?", en: "From where is the company managed?" },
    help: { de: "Sie bestimmt das zuständige Finanzamt.", en: "It decides which tax office is responsible." },
    cues: ["geschäftsleitung", "management"],
  }),
});

export const office = section({
  title: { de: "Finanzamt", en: "Tax office" },
  intro: {
    de: "Zuständig ist das Finanzamt am Ort der Geschäftsleitung.",
    en: "The tax office at the place of management is responsible.",
  },
  update: updateCompany,
  fields: {
    ...taxOfficeFields,
    taxNumber: steuernummer({
      optional: true,
      label: { de: "Steuernummer der Gesellschaft", en: "Steuernummer" },
      help: {
        de: "Nur falls das Finanzamt schon eine mitgeteilt hat. Sonst beantragen Sie sie mit diesem Fragebogen.",
        en: "Only if the tax office has already given one. Otherwise this questionnaire applies for it.",
      },
      forModel: "If already issued",
    }),
  },
});
