import {
  asShown,
  type Candidate,
  type ListedTransaction,
  paidPath,
  paidWords,
  partWords,
  transactionLabels,
} from "@prokura/books";
import { sum } from "@prokura/core";
import type { ReactNode } from "react";
import { Part } from "@/clients/part";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { translator } from "@/server/locale";
import type { Standing } from "../notices";
import { canConfirm, hasRest, type ReviewRow } from "../row";
import { ruleFrom } from "../rule-from";
import { signedMoney } from "../words";
import { CategoriseButtons } from "./categorise-buttons";
import { Candidates, Line } from "./linked";

interface Props {
  transaction: ListedTransaction;
  row: ReviewRow;
  /** Invoices and bills. */
  candidates: Candidate[];
  standing: Standing;
}

/** What the money was for: the invoices and bills that it pays, and its categories. */
export async function Purpose({ transaction, row, candidates, standing }: Props): Promise<ReactNode> {
  const t = await translator();
  const { id, companyId, currency, pays, parts } = transaction;
  const { isBookkeeper, legalForm, own } = standing;
  const money = (amount: number): ReactNode => (
    <span className="whitespace-nowrap">{signedMoney(amount, currency)}</span>
  );
  const uncovered = row.rest - sum(parts.map(({ amount }) => amount));
  const rule = ruleFrom(row);
  return (
    <Part title={t({ de: "Wofür", en: "What it was for" })}>
      <ul>
        {pays.map((paid) => (
          <Line
            key={paid.matchId}
            title={t(paidWords(paid))}
            href={`/companies/${companyId}${paidPath(paid)}`}
            detail={paid.party}
          >
            {isBookkeeper && (
              <ActionButton
                label={t({ de: "Zuordnung aufheben", en: "Unmatch" })}
                className={quietAction}
                action="transaction.link_invoice"
                input={{ transaction: id, documents: paid.number, unlink: true }}
                asks={[]}
                isGated
              />
            )}
            {money(paid.amount)}
          </Line>
        ))}
        {parts.map((part, at) => (
          <Line key={at} title={t(partWords(part))} detail={part.note}>
            {money(part.amount)}
          </Line>
        ))}
        {uncovered !== 0 && <Line title={t(transactionLabels.rest)}>{money(uncovered)}</Line>}
      </ul>
      {isBookkeeper && (
        <>
          <div className="mt-4 flex flex-wrap gap-2">
            {canConfirm(row) && (
              <ActionButton
                label={t({ de: "Bestätigen", en: "Confirm" })}
                className="button-primary"
                action="transaction.verify"
                input={{ transaction: id, shown: [asShown(row)] }}
              />
            )}
            {hasRest(row) && (
              <CategoriseButtons
                transaction={row}
                about={`${row.title} · ${signedMoney(row.rest, currency)}`}
                legalForm={legalForm}
                own={own}
                likely={row.likely}
                caution={row.caution}
              />
            )}
          </div>
          <div className="flex flex-wrap gap-x-5">
            {hasRest(row) && (
              <ActionButton
                label={t({ de: "Einer Rechnung zuordnen", en: "Match an invoice or a bill" })}
                className={quietAction}
                action="transaction.link_invoice"
                input={{ transaction: id }}
                isGated
              />
            )}
            {parts.length === 0 && pays.some((paid) => paid.currency !== "EUR") && (
              <ActionButton
                label={t({ de: "Gebühr getrennt buchen", en: "Post a fee apart" })}
                className={quietAction}
                action="transaction.link_invoice"
                input={{ transaction: id }}
                asks={["fee"]}
                needs={["fee"]}
                isGated
              />
            )}
            {rule && (
              <ActionButton
                label={t({ de: "Als Regel anlegen", en: "Make it a rule" })}
                className={quietAction}
                {...rule}
              />
            )}
          </div>
          <Candidates companyId={companyId} candidates={candidates} />
        </>
      )}
    </Part>
  );
}
