import { loadTransaction, transactionLabels, transactionStatusWords } from "@prokura/books";
import { refuseAsNotFound } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { Heading, toBank } from "@/bank/heading";
import { loadRows } from "@/bank/load-rows";
import { Marked } from "@/bank/marked";
import { reviewPath } from "@/bank/months";
import { Notices, readStanding } from "@/bank/notices";
import { Details } from "@/bank/transaction/details";
import { Purpose } from "@/bank/transaction/purpose";
import { Receipts } from "@/bank/transaction/receipts";
import { signedMoney, statusTones } from "@/bank/words";
import { LockNotes } from "@/closing/lock-notes";
import { loadRecord } from "@/invoice/record-page";
import { currentLocale, translator } from "@/server/locale";
import { titled, uuidOrNotFound } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string; transactionId: string }>;
}

const title = transactionLabels.transaction;
export const generateMetadata = titled(title);

const gone = {
  de: "Diesen Umsatz gibt es hier nicht, oder nicht mehr. Gelöschtes können Sie im Verlauf zurückholen.",
  en: "There is no such transaction here, or no longer. What was deleted can be brought back from the history.",
};

export default async function TransactionPage({ params }: Props): Promise<ReactNode> {
  const [{ companyId, transactionId }, t, locale] = await Promise.all([
    params,
    translator(),
    currentLocale(),
  ]);
  const id = uuidOrNotFound(transactionId);
  const found = await loadRecord(companyId, async (context) => {
    const transaction = await loadTransaction(context, id);
    const [loaded = refuseAsNotFound()] = await loadRows(context, [transaction], locale);
    return { ...loaded, transaction, standing: await readStanding(context) };
  });
  if (!found) {
    return (
      <RoomPage companyId={companyId} room="bank" title={title} isWide>
        <Heading back={toBank(companyId)} title={t({ de: "Nicht gefunden", en: "Not found" })} />
        <p className="mt-4">{t(gone)}</p>
      </RoomPage>
    );
  }

  const { transaction, row, standing, candidates } = found;
  const { isBookkeeper } = standing;
  return (
    <RoomPage companyId={companyId} room="bank" title={title} openId={id} isWide>
      <Heading back={toBank(companyId)} title={row.title}>
        <p className="title whitespace-nowrap">{signedMoney(row.amount, row.currency)}</p>
      </Heading>
      <div className="mt-1 flex flex-wrap gap-x-3">
        <Marked mark={{ words: row.about }} />
        <Marked mark={{ words: t(transactionStatusWords[row.status]), tone: statusTones[row.status] }} />
        {row.why && <Marked mark={{ words: row.why }} />}
        {row.obstacle && <Marked mark={{ words: row.obstacle, tone: "warn" }} />}
        {isBookkeeper && (
          <Link href={reviewPath(companyId, transaction.bookedOn)} prefetch={false} className="link hint">
            {t({ de: "Den Monat prüfen", en: "Review its month" })}
          </Link>
        )}
      </div>
      <LockNotes companyId={companyId} of="transactionId" id={id} />
      <Notices {...standing} />
      <div className="mt-8 grid @3xl:grid-cols-[3fr_2fr] gap-x-12 gap-y-8">
        <div className="space-y-8">
          <Purpose {...found} candidates={candidates.filter(({ kind }) => kind !== "receipt")} />
          <Receipts
            {...{ transaction, isBookkeeper }}
            candidates={candidates.filter(({ kind }) => kind === "receipt")}
          />
        </div>
        <Details {...{ transaction, isBookkeeper }} />
      </div>
    </RoomPage>
  );
}
