import { defineDrafts } from "../../documents/define-drafts";
import { gewA1Sheet } from "../document";
import { tradeFlow } from "../flow";

export const { action: generateDocument, panel: documentPanel } = defineDrafts({
  wording: {
    id: "trade.generate_document",
    label: { de: "Blatt zur Gewerbeanmeldung erstellen", en: "Create the trade registration sheet" },
    summary: {
      de: "Die Angaben nach dem Formular GewA 1 mit Beiblättern als PDF erzeugen",
      en: "Generate the filled-in GewA 1 sheet with supplementary sheets as a PDF",
    },
    instructions: "Needs every section but the office complete. Not the official form. Submit makes its own.",
  },
  flow: tradeFlow,
  types: [gewA1Sheet],
  without: "office",
  incomplete: {
    de: "Für das Blatt müssen alle Abschnitte außer „Gewerbeamt“ vollständig sein.",
    en: "The sheet needs every section but “Trade office” to be complete.",
  },
});
