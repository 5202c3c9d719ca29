import { isDeepStrictEqual } from "node:util";
import { type AnswerSection, type ChangeLine, eachLocale, type Text } from "@prokura/core";

/** By path, so that a shareholder who was added or removed moves nobody else's answers. */
export function changedAnswers(before: AnswerSection[], after: AnswerSection[]): ChangeLine[] {
  const [was, is] = [byPath(before), byPath(after)];
  return [...new Map([...is, ...was, ...is])].flatMap(([path, { label }]) => {
    const line = { label, before: was.get(path)?.value, after: is.get(path)?.value };
    return isDeepStrictEqual(line.before, line.after) ? [] : line;
  });
}

function byPath(sections: AnswerSection[]): Map<string, { label: Text; value?: Text }> {
  return new Map(
    sections.flatMap((section) =>
      section.entries.flatMap(({ title = section.title, rows }) =>
        rows.map(
          ({ path, label, value }) =>
            [path, { label: eachLocale((locale) => `${label[locale]} (${title[locale]})`), value }] as const,
        ),
      ),
    ),
  );
}
