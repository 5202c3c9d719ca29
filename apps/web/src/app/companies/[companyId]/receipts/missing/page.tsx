import {
  countWithoutCategory,
  missingByMonth,
  readMissing,
  readTransactionFilter,
  unjudgedWords,
  viewRequests,
} from "@prokura/books";
import { orRefused } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { RequestCard } from "@/advisor/requests";
import { Heading, toBank } from "@/bank/heading";
import { MissingList } from "@/bank/missing-list";
import { mayWrite } from "@/invoice/record-page";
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

const title = { de: "Fehlende Belege", en: "Missing receipts" };
const pageSize = 25;
export const generateMetadata = titled(title);

export default async function MissingPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, given, t] = await Promise.all([params, searchParams, translator()]);
  const query = pickQuery(given, ["from", "to", "after"]);
  const found = await orNotFound(
    asMember(await personAt(companyId), (context) =>
      orRefused(async () => {
        const { from, to, after } = await readTransactionFilter(context, query);
        return {
          period: { from, to },
          isBookkeeper: mayWrite(context),
          requests: mayWrite(context) ? await viewRequests(context) : [],
          months: await missingByMonth(context, { from, to }),
          page: await readMissing(context, { from, to, after }, pageSize),
          unjudged: await countWithoutCategory(context, { from, to }),
        };
      }),
    ),
  );
  const path = `/companies/${companyId}/receipts/missing`;
  return (
    <RoomPage companyId={companyId} room="receipts" title={title} isWide>
      <Heading back={toBank(companyId)} title={t(title)} />
      {"page" in found && found.isBookkeeper && (
        <p className="mt-2 max-w-2xl">
          {t({
            de: "Laden Sie alle auf einmal hoch. Was eindeutig zu einem Umsatz passt, wird ihm zugeordnet; den Rest wählen Sie beim Umsatz aus.",
            en: "Upload them all at once. What clearly fits a transaction is linked to it; the rest you choose on the transaction's page.",
          })}
        </p>
      )}
      {"page" in found &&
        found.requests.map((request) => (
          <RequestCard key={request.id} companyId={companyId} request={request} isClient />
        ))}
      <DropZone place="receipts" isPrimary className="mt-4" />
      <Uploads place="receipts" />
      {"page" in found ? (
        <>
          <MissingList {...{ companyId, path }} {...found} isLater={Boolean(query.after)} />
          {found.unjudged > 0 && (
            <p className="hint mt-4">
              {t(unjudgedWords(found.unjudged))}{" "}
              <Link href={`/companies/${companyId}/bank/review`} prefetch={false} className="link">
                {t({ de: "Umsätze prüfen", en: "Review transactions" })}
              </Link>
            </p>
          )}
        </>
      ) : (
        <Unreadable
          path={path}
          query={query}
          problems={found.problems}
          showAll={{ de: "Alle zeigen", en: "Show all" }}
        />
      )}
    </RoomPage>
  );
}
