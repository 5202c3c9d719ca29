import { type Day, type DocumentType, dayOf, formatDay } from "@prokura/core";
import { type PdfBlock, renderPdf } from "@prokura/services/pdf";

export interface DocumentDeclaration<Answers> extends Omit<DocumentType<Answers>, "render"> {
  /** The title on the first page. */
  heading: string;
  blocks(answers: Answers, today: Day): PdfBlock[];
}

export type FlowDocument<Answers> = DocumentDeclaration<Answers> & DocumentType<Answers>;

/** Always in German, the language of notary, court and office. Every page says which answers it shows. */
export function documentsAbout<Answers>(
  nameIn: (answers: Answers) => string | undefined,
): (declaration: DocumentDeclaration<Answers>) => FlowDocument<Answers> {
  return (declaration) => ({
    ...declaration,
    render(answers, { at, fingerprint }) {
      const today = dayOf(at);
      return renderPdf({
        title: declaration.heading,
        subtitle: nameIn(answers),
        language: "de",
        footer: [
          `${declaration.title.de} · Stand ${formatDay(today)} · Fassung ${fingerprint.slice(0, 8)}`,
          "Zeigt die Angaben der Gründer zu diesem Stand, ohne spätere Änderungen. Erstellt mit Prokura.",
        ].join("\n"),
        createdAt: at,
        blocks: declaration.blocks(answers, today),
      });
    },
  });
}
