import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";

export type Weight = "Regular" | "Semibold";

const parsed: Partial<Record<Weight, Font>> = {};

/** Parsing a font costs more than setting a page, so documents share it. */
export function font(weight: Weight): Font {
  parsed[weight] ??= open(weight);
  return parsed[weight];
}

function open(weight: Weight): Font {
  const path = createRequire(import.meta.url).resolve(
    /* turbopackIgnore: true */ `source-sans/TTF/SourceSans3-${weight}.ttf`,
  );
  const opened = create(readFileSync(path)) as Font;
  // fontkit remembers for each glyph the character it was first asked for, or none if it first met the glyph
  // as part of an accented one. Asking up front keeps one document from spoiling the text of the next.
  // The Greek mu goes first because it shares its glyph with the micro sign.
  for (const codePoint of [0x3bc, ...opened.characterSet]) opened.glyphForCodePoint(codePoint);
  return opened;
}

/** A character that the font lacks becomes its code point, such as `[U+674E]`, so that it cannot go unnoticed. */
export function printable(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("\t", " ")
    .replace(/[\u00ad\u200b\ufeff]/g, "") // Hints for line breaking, invisible by nature.
    .replace(/[^\n -~]/gu, (character) => {
      const codePoint = character.codePointAt(0) ?? 0;
      if (codePoint > 0x9f && font("Regular").hasGlyphForCodePoint(codePoint)) return character;
      return `[U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}]`;
    });
}
