import { type DocumentType, dayOf, type FilingPart, formatDay } from "@prokura/core";
import { type PdfBlock, renderPdf } from "@prokura/services/pdf";
import { heading, note, paragraph, type Row, rows } from "../incorporation/documents/layout";
import { destinations } from "./destinations";
import type { Registration } from "./registration";

/** The sheet on paper. Its title and every page say that it is not the filing. */
export function sheetDocument<Answers>(registration: Registration<Answers>): DocumentType<Answers> {
  const { notTheFiling } = destinations[registration.goesTo];
  return {
    kind: `${registration.flow.declaration.id}-sheet`,
    title: { de: "Ausfüllhilfe", en: "Sheet to copy from" },
    fileName: "Ausfuellhilfe",
    applies: () => true,
    render(answers, { at, fingerprint }) {
      const enclosures = registration.enclosures(answers).map(({ de }) => paragraph(de));
      return renderPdf({
        title: `Ausfüllhilfe: ${registration.title.de}`,
        subtitle: registration.name(answers),
        language: "de",
        footer: `Stand ${formatDay(dayOf(at))} · Fassung ${fingerprint.slice(0, 8)} · Erstellt mit Prokura\n${notTheFiling}`,
        createdAt: at,
        blocks: [
          note(notTheFiling),
          ...registration.sheet(answers).flatMap(blocksOf),
          ...(enclosures.length > 0 ? [heading("Beizufügen"), ...enclosures] : []),
        ],
      });
    },
  };
}

function blocksOf(part: FilingPart): PdfBlock[] {
  const lines = part.rows.map(({ label, value, original, hint }): Row => {
    const remarks = [original && `Ihre Schreibweise: ${original}`, hint?.de].filter(Boolean);
    return [label, [value, ...remarks.map((remark) => `(${remark})`)].join("\n")];
  });
  return [heading(part.heading), rows(...lines)];
}
