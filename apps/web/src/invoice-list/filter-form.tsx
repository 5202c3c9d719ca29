import { longestSearch } from "@prokura/books";
import type { Text } from "@prokura/core";
import Form from "next/form";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { addressOf, type ListQuery } from "./address";

interface Props {
  path: string;
  query: ListQuery;
  /** Of the client whom the address names, perhaps by their id. */
  clientName?: string;
}

export async function FilterForm({ path, query, clientName }: Props): Promise<ReactNode> {
  const t = await translator();
  const { status, q, client, from, to } = query;
  const input = (name: "client" | "from" | "to", label: Text): ReactNode => (
    <label className="block">
      <span className="hint">{t(label)}</span>
      <input
        type={name === "client" ? "text" : "date"}
        name={name}
        defaultValue={query[name]}
        className="input"
      />
    </label>
  );
  return (
    <search className="mt-6 block">
      <Form key={JSON.stringify(query)} action={path} prefetch={false}>
        {status && <input type="hidden" name="status" value={status} />}
        <label htmlFor="q" className="font-medium">
          {t({ de: "Nummer, Kunde oder Betrag", en: "Number, client or amount" })}
        </label>
        <div className="mt-2 flex max-w-xl gap-2">
          <input
            id="q"
            name="q"
            type="search"
            defaultValue={q}
            maxLength={longestSearch}
            className="input min-w-0"
          />
          <button type="submit" className="button shrink-0">
            {t({ de: "Suchen", en: "Search" })}
          </button>
        </div>
        <details open={Boolean(client ?? from ?? to)}>
          <summary className="link hint w-fit py-3">
            {t({ de: "Kunde und Zeitraum", en: "Client and period" })}
          </summary>
          <div className="card mb-4 grid @2xl:grid-cols-[2fr_auto_auto_auto] items-end gap-4">
            {clientName ? (
              <p>
                <input type="hidden" name="client" value={client} />
                <span className="hint block">{t({ de: "Kunde", en: "Client" })}</span>
                <span className="flex min-h-11 flex-wrap items-center gap-x-3">
                  <strong className="font-semibold">{clientName}</strong>
                  <Link href={addressOf(path, query, { client: "" })} prefetch={false} className="link hint">
                    {t({ de: "Alle Kunden", en: "All clients" })}
                  </Link>
                </span>
              </p>
            ) : (
              input("client", { de: "Kunde", en: "Client" })
            )}
            {input("from", { de: "Datum ab", en: "Dated from" })}
            {input("to", { de: "Datum bis", en: "Dated until" })}
            <button type="submit" className="button">
              {t({ de: "Anwenden", en: "Apply" })}
            </button>
          </div>
        </details>
      </Form>
    </search>
  );
}
