import { mentions, type Sheet } from "@prokura/core";
import { explain } from "./help";
import type { Intent, Reader } from "./intent";
import { isQuestion, isUnsure } from "./talk";
import { ofCompany, type Target, targetsIn } from "./targets";
import { namesOf, valueIn } from "./values";
import { beginVerbs, besides, clausesOf, isFiller, wordsOf } from "./words";

/** A name in quotes, or capitalised words that run to the end of their clause. */
const called =
  /\b(?:called|named|namens|mit dem Namen) (?:["„“]([^"“”]+)["“”]|([\p{Lu}\d][^\s,]*(?: (?:[\p{Lu}\d&(][^\s,]*|and(?= \p{Lu}\p{L})|und(?= \p{Lu})))*?)(?=[.!]?$|, | with | mit | gründen))/u;

/** The first sentence, such as "I want a UG with a capital of 1.000 €": starts, and fills what is beyond doubt. */
export const readOpening: Reader = (text, { flow, evaluation, routed }) => {
  const answers = openingAnswers(text, evaluation.sheet);
  if (answers || evaluation.record || isQuestion(text)) return answers;
  const { start } = flow.declaration;
  const asksToStart = routed.sure === start.id || (isUnsure(text) && routed.offers[0]?.id === start.id);
  if (!asksToStart) return undefined;
  const first = isUnsure(text) ? targetsIn(evaluation.sheet).find(isOpen) : undefined;
  return [{ action: start.id, input: {} }, ...(first ? explain(first.field, first.entry) : [])];
};

function isOpen({ entry, path }: Target): boolean {
  return entry.unanswered().some((name) => path === `${entry.path}.${name}`);
}

export function openingAnswers(text: string, sheet: Sheet): Intent[] | undefined {
  const targets = targetsIn(sheet).filter(ofCompany);
  const [first] = targets;
  if (!first || !isOpen(first) || isQuestion(text)) return undefined;

  const naming = called.exec(text);
  const sentence = text.replace(naming?.[0] ?? "", "");
  const valueFor = ({ field, entry, names, path }: Target): string | undefined => {
    if (path === `${first.entry.path}.name`) return naming?.[1] ?? naming?.[2];
    if (path === first.path) return field.find?.(sentence, entry);
    const named = clausesOf(sentence).filter((one) => names.some((name) => mentions(one, name)));
    const [clause, another] = named.length > 0 ? named : bareAmounts(sentence, first);
    return clause && !another && field.control === "money" ? valueIn(clause, field, entry) : undefined;
  };
  const answers = targets.filter(isOpen).flatMap((target): Intent[] => {
    const value = valueFor(target);
    return value ? [{ answers: { [target.path]: value } }] : [];
  });
  return answers.length > 0 ? answers : undefined;
}

/** Beside the legal form, an amount that is said to be nothing else is the capital: "a GmbH with 25k". */
function bareAmounts(sentence: string, { field, entry }: Target): string[] {
  if (!field.find?.(sentence, entry)) return [];
  const options = (field.options?.(entry) ?? []).flatMap(namesOf);
  return clausesOf(sentence).filter(
    (clause) =>
      /€|\beur|\d ?k\b|\d{3}/i.test(clause) &&
      !/\b(in|im|ab) 20\d\d\b/i.test(clause) &&
      besides(wordsOf(clause), options).every(
        (word) => isFiller(word) || beginVerbs.has(word) || /^(\d+k?|k|eur|euros?)$/.test(word),
      ),
  );
}
