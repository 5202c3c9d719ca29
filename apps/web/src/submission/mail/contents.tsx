import type { Localized } from "@prokura/core";
import type { Preview, Receipt } from "@prokura/signoff";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { ReportCard } from "@/ui/report";
import { type Address, filesOf } from "../address";

type Shown = Localized<Preview | Receipt>;

export function isUnusual({ recipient, mail }: Shown): boolean {
  return Boolean(recipient?.email) && recipient?.email !== mail?.usualEmail;
}

function Row({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-4 py-2 sm:grid-cols-[6rem_1fr]">
      <dt className="text-muted max-sm:text-sm">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The mail as its recipient gets it. */
export async function Contents({ view, ...address }: Address & { view: Shown }): Promise<ReactNode> {
  const t = await translator();
  const { mail, recipient, sender, reports } = view;
  const files = (view.stage === "draft" ? view.ready?.documents : view.documents) ?? [];
  if (!mail) return null;
  const replyTo = mail.from.email ?? sender.email;
  const unusual = mail.usualEmail
    ? {
        de: `Das ist nicht die Adresse des Kunden. Hinterlegt ist ${mail.usualEmail}.`,
        en: `This is not the client's own address, which is ${mail.usualEmail}.`,
      }
    : {
        de: "Diese Adresse ist beim Kunden nicht hinterlegt.",
        en: "This address is not in the client's details.",
      };
  return (
    <>
      <dl className="mt-3 divide-y divide-line border-line border-b">
        {recipient && (
          <Row label={t({ de: "An", en: "To" })}>
            <strong className="font-semibold">{recipient.name}</strong>
            {recipient.email && ", "}
            {isUnusual(view) ? (
              <>
                <mark className="rounded-base bg-tint px-1 font-semibold text-ink">{recipient.email}</mark>
                <span className="block font-medium text-sm text-warn">{t(unusual)}</span>
              </>
            ) : (
              recipient.email
            )}
          </Row>
        )}
        <Row label={t({ de: "Von", en: "From" })}>
          {mail.from.name}
          {!mail.isByHand && (
            <span className="hint block">
              {t({ de: `Antworten gehen an ${replyTo}.`, en: `Replies go to ${replyTo}.` })}
            </span>
          )}
        </Row>
        <Row label={t({ de: "Betreff", en: "Subject" })}>
          <span lang={mail.language}>{mail.subject}</span>
        </Row>
        {files.length > 0 && (
          <Row label={t({ de: "Anhang", en: "Attached" })}>
            {files.map(({ kind, fileName }) => (
              <a
                key={kind}
                href={`${filesOf(address)}/documents/${kind}`}
                target="_blank"
                rel="noreferrer"
                className="link block w-fit py-0.5"
              >
                {fileName}
              </a>
            ))}
          </Row>
        )}
      </dl>
      <p lang={mail.language} className="mt-4 whitespace-pre-line">
        {mail.text}
      </p>
      {reports.map((report) => (
        <div key={report.title} className="mt-4">
          <ReportCard report={report} heading="h3" />
        </div>
      ))}
    </>
  );
}
