import { billSteps, type ViewedBill } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { localize } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { tones } from "@/invoice/looks";
import { currentLocale, translator } from "@/server/locale";
import { Release } from "@/submission/transfer/release";
import { IbanCheck } from "@/vendors/iban-check";

/** Where a bill stands, and the ways to settle it. */
export async function Paying({ bill, writes }: { bill: ViewedBill; writes: boolean }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { id, companyId, open, gross, currency, standing, account, transfer, isCollected } = bill;
  const mayTransfer = open > 0 && currency === "EUR" && !isCollected && !transfer;
  const isOnStatement = open === 0 && bill.payments.some(({ transactions }) => transactions.length > 0);
  return (
    <>
      <div className="card mt-4">
        <p className="title">{formatMoney(Math.abs(open || gross), currency)}</p>
        <p role="status" className={`font-medium ${standing.tone ? tones[standing.tone] : ""}`}>
          {t(standing.words)}
        </p>
        {standing.discount && <p className="text-good text-sm">{t(standing.discount)}</p>}
        {mayTransfer && !account && (
          <p className="hint mt-2">
            {t({
              de: "Zum Überweisen fehlt eine IBAN. Tragen Sie sie hier oder beim Lieferanten ein.",
              en: "A transfer needs an IBAN. Enter it here or for the vendor.",
            })}
          </p>
        )}
        {open < 0 && !transfer && (
          <p className="hint mt-2">
            {t({
              de: "Es wird mit der nächsten größeren Überweisung an diesen Lieferanten verrechnet.",
              en: "It is set off against the next larger transfer to this vendor.",
            })}
          </p>
        )}
        {writes && open !== 0 && (
          <div className="mt-4 flex flex-wrap gap-2">
            {mayTransfer && account && (
              <ActionButton
                label={t(billSteps.pay)}
                action="bill.prepare_payment"
                input={{ bills: [id] }}
                opens
                className="button-primary"
              />
            )}
            {transfer && (
              <Link
                href={`/companies/${companyId}/submissions/${transfer.submissionId}`}
                prefetch={false}
                className="button"
              >
                {t({ de: "Zur Überweisung", en: "Go to the transfer" })}
              </Link>
            )}
            <ActionButton
              label={t(
                open < 0 ? { de: "Erstattung erfassen …", en: "Record a refund …" } : billSteps.markPaid,
              )}
              action="bill.mark_paid"
              input={{ bill: id }}
              asks={[
                "amount",
                "paidOn",
                currency === "EUR" ? [] : "euros",
                "cashDiscount",
                "method",
                "paidPrivately",
                "paidBy",
              ].flat()}
              needs={currency === "EUR" ? undefined : ["euros"]}
              isGated
            />
          </div>
        )}
        {writes && transfer && !isOnStatement && <Release endToEndId={transfer.endToEndId} />}
      </div>
      {account && <IbanCheck account={localize(account, locale)} mayCheck={writes} className="mt-6" />}
    </>
  );
}
