import { listOf } from "@prokura/core";
import { unprintableIn } from "@prokura/services/pdf";
import { type Gap, gap, type Letterhead } from "../paper";

const mostNamed = 3;

function wordsIn(part: unknown): string {
  return typeof part === "string"
    ? part
    : Object.values(part ?? {})
        .map(wordsIn)
        .join(" ");
}

/** A screen shows any script, so its preview does not give away what the PDF's font lacks. */
export async function fontWarnings({ recipient, footer, ...rest }: Letterhead): Promise<Gap[]> {
  const parts = [
    ["client.name", recipient],
    ["company.name", footer],
    ["terms.lines", rest],
  ] as const;
  // One at a time, since the sender's name also stands among the rest.
  for (const [place, part] of parts) {
    const lacking = (await unprintableIn(wordsIn(part))).slice(0, mostNamed);
    if (lacking.length === 0) continue;
    const { de, en } = listOf(
      lacking.map(({ character, printed }) => ({
        de: `„${character}“ als ${printed}`,
        en: `“${character}” as ${printed}`,
      })),
    );
    return [
      gap(
        "unprintable",
        place,
        `Der Schrift des PDFs fehlen Zeichen: Es druckt ${de}. Ersetzen Sie sie, etwa durch lateinische Buchstaben.`,
        `The PDF's font lacks some characters: it prints ${en}. Replace them, such as with Latin letters.`,
      ),
    ];
  }
  return [];
}
