import { defineRoom } from "@prokura/core";
import { suitsIncorporation } from "../registrations/audiences";
import { checkCompanyName } from "./actions/check-name";
import { costsPanel, estimateCosts } from "./actions/estimate-costs";
import { documentsPanel, generateDocuments } from "./actions/generate-documents";
import { findNotaries, notariesPanel } from "./actions/match-notaries";
import { suggestCompanyPurpose } from "./actions/suggest-purpose";
import { capTablePanel } from "./cap-table";
import { incorporationFlow } from "./flow";
import { cofounderInvitation } from "./invitation";
import { notaryRequest } from "./submission";

export const incorporation = defineRoom({
  id: "incorporation",
  title: { de: "Gründung", en: "Incorporation" },
  summary: {
    de: "Eine UG oder GmbH gründen, bis zum Paket für den Notar",
    en: "Found a UG or GmbH, up to the package for the notary",
  },
  roles: ["owner", "member"],
  suits: suitsIncorporation,
  flow: incorporationFlow,
  actions: [checkCompanyName, suggestCompanyPurpose, estimateCosts, findNotaries, generateDocuments],
  submissions: [notaryRequest, cofounderInvitation],
  panels: [capTablePanel, notariesPanel, costsPanel, documentsPanel],
  examples: new URL("./examples.txt", import.meta.url),
  prompt: [
    "You help found a UG (capital 1 to 24,999 euros, all paid in cash) or a GmbH (from 25,000, at least 12,500 paid in).",
    "The company does not exist until it is registered. This room ends with a request to the notary.",
  ].join("\n"),
  starters: [
    { de: "Ich möchte eine UG gründen", en: "I want to found a UG" },
    {
      de: "Ich möchte eine GmbH mit 25.000 € Stammkapital gründen",
      en: "I want a GmbH with a capital of 25.000 €",
    },
    {
      de: "Ich möchte gründen und bin bei der Rechtsform unsicher",
      en: "I want to start a company and am unsure which kind",
    },
  ],
});
