import type { AnswerSection, ElsterForm } from "@prokura/core";
import type { FilingError } from "@prokura/db";
import type { EricRuleError } from "@prokura/services";

/** Takes each error to the answer behind its element or, for a group of elements, to the first of them. */
export function placeErrors(
  errors: EricRuleError[],
  { schema: { root, wrapper = root }, entries }: ElsterForm,
  sections: AnswerSection[],
): FilingError[] {
  const rows = sections.flatMap((section) => section.entries.flatMap((entry) => entry.rows));
  const placed = entries.flatMap(({ at, path }) =>
    rows.filter((row) => row.path === path).map((row) => ({ at, row })),
  );
  return errors.map(({ field = "", message }) => {
    const element = `/${field.replaceAll("[1]", "")}`.split(`/${wrapper}/`).at(-1)?.replace(/^\/+/, "");
    const row = placed.find(({ at }) => `${at}/`.startsWith(`${element}/`))?.row;
    return { path: row?.path, answer: row?.value?.de, message };
  });
}
