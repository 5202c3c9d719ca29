import { defineAction, field, plainForm, type Text, verbatim } from "@prokura/core";
import { formatMoney } from "../../paper";
import { readClientList } from "../../sentences/lists";
import { countClients, mostCounted, pageOfClients } from "../page-of-clients";
import { numberLabel } from "../shown";
import { owedBy } from "../standing";

const pageSize = 10;
const optional = true;

const filter = plainForm({
  search: field.text({
    label: { de: "Suche", en: "Search" },
    forModel: "Name, contact, email, town or number; typos are forgiven",
    optional,
  }),
  archived: field.yesNo({ label: { de: "Archiviert", en: "Archived" }, optional }),
  page: field.count({ label: { de: "Seite", en: "Page" }, optional }),
});

export const listWords = {
  approximate: {
    de: "Nichts passt genau. Diese Kunden schreiben sich ähnlich.",
    en: "Nothing fits exactly. These clients are spelt similarly.",
  },
  noHit: { de: "Dazu passt kein Kunde.", en: "No client fits this." },
  none: { de: "Hier gibt es noch keine Kunden.", en: "There are no clients here yet." },
} satisfies Record<string, Text>;

export const listClients = defineAction({
  id: "client.list",
  label: { de: "Kunden auflisten", en: "List the clients" },
  summary: {
    de: "Die eigenen Kunden auflisten oder durchsuchen",
    en: "List or search the business's clients",
  },
  input: filter.input,
  fromSentence: readClientList,
  form: async () => filter.view({}).filter(({ path }) => path !== "page"),
  writes: false,

  async run(context, given) {
    const { search, archived = false, page } = filter.read(given);
    const found = await pageOfClients(context, { search, archived, page: page || 1 }, pageSize);
    const owed = await owedBy(
      context,
      found.clients.map(({ id }) => id),
    );
    const counted = search ? undefined : await countClients(context, archived);
    const query = new URLSearchParams({
      ...(search && { q: search }),
      ...(archived && { view: "archived" }),
    });
    return {
      clients: found.clients.map(({ id, number, name, city, email }) => ({
        number,
        name,
        city: city ?? undefined,
        email: email ?? undefined,
        openEuros: (owed.get(id)?.open ?? 0) / 100,
        url: context.url(`/clients/${id}`),
      })),
      search,
      archived: archived || undefined,
      isApproximate: found.isApproximate || undefined,
      total: counted !== undefined && counted > mostCounted ? `>${mostCounted}` : counted,
      nextPage: found.hasMore ? found.page + 1 : undefined,
      url: context.url(query.size > 0 ? `/clients?${query}` : "/clients"),
    };
  },

  report({ clients, search, archived, isApproximate, nextPage, url }) {
    const title = archived
      ? { de: "Archivierte Kunden", en: "Archived clients" }
      : { de: "Kunden", en: "Clients" };
    if (clients.length === 0) return { title, url, remarks: [search ? listWords.noHit : listWords.none] };
    const more = { action: "client.list", input: { search, archived, page: nextPage } };
    return {
      title,
      url,
      table: {
        columns: [
          { label: verbatim("Name") },
          { label: { de: "Ort", en: "Town" } },
          { label: numberLabel },
          { label: { de: "Offen", en: "Open" }, isFigure: true },
        ],
        rows: clients.map(({ name, city = "", number, openEuros, url }) => ({
          url,
          cells: [name, city, String(number), openEuros ? formatMoney(Math.round(openEuros * 100)) : ""].map(
            verbatim,
          ),
        })),
      },
      remarks: isApproximate ? [listWords.approximate] : undefined,
      buttons: nextPage ? [{ label: { de: "Weitere zeigen", en: "Show more" }, command: more }] : undefined,
    };
  },
});
