import { type Context, type Report, verbatim } from "@prokura/core";
import type { Client } from "@prokura/db";
import { type ClientDetails, clientForm, detailsOf } from "./form";

export interface ShownClient extends Partial<ClientDetails> {
  id: string;
  number: number;
  name: string;
  archivedOn?: string;
  url: string;
}

export const numberLabel = { de: "Kundennummer", en: "Client number" };

/** A client in a result, without what is empty. */
export function shownClient({ url }: Context, client: Client): ShownClient {
  const { id, number, name, archivedOn } = client;
  const filled = Object.entries({ ...detailsOf(client), archivedOn }).filter(([, value]) => value !== null);
  return { id, number, name, ...Object.fromEntries(filled), url: url(`/clients/${id}`) };
}

/** What is as it is for most clients is left out. */
export function clientReport(client: ShownClient): Required<Pick<Report, "title" | "url" | "rows">> {
  const rows = clientForm
    .compare({}, { ...client, name: null })
    .flatMap(({ label, after }) => (after ? [{ label, value: after }] : []));
  return {
    title: verbatim(client.name),
    url: client.url,
    rows: [{ label: numberLabel, value: verbatim(String(client.number)) }, ...rows],
  };
}
