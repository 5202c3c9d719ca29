import { defineReopening } from "@prokura/core";
import { incorporationDesk } from "../incorporation/desk";
import { incorporationFlow } from "../incorporation/flow";
import { notaryRequest } from "../incorporation/submission";

export const reopenIncorporation = defineReopening({
  id: "incorporation.reopen",
  label: { de: "Gründung zur Änderung öffnen", en: "Reopen the incorporation" },
  summary: {
    de: "Darum bitten, die abgeschlossenen Angaben vor der Beurkundung noch einmal zu ändern",
    en: "Ask to change the submitted answers, before the deed is signed",
  },
  roles: ["owner", "member"],
  flow: incorporationFlow,
  kind: notaryRequest.kind,
  desk: incorporationDesk,
  consequence: {
    de: "Die Angaben lassen sich wieder ändern und müssen danach neu abgeschlossen werden. Was das Notariat schon hat, bleibt dort, und ein neuer Entwurf kann Gebühren kosten.",
    en: "The answers can be changed again, and must then be submitted anew. What the notary already has stays with them, and a new draft may cost fees.",
  },
});
