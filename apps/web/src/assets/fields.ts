import { type FieldView, type Locale, localize } from "@prokura/core";
import type { ShownField } from "@/form/types";

/** These of a form's fields, in this order. The page has settled that those in `needed` apply. */
export function fieldsAt(all: FieldView[], paths: string[], needed: string[], locale: Locale): ShownField[] {
  const picked = paths.flatMap((path) => all.filter((one) => one.path === path));
  return localize(picked, locale).map((field) => ({
    ...field,
    optional: !needed.includes(field.path),
    isCompact: true,
  }));
}
