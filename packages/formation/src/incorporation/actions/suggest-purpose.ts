import { verbatim } from "@prokura/core";
import { defineWordingAid } from "../../define-wording-aid";
import { suggestPurpose } from "../../law/purpose";
import { incorporationFlow } from "../flow";

export const suggestCompanyPurpose = defineWordingAid({
  wording: {
    id: "incorporation.suggest_purpose",
    label: { de: "Gegenstand formulieren", en: "Suggest a purpose" },
    summary: {
      de: "Aus einer Beschreibung des Geschäfts einen Gegenstand für das Register formulieren und auf Erlaubnispflichten hinweisen",
      en: "Turn a description of the business into register wording, and flag activities that need a licence",
    },
  },
  flow: incorporationFlow,
  subject: { de: "Gegenstand", en: "Purpose" },
  saved: ({ company }) => company.purpose,
  suggest: suggestPurpose,
  title: { de: "Vorschläge für den Gegenstand", en: "Wordings for the purpose" },
  button: (wording) => ({ label: verbatim(wording), command: { answers: { "company.purpose": wording } } }),
});
