import { defineDrafts } from "../../documents/define-drafts";
import { documentTypes } from "../documents";
import { incorporationFlow } from "../flow";

export const { action: generateDocuments, panel: documentsPanel } = defineDrafts({
  wording: {
    id: "incorporation.generate_documents",
    label: { de: "Dokumente erstellen", en: "Create the documents" },
    summary: {
      de: "Entwürfe als PDF erstellen: Datenblatt für den Notar, Arbeitsblatt zum Musterprotokoll und Gesellschafterliste",
      en: "Make draft PDFs: the data sheet for the notary, the Musterprotokoll worksheet and the shareholder list",
    },
    instructions:
      "Needs every section but the notary complete. They go stale with any edit. Submit makes its own.",
  },
  flow: incorporationFlow,
  types: documentTypes,
  without: "notary",
  incomplete: {
    de: "Für die Dokumente müssen alle Abschnitte außer „Notar“ vollständig sein.",
    en: "The documents need every section but “Notary” to be complete.",
  },
});
