import { dayOf } from "@prokura/core";
import { hasFigures } from "../grammar/lines";
import { takeNumber } from "../grammar/numbers";
import { phrase, Scan } from "../grammar/scan";
import { takeTerms } from "../grammar/terms";
import { nouns, recurring, rhythms, verbs } from "../grammar/verbs";
import { takeClient } from "../named-client";
import type { Rule } from "./rule";

const lead = "^(?:(?:please|bitte|now|jetzt|let's|can you|could you|kannst du|i (?:want|need) to) )*";
const making = `(?:(?:create|write|make|draft|raise|prepare|schreibe?|erstelle?|mache?)(?: \\p{L}+){0,4} )?(?:(?:an?|eine?|new|neues?) )*`;
const opens = {
  offer: phrase(`${lead}(?:${making}(?:offer|quote|angebot|kostenvoranschlag)|biete)`),
  invoice: phrase(
    `${lead}(?:${making}(?:(?:deposit |final |recurring |monthly )?invoice|~rechnung)|bill|charge|berechne|verrechne|fakturiere)|in rechnung`,
  ),
};
const them = phrase("them|him|her|ihm|ihr|ihnen");
const fromSomeone = phrase(
  "(?:invoice|bill|rechnung|offer|quote|angebot) (?:from|von|vom)|received|erhalten|bekommen",
);
const ofExisting = [
  verbs.cancel,
  verbs.paid,
  verbs.remind,
  verbs.remove,
  verbs.credit,
  verbs.accepted,
  verbs.declined,
  phrase("~schicken|~senden|ändern|ausbuchen|gestellt|cancellation|statt|instead"),
];

/** "bill Acme three days at 800" */
export const newDocument: Rule = async (context, { text, open }) => {
  const scan = new Scan(text);
  const kind = (["offer", "invoice"] as const).find((one) => scan.has(opens[one]));
  if (!kind || [fromSomeone, ...ofExisting].some((said) => scan.has(said))) return undefined;
  if (
    takeNumber(new Scan(scan.rest.split(" ").slice(0, 4).join(" "))) ||
    (kind === "invoice" && scan.has(nouns.offer))
  )
    return undefined;
  const named = await takeClient(context, scan);
  const meansOpenClient = open.client && (scan.has(them) || !(open.invoice ?? open.offer));
  const isStrong = scan.has(nouns[kind]) || /\bbill\b/i.test(scan.rest);
  if (!(named ? named.isKnown || isStrong : meansOpenClient && isStrong)) return undefined;
  const repeats = [recurring, ...Object.values(rhythms)].some((said) => scan.has(said));
  takeTerms(scan, dayOf(new Date()));
  if (!hasFigures(scan.rest)) return undefined;
  return kind === "offer" ? "offer.create" : repeats ? "invoice.create_recurring" : "invoice.create";
};
