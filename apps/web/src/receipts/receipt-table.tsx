import {
  type ListedReceipt,
  receiptFieldWords,
  receiptNumber,
  receiptWords,
  standingOfReceipt,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatDay, verbatim } from "@prokura/core";
import type { ReactNode } from "react";
import { tones } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";

const columns = [
  { label: receiptFieldWords.merchant },
  { label: receiptFieldWords.issuedOn },
  { label: { de: "Nr.", en: "No." } },
  { label: verbatim("Status") },
  { label: receiptFieldWords.gross, isFigure: true },
];

export async function ReceiptTable({
  path,
  receipts,
}: {
  path: string;
  receipts: ListedReceipt[];
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <RecordTable
      caption={t(receiptWords.title)}
      columns={columns.map(({ label, isFigure }) => ({ label: t(label), isFigure }))}
      rows={receipts.map((receipt) => {
        const { id, number, merchant, fileName, issuedOn, gross, currency } = receipt;
        const { words, tone } = standingOfReceipt(receipt);
        return {
          key: id,
          href: `${path}/${id}`,
          cells: [
            merchant ?? fileName,
            issuedOn && (
              <span key="day" className="whitespace-nowrap">
                {formatDay(issuedOn)}
              </span>
            ),
            <span key="number" className="hint whitespace-nowrap">
              {receiptNumber(number)}
            </span>,
            <span key="standing" className={`whitespace-nowrap text-sm ${tone ? tones[tone] : "text-muted"}`}>
              {t(words)}
            </span>,
            gross === null ? null : formatMoney(gross, currency ?? "EUR"),
          ],
        };
      })}
    />
  );
}
