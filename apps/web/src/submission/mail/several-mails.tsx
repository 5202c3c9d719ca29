import type { Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { formatInstant } from "@/ui/instant";
import { tones } from "../receipt-parts";
import { ReceiptTitle } from "../receipt-title";
import { RefusedLine, SendBar, Tick } from "./controls";
import { Draft } from "./draft";
import { MailFrame, NoMailServer, type ShownMail } from "./frame";
import { Remedies } from "./remedies";
import { Revise } from "./revise";
import { standingWords } from "./standing-words";

function headingOf(mails: ShownMail[], sent: number): Text {
  if (mails.length === 0) return { de: "Keine E-Mail wartet", en: "No email is waiting" };
  if (mails.some(({ stage }) => stage === "submitted"))
    return { de: `${sent} von ${mails.length} gesendet`, en: `${sent} of ${mails.length} sent` };
  return {
    de: "Prüfen Sie die E-Mails. Noch ist nichts gesendet",
    en: "Check the emails. Nothing has been sent yet",
  };
}

export async function SeveralMails({
  companyId,
  mails,
}: {
  companyId: string;
  mails: ShownMail[];
}): Promise<ReactNode> {
  const t = await translator();
  const drafts = mails.filter((view) => view.stage === "draft");
  const submitted = mails.filter((view) => view.stage === "submitted");
  const looks = submitted.map((view) => standingWords(view, String).tone);
  const heading = t(headingOf(mails, looks.filter((tone) => tone === "good").length));
  return (
    <MailFrame companyId={companyId} mails={mails}>
      <Link href={`/companies/${companyId}/invoices`} prefetch={false} className="link hint">
        {t({ de: "Zu den Rechnungen", en: "Go to the invoices" })}
      </Link>
      <div className="mt-6">
        {submitted.length > 0 ? (
          <ReceiptTitle key={submitted.length} isWaiting={looks.includes("waiting")}>
            {heading}
          </ReceiptTitle>
        ) : (
          <h1 className="title">{heading}</h1>
        )}
      </div>
      {drafts.some(({ ready }) => ready) && (
        <p className="mt-2 text-muted">
          {t({
            de: "Es geht nur hinaus, was angehakt ist. Was einen Hinweis trägt, haken Sie selbst an.",
            en: "Only what is ticked goes out. Any that carries a note is for you to tick.",
          })}
        </p>
      )}
      {drafts.some(({ sendsMail, mail }) => !sendsMail && !mail?.isByHand) && <NoMailServer />}
      {mails.map((view) => (
        <MailCard key={view.id} companyId={companyId} view={view} />
      ))}
      <SendBar sendsMail={drafts.some(({ sendsMail }) => sendsMail)} />
    </MailFrame>
  );
}

async function MailCard({ companyId, view }: { companyId: string; view: ShownMail }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { id } = view;
  const address = { companyId, submissionId: id };
  const standing =
    view.stage === "submitted" && standingWords(view, (instant) => formatInstant(instant, locale));
  const title = view.stage === "gone" ? t({ de: "Nicht mehr vorhanden", en: "No longer there" }) : view.title;
  return (
    <section
      id={id}
      tabIndex={-1}
      aria-labelledby={`${id}-title`}
      className={`mt-6 scroll-mt-6 ${standing ? `card border-l-4 ${tones[standing.tone]}` : "rounded-base border border-edge p-4 sm:p-6"}`}
    >
      <div className="flex gap-3">
        <Tick id={id} title={title} />
        <h2 id={`${id}-title`} className="font-semibold text-lg">
          {title}
        </h2>
      </div>
      <RefusedLine id={id} />
      {view.stage === "draft" && <Draft {...address} view={view} />}
      {view.stage === "gone" && (
        <Revise {...address} title={title}>
          <p className="mt-2">
            {t({
              de: "Worum es in dieser E-Mail ging, wurde gelöscht. Es wurde nichts gesendet.",
              en: "What this email was about has been deleted. Nothing was sent.",
            })}
          </p>
        </Revise>
      )}
      {view.stage === "submitted" && standing && (
        <>
          <p className="mt-2 font-medium">{t(standing.title)}</p>
          <p>
            {t(standing.text)}{" "}
            <Link
              href={`/companies/${companyId}/submissions/${id}`}
              prefetch={false}
              className="link whitespace-nowrap"
            >
              {t({ de: "Beleg", en: "Receipt" })}
              <span className="sr-only">: {title}</span>
            </Link>
          </p>
          <Remedies {...address} view={view} />
        </>
      )}
    </section>
  );
}
