import { bookkeepers, invoicesRoom, readInvoiceFilter, readInvoices } from "@prokura/books";
import { isEntitled, orRefused } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { readQuery } from "@/invoice-list/address";
import { FilterForm } from "@/invoice-list/filter-form";
import { FirstUse } from "@/invoice-list/first-use";
import { Listing, Unreadable } from "@/invoice-list/listing";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

const { title } = invoicesRoom;
const pageSize = 25;
export const generateMetadata = titled(title);

export default async function Invoices({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query, t] = await Promise.all([params, searchParams.then(readQuery), translator()]);
  const { isBookkeeper, found } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      isBookkeeper: isEntitled({ roles: bookkeepers }, context),
      found: await orRefused(async () => {
        const filter = await readInvoiceFilter(context, { ...query, search: query.q });
        return { filter, list: await readInvoices(context, filter, pageSize) };
      }),
    })),
  );
  const path = `/companies/${companyId}/invoices`;
  const read = "list" in found ? found : undefined;
  const { status, ...narrowing } = query;
  const isFirstUse = read?.list.totals.all.count === 0 && Object.keys(narrowing).length === 0;

  return (
    <RoomPage companyId={companyId} room="invoices" title={title} isWide>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <h2 className="title mr-auto">{t(title)}</h2>
        <p className="@max-xl:order-last flex @max-xl:basis-full flex-wrap gap-x-5">
          {isBookkeeper && (
            <Link href={`${path}/import`} prefetch={false} className="link">
              {t({ de: "Importieren", en: "Import" })}
            </Link>
          )}
          <Link href={`${path}/recurring`} prefetch={false} className="link">
            {t({ de: "Serienrechnungen", en: "Recurring" })}
          </Link>
          <Link href={`${path}/settings`} prefetch={false} className="link">
            {t({ de: "Rechnungseinstellungen", en: "Invoice settings" })}
          </Link>
        </p>
        {isBookkeeper && (
          <Link href={`${path}/new`} prefetch={false} className="button-primary">
            {t({ de: "Neue Rechnung", en: "New invoice" })}
          </Link>
        )}
      </div>
      {isFirstUse ? (
        <FirstUse path={path} isBookkeeper={isBookkeeper} />
      ) : (
        <>
          <FilterForm path={path} query={query} clientName={read?.filter.client?.name} />
          {"list" in found ? (
            <Listing
              {...{ companyId, path, query, isBookkeeper }}
              list={found.list}
              status={found.filter.status}
            />
          ) : (
            <Unreadable path={path} query={query} problems={found.problems} />
          )}
        </>
      )}
    </RoomPage>
  );
}
