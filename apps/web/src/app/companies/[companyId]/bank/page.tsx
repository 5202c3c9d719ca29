import {
  bankRoom,
  monthsToReview,
  readBalances,
  readTransactionFilter,
  readTransactions,
} from "@prokura/books";
import { orRefused } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { Balances } from "@/bank/list/balances";
import { FilterForm, queryKeys } from "@/bank/list/filter-form";
import { FirstUse } from "@/bank/list/first-use";
import { Listing, showAll } from "@/bank/list/listing";
import { OpenMonths } from "@/bank/months";
import { Notices, readStanding } from "@/bank/notices";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { type Params, pickQuery } from "@/invoice-list/address";
import { Unreadable } from "@/invoice-list/listing";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { DropZone } from "@/uploads/drop-zone";
import { Uploads } from "@/uploads/uploads";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Params>;
}

const { title } = bankRoom;
const pageSize = 25;
export const generateMetadata = titled(title);

const pages = {
  "bank/accounts": { de: "Konten", en: "Accounts" },
  "bank/imports": { de: "Kontoauszüge", en: "Statements" },
  "bank/rules": { de: "Regeln", en: "Rules" },
  "receipts/missing": { de: "Fehlende Belege", en: "Missing receipts" },
};

export default async function BankPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, given, t] = await Promise.all([params, searchParams, translator()]);
  const query = pickQuery(given, queryKeys);
  const { standing, accounts, months, found } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      standing: await readStanding(context),
      accounts: await readBalances(context),
      months: await monthsToReview(context),
      found: await orRefused(async () => {
        const filter = await readTransactionFilter(context, { ...query, search: query.q });
        return { status: filter.status, list: await readTransactions(context, filter, pageSize) };
      }),
    })),
  );
  const { isBookkeeper, legalForm } = standing;
  const path = `/companies/${companyId}/bank`;
  const isFirstUse = months.length === 0;

  return (
    <RoomPage companyId={companyId} room="bank" title={title} isWide>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <h2 className="title mr-auto">{t(title)}</h2>
        {isBookkeeper && months.some(({ unchecked }) => unchecked > 0) && (
          <Link href={`${path}/review`} prefetch={false} className="button-primary">
            {t({ de: "Umsätze prüfen", en: "Review transactions" })}
          </Link>
        )}
      </div>
      <div className="flex flex-wrap gap-x-5">
        {Object.entries(pages).map(([page, label]) => (
          <Link key={page} href={`/companies/${companyId}/${page}`} prefetch={false} className={quietAction}>
            {t(label)}
          </Link>
        ))}
        {isBookkeeper && (
          <ActionButton
            label={t({ de: "Umsatz von Hand erfassen", en: "Enter a transaction by hand" })}
            className={quietAction}
            action="transaction.create"
            input={{}}
            needs={["category"]}
            isGated
            opens
          />
        )}
      </div>
      <Balances path={path} accounts={accounts} />
      {isFirstUse && <FirstUse isBookkeeper={isBookkeeper} />}
      <div className="mt-4 flex flex-wrap items-start gap-x-6">
        <DropZone place="bank" isPrimary={isFirstUse} isCompact={!isFirstUse} />
        {isBookkeeper && <OpenMonths companyId={companyId} months={months} />}
      </div>
      <Uploads place="bank" />
      {!isFirstUse && (
        <>
          <Notices {...standing} />
          <FilterForm {...{ path, query, accounts, legalForm }} />
          {"list" in found ? (
            <Listing path={path} query={query} namesAccount={accounts.length > 1} {...found} />
          ) : (
            <Unreadable path={path} query={query} problems={found.problems} showAll={showAll} />
          )}
        </>
      )}
    </RoomPage>
  );
}
