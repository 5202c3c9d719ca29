import { type Context, type Day, eachLocale, verbatim } from "@prokura/core";
import { sql } from "drizzle-orm";
import { listPath } from "../invoices/list/list";
import { notSent } from "../invoices/list/marks";
import type { InvoiceList } from "../invoices/list/read-invoices";
import { readRows } from "../invoices/list/rows";
import { formatMoney, gapsIn, makePaper } from "../paper";
import { recurrenceTitle } from "../recurring/form";
import type { ShownRecurrence } from "../recurring/shown";
import { loadSeller } from "../settings/load";
import { noTerms } from "../terms";
import { counted, type HomeLine } from "./line";

const mostOfAKind = 3;

/** `latest` is the first page of the open invoices. */
export function invoiceTasks({
  totals: { overdue, draft },
  invoices: latest,
  next,
}: InvoiceList): HomeLine[] {
  const unsent = latest.filter(({ mail }) => mail === notSent);
  const amongLatest = { de: `Unter den neuesten ${latest.length}`, en: `Among the latest ${latest.length}` };
  const lines = [
    overdue.count > 0 && {
      words: counted(
        overdue.count,
        { de: "Eine Rechnung ist überfällig", en: "One invoice is overdue" },
        { de: "Rechnungen sind überfällig", en: "invoices are overdue" },
      ),
      detail: verbatim(formatMoney(overdue.open)),
      path: listPath({ status: "overdue" }),
      isUrgent: true,
    },
    unsent.length > 0 && {
      words: counted(
        unsent.length,
        {
          de: "Eine offene Rechnung wurde nicht von hier gesendet",
          en: "One open invoice has not been sent from here",
        },
        {
          de: "offene Rechnungen wurden nicht von hier gesendet",
          en: "open invoices have not been sent from here",
        },
      ),
      detail: next ? amongLatest : undefined,
      path: unsent.length === 1 ? `/invoices/${unsent[0]?.id}` : listPath({ status: "open" }),
    },
    draft.count > 0 && {
      words: counted(
        draft.count,
        { de: "Ein Entwurf ist noch nicht ausgestellt", en: "One draft has not been issued yet" },
        { de: "Entwürfe sind noch nicht ausgestellt", en: "drafts have not been issued yet" },
      ),
      path: listPath({ status: "draft" }),
    },
  ];
  return lines.filter((line) => line !== false);
}

export async function refundsDue(context: Context): Promise<HomeLine[]> {
  // The sum keeps the planner from reading a whole index in order for the few rows that have one of their own.
  const walk = { where: sql`open < 0`, order: sql`issued_on + 0` };
  return (await readRows(context, walk, { limit: mostOfAKind })).map(
    ({ id, number, client, open, currency }) => ({
      words: {
        de: `${formatMoney(-open, currency)} sind an ${client} zu erstatten`,
        en: `${formatMoney(-open, currency)} is to be refunded to ${client}`,
      },
      detail: verbatim(number ?? ""),
      path: `/invoices/${id}`,
    }),
  );
}

export function stuckSchedules(schedules: ShownRecurrence[]): HomeLine[] {
  const words = { de: "kein Entwurf entstanden", en: "no draft was made" };
  return schedules
    .filter(({ obstacle }) => obstacle)
    .slice(0, mostOfAKind)
    .map(({ client, obstacle }) => ({
      words: eachLocale((locale) => `${recurrenceTitle(client)[locale]}: ${words[locale]}`),
      detail: obstacle,
      path: "/invoices/recurring",
      isUrgent: true,
    }));
}

const places = { company: "/settings", settings: "/invoices/settings" };

/** What the company's details and its settings lack, whatever the invoice. */
export async function missingToIssue(context: Context, today: Day): Promise<HomeLine[]> {
  const { missing } = gapsIn(
    makePaper({ kind: "invoice", terms: noTerms, today, ...(await loadSeller(context)) }),
  );
  const words = {
    company: {
      de: "Bevor Sie Rechnungen ausstellen: Unternehmensdaten ergänzen",
      en: "Before you invoice: complete the company details",
    },
    settings: {
      de: "Bevor Sie Rechnungen ausstellen: Einstellungen ergänzen",
      en: "Before you invoice: complete the invoice settings",
    },
  };
  return (["company", "settings"] as const).flatMap((place) => {
    const gaps = missing.filter(({ at }) => at === place);
    const detail = eachLocale((locale) => gaps.map(({ message }) => message[locale]).join(" "));
    return gaps.length > 0 ? [{ words: words[place], detail, path: places[place] }] : [];
  });
}
