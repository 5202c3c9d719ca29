import { type Context, defineAction, field, plainForm, type Report, verbatim } from "@prokura/core";
import { recurrences } from "@prokura/db";
import { and, count, eq, sql } from "drizzle-orm";
import { findClient } from "../clients/find";
import { shownMoney } from "../terms/shown";
import { recurrenceTitle } from "./form";
import { isRunning, readRecurrences, type ShownRecurrence } from "./shown";

export interface RecurrenceList {
  count: number;
  running: number;
  recurrences: ShownRecurrence[];
  nextPage?: number;
  url: string;
}

const filterForm = plainForm({
  client: field.text({ label: { de: "Kunde", en: "Client" }, maxLength: 300, optional: true }),
  page: field.count({ label: { de: "Seite", en: "Page" }, optional: true }),
});

const title = { de: "Serienrechnungen", en: "Recurring invoices" };
const [statusLabel, amountLabel] = [
  { de: "Stand", en: "Status" },
  { de: "Betrag", en: "Amount" },
];

export async function listRecurrences(
  context: Context,
  given: Record<string, unknown>,
  size = 10,
): Promise<RecurrenceList> {
  const filter = filterForm.read(given);
  const client = filter.client ? await findClient(context, filter.client, { orArchived: true }) : undefined;
  const [page, where] = [filter.page || 1, client && eq(recurrences.clientId, client.id)];
  const [counts = { count: 0, running: 0 }] = await context.tx
    .select({ count: count(), running: sql<number>`count(*) filter (where ${isRunning})::int` })
    .from(recurrences)
    .where(and(eq(recurrences.companyId, context.actor.companyId), where));
  return {
    ...counts,
    recurrences: await readRecurrences(context, { where, limit: size, offset: (page - 1) * size }),
    nextPage: counts.count > page * size ? page + 1 : undefined,
    url: context.url("/invoices/recurring"),
  };
}

export const listRecurring = defineAction({
  id: "invoice.list_recurring",
  label: { de: "Serienrechnungen auflisten", en: "List recurring invoices" },
  summary: {
    de: "Die eingerichteten Serienrechnungen mit Rhythmus, Betrag und nächstem Termin zeigen",
    en: "Show the recurring invoices that are set up, with rhythm, amount and next date",
  },
  input: filterForm.input,
  form: async () => filterForm.view({}).slice(0, 1),
  writes: false,
  run: (context, given) => listRecurrences(context, given),

  report({ count, recurrences, url }) {
    if (recurrences.length === 0)
      return { title, url, remarks: [{ de: "Dazu gibt es keine.", en: "There are none." }] };
    const columns = [
      { label: { de: "Kunde", en: "Client" } },
      { label: { de: "Rhythmus", en: "Rhythm" } },
      { label: statusLabel },
      { label: amountLabel, isFigure: true },
    ];
    const rows = recurrences.map(({ client, rhythm, status, obstacle, gross, currency }) => ({
      url,
      cells: [verbatim(client), rhythm, obstacle ?? status, shownMoney(gross, currency)],
    }));
    const part = {
      de: `Hier stehen ${rows.length} von ${count}.`,
      en: `These are ${rows.length} of ${count}.`,
    };
    return { title, url, table: { columns, rows }, remarks: rows.length < count ? [part] : [] };
  },
});

export function recurrenceReport(shown: ShownRecurrence & { url: string }): Report {
  const { client, about, rhythm, gross, currency, status, url } = shown;
  return {
    title: recurrenceTitle(client),
    url,
    rows: [{ label: verbatim(about), detail: rhythm, value: shownMoney(gross, currency) }],
    remarks: [status],
  };
}
