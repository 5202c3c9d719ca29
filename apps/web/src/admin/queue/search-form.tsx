import { longestSearch } from "@prokura/signoff/queue";
import Form from "next/form";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

/** It carries no other filter along, so that no view hides a hit. */
export async function SearchForm({ typed }: { typed?: string }): Promise<ReactNode> {
  const t = await translator();
  return (
    <Form key={typed} action="/admin" prefetch={false} role="search" className="flex grow basis-96 gap-2">
      <input
        id="case-search"
        type="search"
        name="q"
        defaultValue={typed ?? ""}
        maxLength={longestSearch}
        autoComplete="off"
        aria-label={t({ de: "Alle Fälle durchsuchen", en: "Search all cases" })}
        placeholder={t({ de: "Firma, Zeichen, Gründer, Notar", en: "Company, reference, founder, notary" })}
        className="input placeholder:text-muted"
      />
      <button type="submit" className="button shrink-0">
        {t({ de: "Suchen", en: "Search" })}
      </button>
    </Form>
  );
}
