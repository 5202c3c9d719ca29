import {
  type ListedTransaction,
  partyOf,
  progressWords,
  receiptMark,
  requestNumber,
  type ShownRequest,
  transactionLabels,
} from "@prokura/books";
import { formatDay } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { signedMoney } from "@/bank/words";
import { translator } from "@/server/locale";
import { type RecordRow, RecordTable } from "@/ui/record-table";
import { HandedInButton } from "./request-controls";

interface Props {
  companyId: string;
  request: ShownRequest;
  /** The one who was asked. Otherwise the reader is an advisor. */
  isClient: boolean;
}

/** What an advisor has asked for, what has come in and what is still open. */
export async function RequestCard({ companyId, request, isClient }: Props): Promise<ReactNode> {
  const t = await translator();
  const { id, advisor, message, transactions, others, uploadedSince, isOpen } = request;
  const [number, due, sent] = [
    requestNumber(request.number),
    formatDay(request.dueOn),
    formatDay(request.sentOn),
  ];
  const home = `/companies/${companyId}`;
  const title = isClient
    ? { de: `${advisor} bittet bis zum ${due} um Unterlagen`, en: `${advisor} asks for documents by ${due}` }
    : isOpen
      ? { de: `Offen, Frist ${due}`, en: `Open, due ${due}` }
      : { de: "Nichts mehr offen", en: "Nothing is open any more" };
  const receipts = t({ de: "Angeforderte Belege", en: "Requested receipts" });

  function rowOf(row: ListedTransaction): RecordRow {
    const mark = receiptMark(row);
    const tone = mark?.tone === "warn" ? "font-medium text-warn" : row.receipts.length > 0 ? "text-good" : "";
    return {
      key: row.id,
      href: `${home}/bank/transactions/${row.id}`,
      cells: [
        partyOf(row),
        formatDay(row.bookedOn),
        <span key="mark" className={tone}>
          {t(mark?.words ?? { de: "Braucht derzeit keinen Beleg", en: "Needs no receipt at present" })}
        </span>,
        signedMoney(row.amount, row.currency),
      ],
    };
  }

  return (
    <section aria-labelledby={id} className="card mt-4">
      <h3 id={id} className="font-semibold">
        {t(title)} <span className="font-normal text-muted">· {number}</span>
      </h3>
      <p>{t(progressWords(request))}</p>
      {!isClient && (
        <p className="hint">{t({ de: `Am ${sent} von ${advisor}`, en: `On ${sent} by ${advisor}` })}</p>
      )}
      {message && <p className="mt-3 whitespace-pre-line border-edge border-l-2 pl-4">{message}</p>}
      {transactions.length > 0 && (
        <details open={!isClient && transactions.length <= 10} className="mt-3">
          <summary className="link">{receipts}</summary>
          <RecordTable
            caption={receipts}
            columns={[
              { label: t(transactionLabels.party) },
              { label: t({ de: "Datum", en: "Date" }) },
              { label: t({ de: "Beleg", en: "Receipt" }) },
              { label: t(transactionLabels.amount), isFigure: true },
            ]}
            rows={transactions.map(rowOf)}
          />
        </details>
      )}
      {others.length > 0 && (
        <>
          <h4 className="mt-4 font-medium">{t({ de: "Weitere Unterlagen", en: "Other documents" })}</h4>
          <ul className="list-disc pl-5">
            {others.map((other, index) => (
              <li key={index}>{other}</li>
            ))}
          </ul>
          {isClient && (
            <HandedInButton companyId={companyId} requestId={id} isHandedIn={request.handedInOn !== null} />
          )}
        </>
      )}
      {!isClient && uploadedSince > 0 && (
        <Link href={`${home}/receipts`} prefetch={false} className="link mt-3 inline-block">
          {t({ de: `Seither hochgeladen: ${uploadedSince}`, en: `Uploaded since: ${uploadedSince}` })}
        </Link>
      )}
    </section>
  );
}
