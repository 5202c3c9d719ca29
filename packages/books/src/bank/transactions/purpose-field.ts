import { type Field, mentions, type Option, sameWords, typedText } from "@prokura/core";
import type { Category } from "@prokura/db";
import { type OwnPurpose, type Purpose, purposeIn, purposeKey, purposeTitle } from "../../categories";
import { categoryField } from "./parts";

const numbered = /^(?:(?:sach)?konto |account )?(\d{3,4})(?: .*)?$/i;

function isCalled({ own, number }: OwnPurpose, typed: string): boolean {
  return typed === own.id || sameWords(own.name, typed) || sameWords(`${own.name} ${number}`, typed);
}

function ownIn(sentence: string, all: readonly OwnPurpose[]): OwnPurpose | undefined {
  const named = all.filter(
    ({ own, number }) => mentions(sentence, own.name) || mentions(sentence, String(number)),
  );
  // "Hosting Ausland" also mentions "Hosting".
  return named.toSorted((one, other) => other.own.name.length - one.own.name.length)[0];
}

/** `among`, with these own accounts beside its categories. They are named by number, name or id. */
export function purposeField(
  own: readonly OwnPurpose[] = [],
  among: Field<Category> = categoryField,
): Field<Purpose> {
  const { schema, default: _, holds, plain, ...shared } = among;
  const known = [
    `One of ${schema.enum?.join(", ")}; or an own ledger account's number or name`,
    schema.description,
  ];
  const offered = own.map((one): Option => ({ value: one.own.id, label: purposeTitle(one) }));
  return {
    ...shared,
    schema: { type: "string", description: known.join(". ") },
    options: (around) => [...offered, ...(among.options?.(around) ?? [])],
    read(given, around) {
      const typed = typedText(given);
      const number = Number(numbered.exec(typed)?.[1]);
      const found = own.find((one) => isCalled(one, typed)) ?? own.find((one) => one.number === number);
      const category = among.read(found?.category ?? given, around);
      return purposeIn({ category, own: found?.own });
    },
    find: (sentence, around) => ownIn(sentence, own)?.own.id ?? among.find?.(sentence, around),
    show: purposeTitle,
    edit: purposeKey,
  };
}
