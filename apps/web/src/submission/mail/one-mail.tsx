import type { Localized } from "@prokura/core";
import type { Preview, Receipt } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { formatInstant } from "@/ui/instant";
import type { Address } from "../address";
import { Part } from "../answers";
import { tones } from "../receipt-parts";
import { ReceiptTitle } from "../receipt-title";
import { Contents } from "./contents";
import { SendBar } from "./controls";
import { Draft } from "./draft";
import { MailFrame, NoMailServer } from "./frame";
import { Remedies } from "./remedies";
import { standingWords } from "./standing-words";

export const mailTitle = {
  de: "Prüfen Sie die E-Mail. Noch ist nichts gesendet",
  en: "Check the email. Nothing has been sent yet",
};

/** A business's own mail at its lasting address: the preview, and from Send on the receipt. */
export async function OneMail({
  view,
  ...address
}: Address & { view: Localized<Preview | Receipt> }): Promise<ReactNode> {
  const t = await translator();
  const { companyId, submissionId: id } = address;
  const back = `/companies/${companyId}/${view.mail?.page}`;
  return (
    <MailFrame companyId={companyId} mails={[{ id, ...view }]}>
      <Link href={back} prefetch={false} className="link hint">
        {t({ de: "Zurück zu", en: "Back to" })}{" "}
        {view.mail?.number || t({ de: "dem Entwurf", en: "the draft" })}
      </Link>
      {view.stage === "draft" ? (
        <>
          <p className="mt-6 text-muted">{view.title}</p>
          <h1 className="title">{t(mailTitle)}</h1>
          {!view.sendsMail && !view.mail?.isByHand && <NoMailServer />}
          <section id={id} tabIndex={-1} aria-labelledby={`${id}-title`} className="mt-6">
            <h2 id={`${id}-title`} className="sr-only">
              {view.title}
            </h2>
            <Draft {...address} view={view} back={back} />
          </section>
          <SendBar label={view.ready?.button} sendsMail={view.sendsMail} />
        </>
      ) : (
        <MailReceipt {...address} view={view} />
      )}
    </MailFrame>
  );
}

async function MailReceipt({ view, ...address }: Address & { view: Localized<Receipt> }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const at = (instant: Date): string => formatInstant(instant, locale);
  const { title, text, tone } = standingWords(view, at);
  return (
    <>
      <div className={`card mt-6 border-l-4 ${tones[tone]}`}>
        <p className="text-muted">{view.title}</p>
        <ReceiptTitle isWaiting={tone === "waiting"}>{t(title)}</ReceiptTitle>
        <p className="mt-4">{t(text)}</p>
        {tone === "good" && !view.isSuperseded && (
          <p className="mt-2 empty:hidden">{view.nextSteps.join(" ")}</p>
        )}
        <Remedies {...address} view={view} />
      </div>
      <Part title={t({ de: "Die E-Mail", en: "The email" })}>
        <p className="hint mt-1">
          {t({ de: "Freigegeben von", en: "Released by" })} {view.sender.name}, {at(view.submittedAt)}
        </p>
        <Contents {...address} view={view} />
      </Part>
    </>
  );
}
