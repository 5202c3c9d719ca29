import type { Context, Sentence } from "@prokura/core";
import { isPadding, phrase, type Scan } from "../grammar/scan";

/** The id of the action that a sentence asks for, where this rule knows it. */
export type Rule = (context: Context, sentence: Sentence) => Promise<string | undefined>;

/** Beside a verb, these say nothing more. */
const idle =
  phrase(`mark|record|received|arrived|came|full|fully|off|note|link|file|copy|via|per|e-?mail|mail|friendly|polite|first|second|last|latest|time|
  open|overdue|unpaid|draft|money|markier~|erfass~|eintragen|(?:ver)?buchen?|eingegangen|gekommen|erhalten|da|vollständig|komplett|ganze?|voll|gut|
  datei|freundlich~|erste|zweite|letzte~|offene~|überfällige~|redo|reissue|correct|korrigier~|in|vorbereiten|bereite|vor`);

export function isUnderstood(scan: Scan): boolean {
  while (scan.take(idle));
  return scan.rest.split(" ").every(isPadding);
}
