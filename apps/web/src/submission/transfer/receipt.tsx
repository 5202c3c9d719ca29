import { dayOf, formatDay, type Localized, type Text, type Transfer } from "@prokura/core";
import type { Receipt } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { QrCode } from "@/ui/qr-code";
import { type Address, filesOf } from "../address";
import { Part } from "../answers";
import { Facts, tones } from "../receipt-parts";
import { ReceiptTitle } from "../receipt-title";
import { factsOf } from "./facts";
import { Payment } from "./payment";
import { Release } from "./release";

interface Props extends Address {
  receipt: Localized<Receipt>;
  transfer: Localized<Transfer>;
}

const stateWords = {
  prepared: { de: "Noch nicht als bezahlt erfasst", en: "Not recorded as paid yet" },
  paid: { de: "Bezahlt", en: "Paid" },
  released: { de: "Aus dieser Überweisung gelöst", en: "Released from this transfer" },
} satisfies Record<string, Text>;

function titleOf(states: string[]): Text {
  if (states.every((state) => state === "prepared"))
    return {
      de: "Bereit für Ihre Bank. Prokura hat nichts überwiesen",
      en: "Ready for your bank. Prokura has transferred nothing",
    };
  if (states.every((state) => state === "paid")) return stateWords.paid;
  return states.includes("prepared")
    ? { de: "Einige Zahlungen stehen noch aus", en: "Some payments are still to be made" }
    : { de: "Hier ist nichts mehr zu tun", en: "Nothing is left to do here" };
}

const withheld = {
  de: "Die SEPA-Datei wird nicht mehr angeboten, weil sie Zahlungen enthält, die erledigt oder gelöst sind.",
  en: "The SEPA file is no longer offered, because it holds payments that have been made or released.",
};

export async function TransferReceipt({ receipt, transfer, ...address }: Props): Promise<ReactNode> {
  const t = await translator();
  const {
    payments: standing = {},
    documents: [file],
    submittedAt,
    sender,
  } = receipt;
  const states = Object.values(standing).map(({ state }) => state);
  const [isWaiting, isUntouched] = [
    states.includes("prepared"),
    states.every((state) => state === "prepared"),
  ];
  const made = [t({ de: "Erstellt", en: "Created" }), `${formatDay(dayOf(submittedAt))}, ${sender.name}`];
  return (
    <>
      <Link href={`/companies/${address.companyId}/bills`} prefetch={false} className="link hint">
        {t({ de: "Zu den Eingangsrechnungen", en: "Back to the bills" })}
      </Link>
      <div className={`card mt-6 border-l-4 ${tones[isWaiting ? "warn" : "good"]}`}>
        <p className="text-muted">{receipt.title}</p>
        <ReceiptTitle isWaiting={false}>{t(titleOf(states))}</ReceiptTitle>
        {isWaiting && (
          <ol className="mt-4 list-decimal space-y-2 pl-6">
            {receipt.nextSteps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        {file && isUntouched && (
          <a href={`${filesOf(address)}/documents/${file.kind}`} className="button-primary mt-6">
            {t({ de: "SEPA-Datei herunterladen", en: "Download the SEPA file" })}
          </a>
        )}
        {file && !isUntouched && <p className="hint mt-4">{t(withheld)}</p>}
      </div>
      <Facts facts={[...factsOf(transfer, t), made]} />
      <Part title={t({ de: "Empfänger", en: "Payees" })}>
        <ol className="mt-2 divide-y divide-line border-line border-y">
          {transfer.payments.map((payment) => {
            const { endToEndId, payee, account } = payment;
            const { state = "prepared", code } = standing[endToEndId] ?? {};
            const label = t({ de: `GiroCode für ${payee}`, en: `GiroCode for ${payee}` });
            return (
              <Payment
                key={endToEndId}
                companyId={address.companyId}
                payment={payment}
                account={account.iban}
              >
                <p className={`mt-2 font-medium ${state === "paid" ? "text-good" : ""}`}>
                  {t(stateWords[state])}
                </p>
                {code && (
                  // Opening one closes the others, so that a camera never has two in view.
                  <details name="giro-code" open={states.length === 1 || undefined}>
                    <summary className="link w-fit py-3">{label}</summary>
                    <QrCode text={code} label={label} ecc="M" className="size-52" />
                    <p className="hint mt-2">
                      {t({
                        de: "Ein GiroCode trägt kein Datum: Soll später gezahlt werden, stellen Sie das in der App ein.",
                        en: "A GiroCode carries no date: to pay later, set that in the app.",
                      })}
                    </p>
                  </details>
                )}
                {state === "prepared" && <Release endToEndId={endToEndId} />}
              </Payment>
            );
          })}
        </ol>
      </Part>
    </>
  );
}
