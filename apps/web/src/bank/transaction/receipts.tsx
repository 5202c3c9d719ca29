import { type Candidate, type ListedTransaction, transactionNumber } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { Part } from "@/clients/part";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { DropZone } from "@/uploads/drop-zone";
import { Uploads } from "@/uploads/uploads";
import { NoReceiptButton } from "../no-receipt";
import { Candidates, Line } from "./linked";

interface Props {
  transaction: ListedTransaction;
  candidates: Candidate[];
  isBookkeeper: boolean;
}

function withoutOne({ withoutReceipt, taxAtStake }: ListedTransaction): Text {
  if (withoutReceipt !== null)
    return { de: `Es gibt keinen: ${withoutReceipt}`, en: `There is none: ${withoutReceipt}` };
  if (taxAtStake === null) return { de: "Es ist keiner zugeordnet.", en: "None is linked." };
  const tax = formatMoney(taxAtStake);
  return taxAtStake > 0
    ? {
        de: `Der Beleg fehlt. ${tax} Vorsteuer hängen daran.`,
        en: `The receipt is missing. ${tax} of input tax is at stake.`,
      }
    : { de: "Der Beleg fehlt.", en: "The receipt is missing." };
}

export async function Receipts({ transaction, candidates, isBookkeeper }: Props): Promise<ReactNode> {
  const t = await translator();
  const { id, companyId, receipts, taxAtStake, withoutReceipt } = transaction;
  return (
    <Part title={t({ de: "Belege", en: "Receipts" })}>
      {receipts.length === 0 ? (
        <p className={taxAtStake === null ? undefined : "text-warn"}>{t(withoutOne(transaction))}</p>
      ) : (
        <ul>
          {receipts.map((receipt) => (
            <Line
              key={receipt.id}
              title={`B-${receipt.number} · ${receipt.title}`}
              href={`/companies/${companyId}/receipts/${receipt.id}`}
              detail={
                receipt.isOfBill
                  ? t({ de: "Gehört zur Eingangsrechnung", en: "Belongs to the bill" })
                  : undefined
              }
            >
              {isBookkeeper && !receipt.isOfBill && (
                <ActionButton
                  label={t({ de: `B-${receipt.number} lösen`, en: `Unlink B-${receipt.number}` })}
                  className={quietAction}
                  action="receipt.link_transaction"
                  input={{ receipt: receipt.id, transaction: id, unlink: true }}
                />
              )}
            </Line>
          ))}
        </ul>
      )}
      {isBookkeeper && (
        <>
          <Candidates companyId={companyId} candidates={candidates} />
          <DropZone place="bank" transactionId={id} className="mt-4" />
          <Uploads place="bank" transactionId={id} />
          {taxAtStake !== null && <NoReceiptButton id={id} about={transactionNumber(transaction)} />}
          {withoutReceipt !== null && (
            <ActionButton
              label={t({ de: "Vermerk zurücknehmen", en: "Take that note back" })}
              className={quietAction}
              action="transaction.update"
              input={{ transaction: id, withoutReceipt: null }}
            />
          )}
        </>
      )}
    </Part>
  );
}
