import Form from "next/form";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export async function NotarySearch({ query }: { query: string }): Promise<ReactNode> {
  const t = await translator();
  return (
    <search className="block w-full max-w-md">
      <Form key={query} action="/admin/notaries" prefetch={false}>
        <label htmlFor="q" className="font-medium text-sm">
          {t({ de: "Name, E-Mail, Straße, PLZ oder Ort", en: "Name, email, street, postcode or town" })}
        </label>
        <div className="mt-1 flex gap-2">
          <input
            id="q"
            name="q"
            type="search"
            defaultValue={query}
            maxLength={200}
            className="input min-w-0"
          />
          <button type="submit" className="button shrink-0">
            {t({ de: "Suchen", en: "Search" })}
          </button>
        </div>
      </Form>
    </search>
  );
}
