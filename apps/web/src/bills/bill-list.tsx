import {
  type BillFilter,
  type BillTotal,
  type BillView,
  billListPath,
  billSteps,
  billViews,
  loadVendor,
  noBills,
  readBills,
  totalOfBills,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Context, formatDay, type Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { mayWrite } from "@/clients/access";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { PageLinks } from "@/ui/page-links";
import { SearchForm } from "@/ui/search-form";
import { TabLinks } from "@/ui/tab-links";
import { DropZone } from "@/uploads/drop-zone";
import { Uploads } from "@/uploads/uploads";
import { asMember } from "@/workspace/rooms";
import { BillTable } from "./bill-table";
import { PaySelection } from "./pay-selection";

const [pageSize, longestSearch] = [50, 200];
const views = Object.keys(billViews) as BillView[];
const day = z.iso
  .date()
  .refine((given) => given >= "1900")
  .optional()
  .catch(undefined);

export const billQuery = z.object({
  status: z.enum(views).catch("open"),
  vendor: z.guid().optional().catch(undefined),
  from: day,
  to: day,
  q: z
    .string()
    .trim()
    .max(longestSearch)
    .regex(/^\P{Cc}*$/u)
    .catch(""),
  after: z.string().optional().catch(undefined),
});

async function load(context: Context, filter: BillFilter) {
  const totals: Partial<Record<BillView, BillTotal>> = {};
  for (const status of ["open", "overdue", "draft"] as const)
    totals[status] = await totalOfBills(context, { ...filter, status }, "open");
  return {
    ...(await readBills(context, filter, pageSize)),
    totals,
    vendor: filter.vendorId && (await loadVendor(context, filter.vendorId)).name,
    hasAny: (await readBills(context, { status: "all" }, 1)).bills.length > 0,
    writes: mayWrite(context),
  };
}

export async function BillList({
  person,
  query,
}: {
  person: Person;
  query: z.infer<typeof billQuery>;
}): Promise<ReactNode> {
  const t = await translator();
  const { status, from, to, q, after } = query;
  const filter = { status, vendorId: query.vendor, from, to, search: q };
  const { bills, next, totals, vendor, hasAny, writes } = await orNotFound(
    asMember(person, (context) => load(context, { ...filter, after })),
  );
  const home = `/companies/${person.companyId}`;
  const address = (changes: Partial<BillFilter>): string => home + billListPath({ ...filter, ...changes });
  const narrowing = [
    vendor,
    (from || to) && [from, to].map((one) => (one ? formatDay(one) : "…")).join(" – "),
  ].filter(Boolean);
  const sum = (label: Text, total?: BillTotal): ReactNode =>
    total?.count !== 0 && (
      <div>
        <dt className="hint">{t(label)}</dt>
        <dd className="font-semibold">
          {total?.amounts.map(({ amount, currency }) => formatMoney(amount, currency)).join(" · ")}
        </dd>
      </div>
    );

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <h2 className="title mr-auto">{t({ de: "Eingangsrechnungen", en: "Bills" })}</h2>
        <Link href={`${home}/vendors`} prefetch={false} className="link">
          {t({ de: "Lieferanten", en: "Vendors" })}
        </Link>
        {writes && (
          <Link href={`${home}/bills/new`} prefetch={false} className="button">
            {t({ de: "Von Hand erfassen", en: "Enter one by hand" })}
          </Link>
        )}
      </div>
      <DropZone place="bills" isPrimary={!hasAny} className="mt-6" />
      <Uploads place="bills" />
      {hasAny ? (
        <>
          <SearchForm
            action={`${home}/bills`}
            label={{ de: "Lieferant, Nummer oder Notiz", en: "Vendor, number or note" }}
            query={q}
            keeps={{ status: "all", vendor: query.vendor, from, to }}
            maxLength={longestSearch}
            className="mt-6 mb-4 max-w-xl"
          />
          {narrowing.length > 0 && (
            <p className="mb-2 flex flex-wrap gap-x-3 px-2">
              {narrowing.join(" · ")}
              <Link href={home + billListPath({ status })} prefetch={false} className="link">
                {t({ de: "Filter entfernen", en: "Remove the filter" })}
              </Link>
            </p>
          )}
          <TabLinks
            label={t({ de: "Ansichten", en: "Views" })}
            tabs={views.map((view) => ({
              label: t(billViews[view]),
              href: address({ status: view }),
              isCurrent: view === status,
              count: totals[view]?.count,
            }))}
          />
          <dl className="my-4 flex flex-wrap gap-x-8 gap-y-2 px-2 empty:hidden">
            {sum({ de: "Noch offen", en: "Still open" }, totals.open)}
            {sum({ de: "Davon überfällig", en: "Of which overdue" }, totals.overdue)}
          </dl>
          {bills.length === 0 ? (
            <p role="status" className="px-2 py-4 text-muted">
              {t(status === "open" && !q ? { de: "Es ist nichts offen.", en: "Nothing is open." } : noBills)}
            </p>
          ) : (
            <PaySelection key={bills.map(({ id }) => id).join()} label={t(billSteps.pay)}>
              <BillTable bills={bills} hasTicks={writes} />
            </PaySelection>
          )}
          <PageLinks first={after && address({})} next={next && address({ after: next })} />
        </>
      ) : (
        <p className="card mt-6">{t(firstUse)}</p>
      )}
    </>
  );
}

const firstUse = {
  de: "Hier stehen die Rechnungen, die Sie bezahlen müssen: mit Fälligkeit, Skontofrist und der Überweisung für Ihre Bank. Noch gibt es keine.",
  en: "This is where the bills go that you have to pay: with due dates, cash discounts and the transfer for your bank. There are none yet.",
};
