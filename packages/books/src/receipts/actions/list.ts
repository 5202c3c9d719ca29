import { defineAction, field, formatDay, plainForm, verbatim } from "@prokura/core";
import { receiptNumber } from "../find";
import { pageOfReceipts } from "../list";
import { moneyOf } from "../shown";
import { fieldWords, receiptViews, receiptWords, standingOf } from "../words";

const pageSize = 10;
const optional = true;

const filter = plainForm({
  search: field.text({
    label: { de: "Suche", en: "Search" },
    forModel: "Merchant, number, total, item or note",
    optional,
  }),
  only: field.choice({
    label: { de: "Nur", en: "Only" },
    options: { toCheck: { label: receiptViews.toCheck }, unmatched: { label: receiptViews.unmatched } },
    optional,
  }),
  from: field.date({ label: { de: "Von", en: "From" }, optional }),
  to: field.date({ label: { de: "Bis", en: "To" }, optional }),
  page: field.count({ label: { de: "Seite", en: "Page" }, optional }),
});

export const listReceipts = defineAction({
  id: "receipt.list",
  label: { de: "Belege auflisten", en: "List the receipts" },
  summary: { de: "Hochgeladene Belege auflisten und durchsuchen", en: "List and search uploaded receipts" },
  input: filter.input,
  form: async () => filter.view({}).filter(({ path }) => path !== "page"),
  writes: false,

  async run(context, given) {
    const { search, only: view, from, to, page: asked } = filter.read(given);
    const page = asked || 1;
    const found = await pageOfReceipts(context, { search, view, from, to, page }, pageSize);
    const said = Object.entries({ q: search, view, from, to }).filter(([, value]) => value);
    const query = new URLSearchParams(said as [string, string][]);
    return {
      receipts: found.receipts.map((row) => ({
        receipt: receiptNumber(row.number),
        merchant: row.merchant ?? undefined,
        file: row.merchant ? undefined : row.fileName,
        date: row.issuedOn ?? undefined,
        total: row.gross === null ? undefined : row.gross / 100,
        currency: row.currency ?? undefined,
        unsure: row.unsure,
        isMatched: row.isMatched,
        hasTwin: row.hasTwin,
        url: context.url(`/receipts/${row.id}`),
      })),
      filter: said.length > 0 ? { search, only: view, from, to } : undefined,
      count: found.counts[view ?? "all"],
      nextPage: found.hasMore ? page + 1 : undefined,
      url: context.url(said.length > 0 ? `/receipts?${query}` : "/receipts"),
    };
  },

  report({ receipts, filter: asked, nextPage, url }) {
    const { title } = receiptWords;
    if (receipts.length === 0)
      return { title, url, remarks: [asked ? receiptWords.noHit : receiptWords.none] };
    const more = { action: "receipt.list", input: { ...asked, page: nextPage } };
    return {
      title,
      url,
      table: {
        columns: [
          { label: { de: "Beleg", en: "Receipt" } },
          { label: fieldWords.issuedOn },
          { label: verbatim("Status") },
          { label: fieldWords.gross, isFigure: true },
        ],
        rows: receipts.map((row) => ({
          url: row.url,
          cells: [
            verbatim(`${row.receipt} · ${row.merchant ?? row.file}`),
            verbatim(row.date ? formatDay(row.date) : ""),
            standingOf(row).words,
            verbatim(moneyOf(row.total, row.currency) ?? ""),
          ],
        })),
      },
      buttons: nextPage ? [{ label: { de: "Weitere zeigen", en: "Show more" }, command: more }] : undefined,
    };
  },
});
