import { phrase, Scan } from "../grammar/scan";
import { changeToOpen } from "./change";
import { onClient } from "./client";
import { listOfInvoices } from "./list";
import { newDocument } from "./new-document";
import { fromOpen, onOneDocument } from "./one-document";
import type { Rule } from "./rule";

const longest = 600;
const hedge = phrase("not|\\p{L}+n't|never|if|whether|maybe|nicht|kein~|nie|wenn|falls|ob|vielleicht");
const polite = phrase("^(?:can|could|would|will) you|^(?:kannst du|können sie|könntest du|könnten sie)");
const asking = phrase(`^(?:how|what|when|why|which|who|is|has|have|did|does|do|was|can|may|must|should|
  wie|wann|warum|welche~|wer|ist|hat|haben|wurde|kann|darf|muss|soll)`);
const purchase =
  phrase(`(?:an?|the|this|that|mark|delete|view|for|on|set) bill|bills|bill (?:payment|\\d+ (?:is|has))|suppliers?|vendors?|
  (?:eingangs|lieferanten|kreditoren)rechnung~|u-\\d+(?![-/])`);

/** Only sentences that are understood to their last word. All others are left to the router, which can ask. */
export const recognise: Rule = async (context, sentence) => {
  const scan = new Scan(sentence.text);
  if (scan.rest.length > longest || scan.has(purchase)) return undefined;
  const isQuestion = (scan.has(asking) || scan.rest.includes("?")) && !scan.has(polite);
  const commands =
    isQuestion || scan.has(hedge) ? [] : [onClient, onOneDocument, newDocument, fromOpen, changeToOpen];
  for (const rule of [listOfInvoices, ...commands]) {
    const id = await rule(context, sentence);
    if (id) return id;
  }
  return undefined;
};
