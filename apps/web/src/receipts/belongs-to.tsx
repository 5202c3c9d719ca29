import {
  type Candidate,
  candidatesForReceipt,
  linksOfReceipt,
  type Receipt,
  type ReceiptLinks,
  receiptWords,
  transactionLine,
  transactionNumber,
} from "@prokura/books";
import type { Context } from "@prokura/core";
import type { ReactNode } from "react";
import { Candidates, Line } from "@/bank/transaction/linked";
import { Part } from "@/clients/part";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { MatchByNumber } from "./match-by-number";

type Belonging = ReceiptLinks & { candidates: Candidate[] };

export async function loadBelonging(context: Context, receipt: Receipt): Promise<Belonging> {
  const links = await linksOfReceipt(context, receipt.id);
  const isTaken = links.bill !== undefined || links.transactions.length > 0;
  return { ...links, candidates: isTaken ? [] : await candidatesForReceipt(context, receipt) };
}

const words = {
  none: { de: "Noch keinem Umsatz zugeordnet.", en: "Not matched to a transaction yet." },
  waits: {
    de: "Kommt der Umsatz mit einem Kontoauszug, sucht Prokura erneut.",
    en: "Prokura looks again when a statement brings new transactions.",
  },
  draft: { de: "Entwurf, noch nicht gebucht", en: "A draft, not booked yet" },
  differs: {
    de: "Sie nennt ein anderes Datum oder einen anderen Betrag als dieser Beleg.",
    en: "It has another date or total than this receipt.",
  },
};

export async function BelongsTo(
  props: Belonging & { home: string; receipt: Receipt; writes: boolean },
): Promise<ReactNode> {
  const { home, receipt, transactions, bill, candidates, writes } = props;
  const t = await translator();
  const { id, companyId, gross, issuedOn, merchant, currency } = receipt;
  const isFree = !bill && transactions.length === 0;
  // A bill takes in its invoice's rounding, which is less than a euro.
  const differs = bill && (bill.issuedOn !== issuedOn || Math.abs(bill.gross - (gross ?? 0)) >= 100);
  return (
    <div className="mt-8">
      <Part title={t(receiptWords.belongsTo)}>
        {isFree ? (
          <p>
            {t(words.none)} {candidates.length === 0 && t(words.waits)}
          </p>
        ) : (
          <ul>
            {bill && (
              <Line
                title={t({ de: `Eingangsrechnung ER-${bill.number}`, en: `Bill ER-${bill.number}` })}
                href={`${home}/bills/${bill.id}`}
                detail={differs ? t(words.differs) : bill.status === "draft" ? t(words.draft) : undefined}
              />
            )}
            {transactions.map((row) => (
              <Line key={row.id} title={transactionLine(row)} href={`${home}/bank/transactions/${row.id}`}>
                {writes && (
                  <ActionButton
                    label={t({
                      de: `${transactionNumber(row)} lösen`,
                      en: `Unlink ${transactionNumber(row)}`,
                    })}
                    action="receipt.link_transaction"
                    input={{ receipt: id, transaction: row.id, unlink: true }}
                    className={quietAction}
                  />
                )}
              </Line>
            ))}
          </ul>
        )}
        {writes && <Candidates companyId={companyId} candidates={candidates} />}
        {writes && !bill && <MatchByNumber receiptId={id} />}
        {writes && isFree && gross !== null && issuedOn && merchant && (
          <div className="flex flex-wrap gap-x-5">
            <ActionButton
              label={t({ de: "Als Eingangsrechnung erfassen", en: "Record as a bill" })}
              action="bill.create"
              input={{ receipt: id }}
              opens
              className={quietAction}
            />
            {(currency ?? "EUR") === "EUR" && gross > 0 && (
              <ActionButton
                label={t({ de: "Bar oder privat bezahlt …", en: "Paid in cash or privately …" })}
                action="transaction.create"
                input={{ amount: gross / 100, direction: "out", bookedOn: issuedOn, party: merchant }}
                asks={["category", "paidPrivately", "paidBy"]}
                isGated
                className={quietAction}
              />
            )}
          </div>
        )}
      </Part>
    </div>
  );
}
