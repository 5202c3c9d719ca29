import { type InvoiceList, type ListView, listViews } from "@prokura/books";
import type { Problem, Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { PageLinks } from "@/ui/page-links";
import { TabLinks } from "@/ui/tab-links";
import { addressOf, type ListQuery } from "./address";
import { InvoiceTable } from "./invoice-table";
import { Selection } from "./selection";
import { Summary } from "./summary";

interface Place {
  path: string;
  query: ListQuery;
}

interface Props extends Place {
  companyId: string;
  list: InvoiceList;
  status: ListView;
  isBookkeeper: boolean;
}

/** Shown once there is such an invoice, so that the usual tabs fit a phone. */
const rareViews: ListView[] = ["cancelled", "writtenOff"];

export async function Listing({
  companyId,
  path,
  query,
  list,
  status,
  isBookkeeper,
}: Props): Promise<ReactNode> {
  const t = await translator();
  const { invoices, totals, next, notice } = list;
  const tabs = (Object.keys(listViews) as ListView[])
    .filter((view) => view === status || totals[view].count > 0 || !rareViews.includes(view))
    .map((view) => ({
      label: t(listViews[view].label),
      href: addressOf(path, query, { status: view === "all" ? "" : view }),
      isCurrent: view === status,
      count: totals[view].count,
    }));
  return (
    <>
      <TabLinks label={t({ de: "Stand", en: "Status" })} tabs={tabs} />
      {notice && <p className="mt-4 rounded-base bg-tint px-4 py-3">{t(notice)}</p>}
      {invoices.length === 0 ? (
        <p role="status" className="mt-6">
          {t({ de: "Dazu gibt es keine Rechnungen.", en: "There are no invoices for this." })}{" "}
          <ShowAll path={path} />
        </p>
      ) : (
        <>
          <Summary totals={totals} status={status} />
          <Selection key={invoices.map(({ id, daysOverdue }) => id + daysOverdue).join()}>
            <InvoiceTable companyId={companyId} invoices={invoices} hasTicks={isBookkeeper} />
          </Selection>
        </>
      )}
      <PageLinks
        first={query.after && addressOf(path, query)}
        next={next && addressOf(path, query, { after: next })}
      />
    </>
  );
}

/** An address that could not be read. A name that fits several clients brings a link for each. */
export async function Unreadable({
  path,
  query,
  problems,
  showAll,
}: Place & { problems: Problem[]; showAll?: Text }): Promise<ReactNode> {
  const t = await translator();
  return (
    <div role="alert" className="space-y-2">
      {problems.map(({ code, field, message, choices }) => (
        <div key={`${field} ${code}`}>
          <p className="font-medium text-bad">{t(message)}</p>
          <ul className="mt-2 flex flex-wrap gap-2 empty:hidden">
            {choices?.map(({ value, label }) => (
              <li key={value}>
                <Link
                  href={addressOf(path, query, { [field ?? ""]: value })}
                  prefetch={false}
                  className="button"
                >
                  {t(label)}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <ShowAll path={path} label={showAll} />
    </div>
  );
}

export async function ShowAll({ path, label }: { path: string; label?: Text }): Promise<ReactNode> {
  const t = await translator();
  return (
    <Link href={path} prefetch={false} className="link">
      {t(label ?? { de: "Alle Rechnungen zeigen", en: "Show all invoices" })}
    </Link>
  );
}
