import { formatDay, type Localized, type Transfer, type TransferBill } from "@prokura/core";
import type { Preview } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import type { ShownField } from "@/form/types";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { IbanCheck } from "@/vendors/iban-check";
import { Part } from "../answers";
import { Facts } from "../receipt-parts";
import { SubmitForm } from "../submit-form";
import { Warnings } from "../warnings";
import { factsOf } from "./facts";
import { TransferOptions } from "./options";
import { Payment } from "./payment";

export const transferTitle = {
  de: "Prüfen Sie die Überweisung. Noch ist nichts bezahlt",
  en: "Check the transfer. Nothing has been paid yet",
};

interface Props {
  companyId: string;
  preview: Localized<Preview>;
  transfer: Localized<Transfer>;
  asksPassword: boolean;
}

/** Without a bill that has been deleted, or a day that has passed, since the draft was made. */
function requestOf({ request, payments, leftOut, executeOn }: Localized<Transfer>): Transfer["request"] {
  const known = new Set([...payments.flatMap(({ bills }) => bills), ...leftOut].map(({ id }) => id));
  const isKnown = (id: string): boolean => known.has(id);
  return {
    ...request,
    bills: request.bills.filter(isKnown),
    without: request.without.filter(isKnown),
    executeOn: request.executeOn && executeOn,
  };
}

export async function TransferPreview({
  companyId,
  preview,
  transfer,
  asksPassword,
}: Props): Promise<ReactNode> {
  const t = await translator();
  const home = `/companies/${companyId}`;
  const { payments, leftOut, accounts, from, executeOn } = transfer;
  const request = requestOf(transfer);
  const revising = (label: string, without: string[]): ReactNode => (
    <ActionButton
      label={label}
      action="bill.prepare_payment"
      input={{ ...request, without }}
      opens
      className={quietAction}
    />
  );
  const leaveOut = ({ id, open }: TransferBill): ReactNode =>
    (payments.length > 1 || open < 0) &&
    revising(
      t(open < 0 ? { de: "Nicht verrechnen", en: "Do not set off" } : { de: "Ausnehmen", en: "Leave out" }),
      [...request.without, id],
    );
  const plain = { optional: false, notes: [] };
  const day: ShownField = {
    ...plain,
    path: "executeOn",
    control: "date",
    label: t({ de: "Ausführen am", en: "Execute on" }),
    value: formatDay(executeOn),
  };
  const account: ShownField = {
    ...plain,
    path: "account",
    control: "choice",
    label: t({ de: "Vom Konto", en: "From the account" }),
    options: accounts,
    value: from?.iban.replaceAll(" ", "") ?? null,
  };

  return (
    <>
      <Link href={`${home}/bills`} prefetch={false} className="link hint">
        {t({ de: "Zu den Eingangsrechnungen", en: "Back to the bills" })}
      </Link>
      <p className="mt-6 text-muted">{preview.title}</p>
      <h1 className="title">{t(transferTitle)}</h1>
      {payments.length > 0 && (
        <>
          <Facts facts={factsOf(transfer, t)} />
          <TransferOptions request={request} fields={accounts.length > 1 ? [account, day] : [day]} />
          <Part title={t({ de: "Empfänger", en: "Payees" })}>
            <ol className="mt-2 divide-y divide-line border-line border-y">
              {payments.map((payment) => (
                <Payment
                  key={payment.endToEndId}
                  companyId={companyId}
                  payment={payment}
                  account={<IbanCheck account={payment.account} mayCheck />}
                  control={leaveOut}
                />
              ))}
            </ol>
          </Part>
        </>
      )}
      {leftOut
        .filter(({ isByChoice }) => isByChoice)
        .map(({ id, title, reason }) => (
          <div key={id} className="hint flex flex-wrap items-center gap-x-4">
            {reason}: {title}
            {revising(
              t({ de: "Wieder aufnehmen", en: "Include it again" }),
              request.without.filter((one) => one !== id),
            )}
          </div>
        ))}
      <Warnings title={t({ de: "Bitte beachten Sie", en: "Before you go on" })} warnings={preview.warnings} />
      {preview.ready ? (
        <Part title={t({ de: "Erklärung", en: "Declaration" })}>
          <p className="mt-2 text-muted">
            {t({
              de: "Prokura bewegt kein Geld. Sie erhalten, was Sie bei Ihrer Bank einreichen und dort freigeben.",
              en: "Prokura moves no money. You get what you hand in at your bank and approve there.",
            })}
          </p>
          <SubmitForm
            key={preview.hash}
            hash={preview.hash}
            declaration={preview.declaration ?? ""}
            button={preview.ready.button}
            asksPassword={asksPassword}
          />
        </Part>
      ) : (
        <Part title={t({ de: "Es fehlt noch etwas", en: "Not ready yet" })}>
          <ul className="mt-4 space-y-2 text-bad">
            {preview.missing.map(({ code, path, message }) => (
              <li key={code + path}>
                <Link href={`${home}/${path}`} prefetch={false} className="link decoration-bad">
                  {message}
                </Link>
              </li>
            ))}
          </ul>
        </Part>
      )}
    </>
  );
}
