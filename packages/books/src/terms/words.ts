import { type Field, type FieldDeclaration, field, refuseAsTooLong, typedText } from "@prokura/core/pure";

/** Text that keeps its line breaks. */
export function paragraphs(declaration: FieldDeclaration<string>, maxLength: number): Field<string> {
  return {
    ...field.text(declaration),
    control: "longText",
    read(given) {
      const rows = typeof given === "string" ? given.split(/\r\n?|\n/) : [given];
      const typed = rows
        .map(typedText)
        .join("\n")
        .replace(/\n{3,}/g, "\n\n")
        .trim();
      return typed.length > maxLength ? refuseAsTooLong(typed.length, maxLength) : typed;
    },
  };
}

/** A number of days, which may be typed with its unit. */
export function days(declaration: FieldDeclaration<number>): Field<number> {
  const count = field.count({ ...declaration, max: 365 });
  const bare = (typed: string): string =>
    typed.replace(/ ?(tagen?|tag|days?)$/i, "").replace(/^(sofort|immediately|at once)$/i, "0");
  return { ...count, read: (given, around) => count.read(bare(typedText(given)), around) };
}
