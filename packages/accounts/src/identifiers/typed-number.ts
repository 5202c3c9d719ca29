import { typedText } from "@prokura/core";

export interface TypedNumber {
  /** Letters in capitals and digits, without label and separators. */
  compact: string;
  /** How long its parts were, as in `3-3-5`. */
  grouping: string;
}

const label =
  /^\D{0,60}(?:nummer|number|nr|no\.|id|iban|bic|swift|code|tin|vat)(?!\p{L})[\s.:#=)]*(?:(?:ist|is|lautet)\b[\s:]*)?(?=\S)/iu;

/** Takes a number as people type and paste it. */
export function typedNumber(given: unknown): TypedNumber {
  const parts = typedText(given)
    .normalize("NFKC")
    .replace(/^\p{L}[^:]{0,80}:(?=.)|^IBAN(?=[A-Z]{2}\d)/iu, "")
    .replace(label, "")
    .toUpperCase()
    .split(/[\p{P}\p{Z}\p{Cf}|−]+/u)
    .filter(Boolean);
  return { compact: parts.join(""), grouping: parts.map((part) => part.length).join("-") };
}

/** Finds so many digits in a sentence, however they are grouped, unless they are part of something longer. */
export function digitsIn(sentence: string, fewest: number, most = fewest): string | undefined {
  const runs = sentence.match(/(?<![\p{L}\d+])(?<!\b(?:DE|de) )\+?\d+(?:(?: ?[/–-] ?|[ .])\d+)*/gu) ?? [];
  return runs.find((run) => {
    const { length } = run.replace(/\D/g, "");
    return !run.startsWith("+") && length >= fewest && length <= most;
  });
}
