import { refuse } from "@prokura/core";

/** The authority's area, perhaps the office within it, and two check digits by ISO 7064 MOD 97-10. */
export function readLeitwegId(typed: string): string {
  const id = typed
    .replace(/\s|^0204:/g, "")
    .replace(/\p{Pd}/gu, "-")
    .toUpperCase();
  if (!/^\d{2,12}(-[A-Z\d]{1,30})?-\d{2}$/.test(id)) {
    refuse("notALeitwegId", {
      de: "Eine Leitweg-ID sieht so aus: 04011000-1234512345-06. Sie steht im Auftrag der Behörde.",
      en: "A Leitweg-ID looks like this: 04011000-1234512345-06. It is in the authority's order.",
    });
  }
  const digits = [...id.replaceAll("-", "")].map((character) => Number.parseInt(character, 36)).join("");
  if (BigInt(digits) % 97n !== 1n) {
    refuse("notALeitwegId", {
      de: "Die Prüfziffern der Leitweg-ID passen nicht. Vergleichen Sie sie Zeichen für Zeichen.",
      en: "The Leitweg-ID's check digits do not fit. Compare it character by character.",
    });
  }
  return id;
}
