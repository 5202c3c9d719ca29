import type { Context, Problem } from "@prokura/core";
import type { Import } from "@prokura/db";

type Page = NonNullable<Problem["page"]>;

export function pageOf({ url }: Context, { id, name }: Pick<Import, "id" | "name">): Page {
  return { title: { de: `„${name}“ öffnen`, en: `Open “${name}”` }, url: url(`/bank/imports/${id}`) };
}

export function importsPage({ url }: Context): Page {
  return { title: { de: "Zu den Kontoauszügen", en: "Open the statements" }, url: url("/bank/imports") };
}
