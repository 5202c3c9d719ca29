import { defineRoom } from "@prokura/core";
import { suitsTrade } from "../registrations/audiences";
import { findOfficeAction, officesPanel } from "../registrations/offices";
import { startPanel } from "../registrations/start-panel";
import { documentPanel, generateDocument } from "./actions/generate-document";
import { suggestTradeActivity } from "./actions/suggest-activity";
import { tradeFlow } from "./flow";
import { tradeRegistration } from "./registration";
import type { Trade } from "./sections";

const findOffice = findOfficeAction(
  {
    id: "trade.find_office",
    label: { de: "Gewerbeamt suchen", en: "Find the trade office" },
    summary: { de: "Das zuständige Gewerbeamt suchen", en: "Look up the responsible trade office" },
  },
  "tradeOffice",
  "office",
);

export const trade = defineRoom({
  id: "trade",
  title: tradeFlow.declaration.title,
  summary: {
    de: "Ein Gewerbe bei der Gemeinde anmelden (GewA 1)",
    en: "Register a trade with the municipality (Gewerbeanmeldung)",
  },
  roles: ["owner", "member"],
  suits: suitsTrade,
  flow: tradeFlow,
  actions: [suggestTradeActivity, generateDocument, findOffice],
  submissions: [tradeRegistration],
  panels: [
    startPanel("tradeOffice", "basics"),
    officesPanel<Trade>("tradeOffice", "office", ({ premises }) => premises),
    documentPanel,
  ],
  examples: new URL("./examples.txt", import.meta.url),
  prompt:
    "You fill in the Gewerbeanmeldung (GewA 1) of a sole trader, UG or GmbH. It is due when the business starts. Never decide whether a licence is needed.",
  starters: [{ de: "Ich möchte ein Gewerbe anmelden", en: "I want to register a trade" }],
});
