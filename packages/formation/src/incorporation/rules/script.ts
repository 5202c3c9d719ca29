import type { Note } from "@prokura/core";

const otherScript = /(?![\p{Script=Latin}\p{Script=Common}])\p{L}/u;

/** Deeds and registers are kept in Latin letters, with any accents. */
export function* scriptRule(answers: Record<string, object>): Generator<Note> {
  for (const [key, section] of Object.entries(answers)) {
    for (const entry of [section].flat()) {
      for (const [name, value] of Object.entries(entry)) {
        const [letter] = (typeof value === "string" && otherScript.exec(value)) || [];
        if (!letter) continue;
        yield {
          code: "needsLatinLetters",
          level: "blocks",
          at: [key, "id" in entry && entry.id, name].filter(Boolean).join("."),
          message: {
            de: `„${letter}“ kann so nicht in die Unterlagen. Schreiben Sie die Angabe in lateinischen Buchstaben, Namen wie im Reisepass.`,
            en: `“${letter}” cannot go into the papers as it is. Write this in Latin letters, and a name as the passport has it.`,
          },
        };
      }
    }
  }
}
