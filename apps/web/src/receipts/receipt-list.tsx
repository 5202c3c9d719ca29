import { pageOfReceipts, receiptViews, receiptWords } from "@prokura/books";
import { formatDay, type Text } from "@prokura/core";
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
import { ReceiptTable } from "./receipt-table";

const [pageSize, longestSearch] = [25, 200];
const day = z.iso
  .date()
  .refine((text) => text >= "1900")
  .optional()
  .catch(undefined);

export const listFilter = z.object({
  q: z.string().trim().catch(""),
  view: z.enum(["toCheck", "unmatched"]).optional().catch(undefined),
  from: day,
  to: day,
  page: z.coerce.number().int().min(1).max(100_000).catch(1),
});

type Filter = z.infer<typeof listFilter>;

const howToBegin = {
  de: "Laden Sie Kassenbons und Rechnungen hoch. Prokura liest Händler, Datum, Betrag und Umsatzsteuer, sucht den passenden Umsatz und bewahrt das Original auf.",
  en: "Upload till receipts and invoices. Prokura reads merchant, date, total and VAT, looks for the transaction, and keeps the original.",
};

export async function ReceiptList({
  person,
  filter,
}: {
  person: Person;
  filter: Filter;
}): Promise<ReactNode> {
  const t = await translator();
  const { q, view, from, to, page } = filter;
  const { receipts, counts, hasMore, writes } = await orNotFound(
    asMember(person, async (context) => ({
      ...(await pageOfReceipts(context, { ...filter, search: q }, pageSize)),
      writes: mayWrite(context),
    })),
  );
  const path = `/companies/${person.companyId}/receipts`;
  const address = (changes: Partial<Filter>): string => {
    const given = Object.entries({ q, view, from, to, ...changes }).filter(([, value]) => value);
    return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  };
  const tabs = ([undefined, "toCheck", "unmatched"] as const).map((shown) => ({
    label: t(receiptViews[shown ?? "all"]),
    href: address({ view: shown }),
    isCurrent: shown === view,
    count: counts[shown ?? "all"],
  }));

  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-2">
        <h2 className="title">{t(receiptWords.title)}</h2>
        <Link href={`${path}/missing`} prefetch={false} className="link">
          {t({ de: "Fehlende Belege", en: "Missing receipts" })}
        </Link>
      </div>
      <DropZone place="receipts" isPrimary className="mt-6" />
      <Uploads place="receipts" />
      {counts.all === 0 && !(q || from || to) ? (
        <p className="card mt-6">
          {t(receiptWords.none)} {writes && t(howToBegin)}
        </p>
      ) : (
        <>
          <SearchForm
            action={path}
            label={{
              de: "Händler, Nummer, Betrag, Position oder Notiz",
              en: "Merchant, number, total, item or note",
            }}
            query={q}
            keeps={{ view, from, to }}
            maxLength={longestSearch}
            className="mt-6 mb-4 max-w-xl"
          />
          {(from || to) && (
            <p className="hint mb-2">
              {from && t({ de: `Ab ${formatDay(from)} · `, en: `From ${formatDay(from)} · ` })}
              {to && t({ de: `Bis ${formatDay(to)} · `, en: `Until ${formatDay(to)} · ` })}
              <Link href={address({ from: undefined, to: undefined })} prefetch={false} className="link">
                {t({ de: "Jedes Datum zeigen", en: "Show any date" })}
              </Link>
            </p>
          )}
          <TabLinks label={t({ de: "Ansichten", en: "Views" })} tabs={tabs} />
          <p role="status" className="px-2 text-muted not-empty:py-4">
            {receipts.length === 0 && t(whyEmpty(filter))}
          </p>
          {receipts.length > 0 && <ReceiptTable path={path} receipts={receipts} />}
          <PageLinks
            first={page > 1 ? address({}) : undefined}
            next={hasMore ? address({ page: page + 1 }) : undefined}
          />
        </>
      )}
    </>
  );
}

function whyEmpty({ q, view, from, to, page }: Filter): Text {
  if (page > 1)
    return { de: "Auf dieser Seite steht kein Beleg mehr.", en: "There is no receipt left on this page." };
  if (q || from || to) return receiptWords.noHit;
  return view === "toCheck"
    ? { de: "Es ist nichts zu prüfen.", en: "There is nothing to check." }
    : { de: "Jeder Beleg ist zugeordnet.", en: "Every receipt is matched." };
}
