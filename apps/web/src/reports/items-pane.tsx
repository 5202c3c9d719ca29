import {
  headingOfItems,
  itemAccounts,
  itemName,
  readItems,
  readItemsQuery,
  totalOfItems,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { dayOf, formatDay } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { TaxTabs } from "@/taxes/tabs";
import { PageLinks } from "@/ui/page-links";
import { RecordTable } from "@/ui/record-table";
import { asMember } from "@/workspace/rooms";
import { itemColumns } from "./csv";
import { ReportHeading } from "./heading";
import { ReportTabs } from "./tabs";

const pageSize = 50;

export async function ItemsPane({
  person,
  query,
}: {
  person: Person;
  query: Record<string, unknown>;
}): Promise<ReactNode> {
  const t = await translator();
  const given = Object.entries(query).filter(
    (entry): entry is [string, string] => typeof entry[1] === "string",
  );
  const { after, ...figure } = Object.fromEntries(given);
  const { title, subtitle, total, items, next } = await orNotFound(
    asMember(person, async (context) => {
      const wanted = readItemsQuery(figure, dayOf(new Date()));
      return {
        ...(await headingOfItems(context, wanted)),
        ...(await readItems(context, wanted, { size: pageSize, after })),
        total: await totalOfItems(context, wanted),
      };
    }),
  );
  const home = `/companies/${person.companyId}`;
  const address = (path: string, more = {}): string =>
    `${home}/reports/${path}?${new URLSearchParams({ ...figure, ...more })}`;
  const Tabs = figure.view === "soll" || figure.view === "ist" ? TaxTabs : ReportTabs;
  const payee = figure.payee && items[0]?.party;
  const { record, day, party, accounts } = itemColumns;

  return (
    <>
      <Tabs companyId={person.companyId} />
      <ReportHeading title={payee ? `${t(title)}: ${payee}` : t(title)} subtitle={t(subtitle)}>
        <a href={address("items/download")} className="button">
          CSV
        </a>
      </ReportHeading>
      <dl className="my-6 px-2">
        <dt className="hint">{t({ de: "Summe aller Posten", en: "Total of all items" })}</dt>
        <dd className="heading">{formatMoney(total)}</dd>
      </dl>
      {items.length === 0 ? (
        <p role="status" className="card">
          {t({ de: "Dazu ist nichts gebucht.", en: "Nothing is booked to this." })}
        </p>
      ) : (
        <RecordTable
          caption={t(title)}
          columns={[
            ...[record, day, party, accounts].map((label) => ({ label: t(label) })),
            { label: t({ de: "Betrag", en: "Amount" }), isFigure: true },
          ]}
          rows={items.map((item) => ({
            key: `${item.day} ${item.entry}`,
            href: item.path ? home + item.path : undefined,
            cells: [
              t(itemName(item)),
              <span key="day" className="whitespace-nowrap">
                {formatDay(item.day)}
              </span>,
              <span key="party">
                {item.party}
                <span className="hint line-clamp-1">{item.memo}</span>
              </span>,
              <span key="accounts" className="hint">
                {t(itemAccounts(item))}
              </span>,
              formatMoney(item.amount),
            ],
          }))}
        />
      )}
      <PageLinks first={after && address("items")} next={next && address("items", { after: next })} />
    </>
  );
}
