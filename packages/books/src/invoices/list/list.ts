import { type Context, type Day, defineAction, type Text } from "@prokura/core";
import type { Invoice } from "@prokura/db";
import { readInvoiceList } from "../../sentences/lists";
import { filterForm, type InvoiceFilter, type ListView, readFilter } from "./filter";
import { type ListedInvoice, readInvoices } from "./read-invoices";
import { listReport } from "./report";

const pageSize = 10;

/** Amounts are in the invoice's currency. What is usual is left out. */
interface ShownInvoice extends Partial<Pick<Invoice, "number" | "kind" | "currency" | "issuedOn" | "dueOn">> {
  /** Of a draft, which has no number. */
  id?: string;
  client: string;
  status: Text;
  mail?: Text;
  gross: number;
  open?: number;
  url: string;
}

export interface ListResult {
  filter: { status: ListView; client?: string; from?: Day; to?: Day; search?: string };
  /** Of all pages. */
  count: number;
  totalEuros: { gross: number; open: number; overdue?: number };
  invoices: ShownInvoice[];
  next?: string;
  notice?: Text;
  url: string;
}

export const listInvoices = defineAction({
  id: "invoice.list",
  label: { de: "Rechnungen auflisten", en: "List invoices" },
  summary: {
    de: "Ausgangsrechnungen auflisten und nach Kunde, Zeitraum oder Status filtern, etwa offene und überfällige",
    en: "List outgoing invoices by client, period or status, such as unpaid and overdue ones",
  },
  instructions:
    "count and totalEuros cover all pages; gross includes VAT, less credits and cancellations, and drafts only under status=draft. The user sees the table: do not repeat it.",
  collidesWith: {
    "bill.list": {
      de: "Meinen Sie Rechnungen an Ihre Kunden oder Rechnungen von Ihren Lieferanten?",
      en: "Do you mean invoices to your clients, or bills from your suppliers?",
    },
  },
  input: filterForm.input,
  fromSentence: readInvoiceList,
  form: async () => filterForm.view({}).filter(({ path }) => path !== "after"),
  writes: false,
  report: listReport,

  async run(context, given): Promise<ListResult> {
    const filter = await readFilter(context, given);
    const { invoices, totals, next, notice } = await readInvoices(context, filter, pageSize);
    const { status, client, from, to, search } = filter;
    const { count, gross, open } = totals[status];
    const hasOverdue = status === "all" || status === "open";
    return {
      filter: { status, client: client?.name, from, to, search },
      count,
      totalEuros: {
        gross: gross / 100,
        open: (status === "all" ? totals.open.open : open) / 100,
        overdue: hasOverdue ? totals.overdue.open / 100 : undefined,
      },
      invoices: invoices.map((invoice) => shown(context, invoice)),
      next,
      notice,
      url: context.url(listPath(filter)),
    };
  },
});

/** The page that shows the same, below the company's address. */
export function listPath({ status, client, from, to, search }: Partial<InvoiceFilter>): string {
  const query = Object.entries({
    status: status !== "all" && status,
    client: client?.id,
    from,
    to,
    q: search,
  });
  const given = query.filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `/invoices?${new URLSearchParams(given)}` : "/invoices";
}

function shown({ url }: Context, invoice: ListedInvoice): ShownInvoice {
  const { id, number, kind, client, issuedOn, dueOn, currency, gross, open, standing, mail } = invoice;
  return {
    ...(number ? { number, issuedOn } : { id }),
    kind: kind === "invoice" ? undefined : kind,
    client,
    status: standing.words,
    mail: mail?.words,
    dueOn: open > 0 ? dueOn : undefined,
    currency: currency === "EUR" ? undefined : currency,
    gross: gross / 100,
    open: open / 100 || undefined,
    url: url(`/invoices/${id}`),
  };
}
