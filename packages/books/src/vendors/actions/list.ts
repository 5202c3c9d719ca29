import { defineAction, field, plainForm, verbatim } from "@prokura/core";
import { inUnits } from "../../bills/shown";
import { billLabels } from "../../bills/words";
import { readClientList } from "../../sentences/lists";
import { noVendors, readVendors } from "../list";
import { vendorNumberLabel } from "../shown";

const pageSize = 10;
const optional = true;

const filter = plainForm({
  search: field.text({
    label: { de: "Suche", en: "Search" },
    forModel: "Name, town, email, number or IBAN",
    optional,
  }),
  page: field.count({ label: { de: "Seite", en: "Page" }, optional }),
});

export const listVendors = defineAction({
  id: "vendor.list",
  label: { de: "Lieferanten auflisten", en: "List the vendors" },
  summary: {
    de: "Lieferanten und Dienstleister auflisten oder suchen",
    en: "List or search suppliers and service providers",
  },
  input: filter.input,
  fromSentence: async (context, sentence) => ({
    input: { search: (await readClientList(context, sentence)).input.search },
  }),
  form: async () => filter.view({}).filter(({ path }) => path !== "page"),
  writes: false,

  async run(context, given) {
    const { search, page: asked } = filter.read(given);
    const page = asked || 1;
    const { vendors, hasMore } = await readVendors(context, { search, page }, pageSize);
    return {
      vendors: vendors.map(({ id, number, name, city, open }) => ({
        number,
        name,
        city: city ?? undefined,
        openEuros: open / 100,
        url: context.url(`/vendors/${id}`),
      })),
      search,
      nextPage: hasMore ? page + 1 : undefined,
      url: context.url(search ? `/vendors?${new URLSearchParams({ q: search })}` : "/vendors"),
    };
  },

  report({ vendors, search, nextPage, url }) {
    const title = { de: "Lieferanten", en: "Vendors" };
    if (vendors.length === 0) return { title, url, remarks: [noVendors] };
    const more = { action: "vendor.list", input: { search, page: nextPage } };
    return {
      title,
      url,
      table: {
        columns: [
          { label: verbatim("Name") },
          { label: vendorNumberLabel },
          { label: billLabels.open, isFigure: true },
        ],
        rows: vendors.map(({ name, number, openEuros, url }) => ({
          url,
          cells: [verbatim(name), verbatim(String(number)), openEuros ? inUnits(openEuros) : verbatim("")],
        })),
      },
      buttons: nextPage ? [{ label: { de: "Weitere zeigen", en: "Show more" }, command: more }] : undefined,
    };
  },
});
