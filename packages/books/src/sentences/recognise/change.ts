import { changeVerbs, linesOf, takeChanges } from "../changes";
import { takeNumber } from "../grammar/numbers";
import { phrase, Scan } from "../grammar/scan";
import { supplied } from "../grammar/terms";
import { nouns } from "../grammar/verbs";
import { isDraft } from "../which-document";
import { isUnderstood, type Rule } from "./rule";

const adds = phrase("^(?:please |bitte |und |and |also )?(?:add|füge?|ergänze?|plus|dazu|noch)");

const another =
  phrase(`(?:an?|eine?n?|new|neue?s?) (?:invoice|rechnung|offer|quote|angebot)|^(?:invoice|bill|quote)|
  invoices|rechnungen|offers|angebote|clients?|customers?|kunden?|expense|ausgabe`);

/** "add travel, 45 euros" beside a draft */
export const changeToOpen: Rule = async (context, { text, open }) => {
  const [key, other] = open.offer ? (["offer", "invoice"] as const) : (["invoice", "offer"] as const);
  const [scan, ref] = [new Scan(text), open[key]];
  if (!ref || scan.has(nouns[other]) || scan.has(another) || takeNumber(new Scan(text))) return undefined;
  if (key === "invoice" && !(await isDraft(context, ref))) return undefined;
  const isAddition = scan.has(adds);
  const hasVerb = Object.values(changeVerbs).some((said) => scan.has(said));
  const { suppliedFrom, ...changes } = takeChanges(scan, await linesOf(context, key, ref));
  // A bare month or day could be about anything.
  const saysSomething = Object.keys(changes).length > 0 || (suppliedFrom && (hasVerb || supplied.test(text)));
  const isPlain =
    ("description" in changes && !("position" in changes)) || "addLines" in changes
      ? isAddition && changes.price !== null
      : isUnderstood(scan);
  return saysSomething && isPlain ? `${key}.update` : undefined;
};
