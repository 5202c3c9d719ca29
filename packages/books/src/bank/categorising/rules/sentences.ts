import { type Context, mentions, type Reading, type Sentence } from "@prokura/core";
import { purposeKey, undivided } from "../../../categories";
import { takeBusinessShare } from "../../../sentences/business-share";
import { phrase, Scan, trimmed } from "../../../sentences/grammar/scan";
import { purposeNamedIn } from "../../../sentences/transactions";
import { findTransaction } from "../../transactions/find";
import { cluesOf } from "../core/clues";
import { payeeNamed } from "../known/payees";
import { wordsOf } from "../known/phrases";
import { loadRules } from "./find";

const around = phrase(`
  (?:bank|buchungs|kontierungs|zuordnungs|kategorisierungs)?regel|(?:bank |booking )?rule|
  immer|künftig~|zukünftig~|automatisch|grundsätzlich|stets|dauerhaft|ab (?:jetzt|sofort)|in zukunft|alles|merke? dir,?(?: dass)?|
  buche?|buchen|verbuche~|kategorisier~|zuordnen|ordne|laufen|einrichten|richten?|zahlungen|umsätze|abbuchungen|kategorie|
  always|automatically|from now on|in (?:the )?future|every time|everything|remember(?: that)?|
  please|bitte|book|booked|(?:auto[- ]?)?categori[sz]~|payments|transactions|category|goes|go
`);
const quoted = `["„“']?([^,"„“”']+?)["“”']?`;
const memoSays = phrase(`(?:wenn )?im (?:verwendungszweck|text|betreff) ${quoted} (?:steht|vorkommt)|
  (?:when |if |whenever )?(?:the |der )?(?:memo|text|reference|verwendungszweck) (?:says|contains|mentions|enthält) ${quoted}(?=,| as | als | then | dann )`);
const leadsToCategory =
  /^(.*)(?:\s(?:als|as|unter|under|auf|to|dann|then|ist|sind|is|are|immer|always)\s|\s*(?:->|→|=|:)\s*)(.+)$/i;
const longestName = 4;

function withoutAround(text: string): string {
  const scan = new Scan(text);
  while (scan.take(around));
  // "Uber" passes for "über".
  return trimmed(scan.rest) || (payeeNamed(wordsOf(scan.rest), [])?.name ?? "");
}

/** "Hetzner immer als Hosting buchen". Without a name, it is about the open transaction's party. */
export async function readNewRule(context: Context, { text, open }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const [memo, businessShare] = [scan.take(memoSays), takeBusinessShare(scan)];
  const [, subject = scan.rest, named = ""] = leadsToCategory.exec(` ${scan.rest}`) ?? [];
  const [said, category] = [withoutAround(subject), await purposeNamedIn(context, named)];
  // "My phone is 60 % business" names a category, and leaves the payee to the form.
  const shared = businessShare && !category && (await purposeNamedIn(context, scan.rest));
  if (shared && !open.transaction) return { input: { category: shared, businessShare }, needsForm: true };
  const isName = said !== "" && said.split(" ").length <= longestName && !/,|\d{2}/.test(said);
  if (said || memo || !open.transaction) {
    const isWhole = category !== undefined && (isName || (memo !== undefined && !said));
    return {
      input: { party: isName ? said : undefined, memo, category, businessShare },
      needsForm: !isWhole,
    };
  }

  const row = await findTransaction(context, open.transaction);
  const { who, isAnonymous } = cluesOf(row);
  const [part, another] = undivided(row.parts);
  const own =
    category || another
      ? { category }
      : { category: part && purposeKey(part), vat: part?.vat, businessShare: part?.businessShare };
  return {
    input: { party: who.slice(0, 100), ...own, ...(businessShare && { businessShare }) },
    needsForm: isAnonymous || !own.category,
  };
}

const numbered = phrase(String.raw`(?:~regel|rule) (?:nr\.? ?|nummer |number |no\.? ?|#)?(\d{1,9})`);

export async function readDeleteRule(context: Context, { text }: Sentence): Promise<Reading> {
  const [rule, another] = (await loadRules(context)).filter(({ party, memo }) =>
    [party, memo].some((words) => words && mentions(text, words)),
  );
  return {
    input: { rule: new Scan(text).take(numbered) ?? (rule && !another ? String(rule.number) : null) },
  };
}
