import type { Localized } from "@prokura/core";
import type { Preview } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { ReportCard } from "@/ui/report";
import { type Address, filesOf } from "./address";
import { Answers, Documents, Part } from "./answers";
import { backWords } from "./back-words";
import { ElsterVerdict } from "./elster";
import { HandoverPreview, Limits } from "./filing/handover";
import { routeWords } from "./route-words";
import { SubmitForm } from "./submit-form";
import { Warnings } from "./warnings";

export const previewTitle = {
  de: "Prüfen Sie alles. Noch ist nichts gesendet",
  en: "Check your answers. Nothing has been sent yet",
};

interface Props extends Address {
  preview: Localized<Preview>;
  asksPassword: boolean;
}

export async function PreviewPage({ preview, asksPassword, ...address }: Props): Promise<ReactNode> {
  const t = await translator();
  const { missing, warnings, recipient, handover, elster, ready, aside, isWorkedOut } = preview;
  const form = `/companies/${address.companyId}/${preview.formPage}`;
  // What is worked out is mended where it comes from, which an open point names by its page.
  const source = (path: string): string =>
    path.startsWith("/") ? `/companies/${address.companyId}${path}` : form;
  const changeUrl = (change: string): string =>
    isWorkedOut ? source(change) : `${form}?${new URLSearchParams({ change, review: address.submissionId })}`;
  // A flow's form is its record. Any other has only the draft to fill itself from.
  const back = preview.hasOwnForm ? `${form}?review=${address.submissionId}` : form;
  return (
    <>
      <Link href={back} prefetch={false} className="link hint">
        {t(backWords(preview))}
      </Link>
      <p className="mt-6 text-muted">{preview.title}</p>
      <h1 className="title">{t(previewTitle)}</h1>

      {missing.length > 0 && (
        <section className="mt-8 rounded-base border-2 border-bad p-4 sm:p-6">
          <h2 className="font-semibold text-lg">
            {t({ de: "Vor dem Absenden fehlt noch etwas", en: "Not ready to submit yet" })}
          </h2>
          <ul className="mt-2 space-y-1 text-bad">
            {missing.map(({ code, path, message }) => (
              <li key={code + path}>
                <Link href={changeUrl(path)} prefetch={false} className="link decoration-bad">
                  {message}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}

      {elster && <ElsterVerdict check={elster} sections={preview.sections} changeUrl={changeUrl} />}
      {handover && <Limits limits={handover.limits} />}

      <Answers
        sections={preview.sections}
        changeUrl={isWorkedOut ? undefined : changeUrl}
        errors={elster?.errors}
      />

      {[...preview.reports, ...(aside?.reports ?? [])].map((report) => (
        <div key={report.title} className="mt-12">
          <ReportCard report={report} heading="h2" />
        </div>
      ))}

      <Warnings
        title={t({ de: "Bitte beachten Sie", en: "Before you submit" })}
        warnings={[...warnings, ...(aside?.warnings ?? [])]}
      />

      {ready && (
        <>
          {recipient && (
            <Part title={t({ de: "Empfänger und Inhalt", en: "Who gets what" })}>
              <p className="mt-4">
                <strong className="font-semibold">{recipient.name}</strong>
                {recipient.email !== recipient.name && `, ${recipient.email}`}
              </p>
              {routeWords(preview).map((words) => (
                <p key={words.en} className="text-muted">
                  {t(words)}
                </p>
              ))}
              <Documents files={filesOf(address)} documents={ready.documents} />
              {ready.letter && (
                <details className="mt-2">
                  <summary className="link">{t({ de: "Anschreiben", en: "Cover letter" })}</summary>
                  <div lang="de" className="card mt-2 whitespace-pre-line">
                    <p className="mb-4 font-semibold">{ready.letter.subject}</p>
                    {ready.letter.text}
                  </div>
                </details>
              )}
            </Part>
          )}
          {handover && (
            <HandoverPreview handover={handover} route={ready.route}>
              <Documents files={filesOf(address)} documents={ready.documents} />
            </HandoverPreview>
          )}
          <Part title={t({ de: "Erklärung", en: "Declaration" })}>
            <SubmitForm
              key={preview.hash}
              hash={preview.hash}
              declaration={preview.declaration ?? ""}
              button={ready.button}
              asksPassword={asksPassword}
            />
          </Part>
        </>
      )}
    </>
  );
}
