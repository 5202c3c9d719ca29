import type { AnswerSection, ElsterEntry, ElsterMapping } from "@prokura/core";
import type { FilingError } from "@prokura/db";
import type { EricRuleError } from "@prokura/services";

/** Takes each error to the answer behind its element or, for a group of elements, to the first of them. */
export function placeErrors(
  errors: EricRuleError[],
  { dataType }: ElsterMapping,
  entries: ElsterEntry[],
  sections: AnswerSection[],
): FilingError[] {
  const asked = new Set(
    sections.flatMap((one) => one.entries.flatMap(({ rows }) => rows.map(({ path }) => path))),
  );
  const placed = entries.filter(({ path }) => path && asked.has(path));
  return errors.map(({ field = "", message }) => {
    const element = `/${field.replaceAll("[1]", "")}`.split(`/${dataType}/`).at(-1)?.replace(/^\/+/, "");
    return { path: placed.find(({ at }) => `${at}/`.startsWith(`${element}/`))?.path, message };
  });
}
