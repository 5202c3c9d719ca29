import { journalLabels, viewJournal, withSide } from "@prokura/books";
import { periodKey } from "@prokura/books/period";
import { orRefused } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { EntryList } from "@/journal/entry-list";
import { Facts } from "@/journal/facts";
import { FilterForm } from "@/journal/filter-form";
import { JournalPage, readerOf } from "@/journal/journal-page";
import { PeriodPicker } from "@/reports/period-picker";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { PageLinks } from "@/ui/page-links";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const pageSize = 50;
const text = z
  .string()
  .trim()
  .transform((typed) => typed.slice(0, 100))
  .catch("");
const address = z.object({ period: text, account: text, kind: text, q: text, after: text });

const nothingFits = { de: "Dazu ist nichts gebucht.", en: "Nothing is booked to this." };
const nothingYet = {
  de: "In diesem Zeitraum ist nichts gebucht. Rechnungen, Eingangsrechnungen und Umsätze kommen von selbst hierher.",
  en: "Nothing is booked in this period. Invoices, bills and transactions come here by themselves.",
};

export const generateMetadata = titled(journalLabels.title);

export default async function LedgerPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const { period: typed, after, ...filter } = address.parse(await searchParams);
  const { account, kind, q: search } = filter;
  const { view, fault, reader } = await orNotFound(
    asMember(await personAt(companyId), async (context) => {
      const asked = await orRefused(() =>
        viewJournal(context, { period: typed, after, account, kind, search }, pageSize),
      );
      return {
        view: "problems" in asked ? await viewJournal(context, {}, pageSize) : asked,
        fault: "problems" in asked ? asked.problems[0] : undefined,
        reader: readerOf(context),
      };
    }),
  );
  const { sheet, entries, next } = view;
  const [home, period] = [`/companies/${companyId}`, periodKey(view.period)];
  const path = `${home}/ledger`;
  const first = `${path}?${new URLSearchParams({ period, ...filter })}`;

  return (
    <JournalPage
      {...{ companyId, reader }}
      tab="journal"
      title={t(sheet?.title ?? journalLabels.title)}
      steps={
        <Link href={`${path}/entries/new`} prefetch={false} className="button-primary">
          {t({ de: "Neue Buchung", en: "New entry" })}
        </Link>
      }
    >
      <PeriodPicker
        path={path}
        period={view.period}
        keeps={filter}
        problem={fault?.field === "period" ? { typed, message: fault.message } : undefined}
      />
      <FilterForm path={path} view={view} asked={{ period, ...filter }} />
      {fault && fault.field !== "period" && (
        <p role="alert" className="mt-2 font-medium text-bad">
          {t(fault.message)}
        </p>
      )}
      {sheet && (
        <Facts
          facts={(["broughtForward", "change", "balance"] as const).map((name) => ({
            label: t(journalLabels[name]),
            value: t(withSide(sheet[name])),
          }))}
        />
      )}
      <div className="mt-6">
        {fault ? null : entries.length > 0 ? (
          <EntryList {...{ home, entries, period }} />
        ) : (
          <p role="status" className="card">
            {t(account || kind || search ? nothingFits : nothingYet)}
          </p>
        )}
      </div>
      <PageLinks first={after && first} next={next && !fault ? `${first}&after=${next}` : undefined} />
    </JournalPage>
  );
}
