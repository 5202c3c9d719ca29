import type { Localized } from "@prokura/core";
import type { Receipt } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { CaseStatus } from "@/case/case-status";
import { currentLocale, translator } from "@/server/locale";
import { SubmitButton } from "@/ui/submit-button";
import { pressRetry } from "./actions";
import { type Address, filesOf } from "./address";
import { Documents } from "./answers";
import { CopyLink } from "./copy-link";
import { deliveryWords } from "./delivery-words";
import { Facts, Outlook, tones } from "./receipt-parts";
import { ReceiptTitle } from "./receipt-title";

export async function ReceiptPage({
  receipt,
  ...address
}: Address & { receipt: Localized<Receipt> }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { recipient = { name: "", email: "" }, delivery, documents, guest, sender } = receipt;
  const at = (instant: Date): string =>
    instant.toLocaleString(locale === "de" ? "de" : "en-GB", {
      dateStyle: "long",
      timeStyle: "short",
      timeZone: "Europe/Berlin",
    });
  const { title, text, tone } = deliveryWords(delivery, recipient, at);
  const isInOwnHands = (tone === "warn" || tone === "bad") && !receipt.isStaffs && !receipt.isSuperseded;
  const facts = [
    [t({ de: "Zeichen", en: "Reference" }), receipt.reference],
    [
      t({ de: "Abgeschlossen", en: "Submitted" }),
      `${at(receipt.submittedAt)} (${t({ de: "deutsche Zeit", en: "German time" })})`,
    ],
    [t({ de: "Von", en: "By" }), sender.name],
    [t({ de: "Empfänger", en: "Recipient" }), [...new Set([recipient.name, recipient.email])].join(", ")],
  ];

  return (
    <>
      <Link
        href={`/companies/${address.companyId}/${receipt.formPage}`}
        prefetch={false}
        className="link hint"
      >
        {t({ de: "Zurück zum Formular", en: "Back to the form" })}
      </Link>
      <div className={`card mt-6 border-l-4 ${tones[tone]}`}>
        <p className="text-muted">{receipt.title}</p>
        <ReceiptTitle isWaiting={tone === "waiting"}>{t(title)}</ReceiptTitle>
        <p className="mt-4">{t(text)}</p>
        {receipt.isSuperseded && (
          <p className="mt-2 font-medium">
            {t({
              de: "Diese Fassung gilt nicht mehr: Die Angaben wurden seither wieder geöffnet.",
              en: "This version no longer stands: the answers have since been reopened.",
            })}
          </p>
        )}
        {isInOwnHands && (!guest || guest.url) && <p className="mt-2 font-medium">{receipt.handOver}</p>}
        {guest?.url && <CopyLink url={guest.url} />}
        {guest?.works && !guest.url && (
          <p className="mt-2">
            {t({
              de: "Der Link steht nur in der E-Mail. So bestätigt die Person mit ihm zugleich ihre Adresse.",
              en: "The link is in the email alone, so that using it also proves the address.",
            })}
          </p>
        )}
        {guest && (
          <p className="hint mt-2">
            {t(
              guest.works
                ? { de: `Gültig bis ${at(guest.expiresAt)}.`, en: `Valid until ${at(guest.expiresAt)}.` }
                : { de: "Der Link gilt nicht mehr.", en: "The link no longer works." },
            )}
          </p>
        )}
        <div className="mt-6 flex flex-wrap gap-4 empty:hidden">
          {documents.length > 0 && (
            <a href={`${filesOf(address)}/package`} className={isInOwnHands ? "button-primary" : "button"}>
              {t({ de: "Paket herunterladen (ZIP)", en: "Download the package (ZIP)" })}
            </a>
          )}
          {receipt.canRetry && (
            <form action={pressRetry.bind(null, address)}>
              <SubmitButton className="button">
                {t({ de: `Per E-Mail an ${recipient.name} senden`, en: `Email it to ${recipient.name}` })}
              </SubmitButton>
            </form>
          )}
        </div>
      </div>

      {receipt.caseKind && (
        <CaseStatus companyId={address.companyId} kind={receipt.caseKind} className="mt-6" />
      )}

      <Facts facts={facts} />
      <Documents files={filesOf(address)} documents={documents} />

      <Outlook companyId={address.companyId} receipt={receipt} />
    </>
  );
}
