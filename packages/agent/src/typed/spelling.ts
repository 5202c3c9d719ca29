import { type Sheet, verbatim } from "@prokura/core";
import { phrases } from "../guided/phrases";
import { inPlaceNames } from "./addresses";
import { takesAnyText } from "./answer";
import type { Intent } from "./intent";

/** "tee.example.com", "de89 3704 …" */
const addressOrNumber = /^\S+\.\p{L}{2,}(\/\S*)?$|^[a-z]{2} ?\d{2}/u;

function capitalised(value: string): string {
  return value.replace(/(?<![^\s(-])\p{Ll}[\p{L}/]*/gu, (word, at) =>
    word === "c/o" || (at > 0 && (word.length === 1 || inPlaceNames.has(word)))
      ? word
      : word.charAt(0).toUpperCase() + word.slice(1),
  );
}

/** Names and towns go into the deed letter for letter, so what is typed all in lower case is asked about. */
export function withSpellingChecked(intent: Intent, sheet: Sheet): Intent {
  if (!("answers" in intent)) return intent;
  const typed = Object.entries(intent.answers).flatMap(([path, value]) => {
    const field = sheet.locate(path)?.field;
    const isWords = field?.control === "text" && takesAnyText(field) && typeof value === "string";
    return isWords && !addressOrNumber.test(value) ? [[path, value] as const] : [];
  });
  const isLowerCase = typed.every(([, value]) => value === value.toLowerCase());
  if (!isLowerCase || typed.every(([, value]) => value === capitalised(value))) return intent;
  const buttons = [capitalised, String].map((spell) => {
    const spelled = typed.map(([path, value]) => [path, spell(value)]);
    return {
      label: verbatim(spelled.map(([, value]) => value).join(" ")),
      command: { answers: { ...intent.answers, ...Object.fromEntries(spelled) } },
    };
  });
  return { say: phrases.whichSpelling, buttons };
}
