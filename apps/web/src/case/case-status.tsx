import { ourStaff, type Text } from "@prokura/core";
import { type OwnCase, viewOwnCase } from "@prokura/signoff/desk";
import type { ReactNode } from "react";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt } from "@/server/page";
import { formatInstant } from "@/ui/instant";
import { NoteForm } from "./note-form";
import { WithdrawCase } from "./withdraw-case";

interface Props {
  companyId: string;
  /** Of the submission. */
  kind: string;
  /** Where the kind has several at a time. */
  subject?: string;
  className?: string;
}

const borders = {
  open: "border-edge",
  returned: "border-warn",
  completed: "border-good",
  withdrawn: "border-edge",
  declined: "border-bad",
};

/** Where the company's case stands with staff. Nothing where they have none. */
export async function CaseStatus({ companyId, kind, subject, className = "" }: Props): Promise<ReactNode> {
  const [t, locale, person] = await Promise.all([translator(), currentLocale(), personAt(companyId)]);
  const own = await orNotFound(viewOwnCase(application().platform, person, kind, subject));
  if (!own) return null;
  const advice = adviceOn(own);
  return (
    <section aria-label={t(ourStaff)} className={`card border-l-4 ${borders[own.state]} ${className}`}>
      <p className="hint">
        {t(ourStaff)} · {own.reference} · {formatInstant(own.waitingSince, locale)}
      </p>
      <p className="font-semibold">
        {t(own.isHeld ? { de: "Wartet auf unsere Prüfung", en: "Waiting for our check" } : own.status)}
      </p>
      {own.message && <blockquote className="mt-2 rounded-base bg-page px-4 py-3">{own.message}</blockquote>}
      {advice && <p className="mt-2">{t(advice)}</p>}
      {own.isEditable && own.namedRecipient && (
        <p className="mt-2 font-medium text-warn">
          {t({
            de: `Zuletzt war ${own.recipient.name} (${own.recipient.email}) zuständig, abgeschlossen hatten Sie mit ${own.namedRecipient}. Die neue Fassung geht an den, den das Formular nennt.`,
            en: `The case was last with ${own.recipient.name} (${own.recipient.email}), but you had submitted it for ${own.namedRecipient}. The new version goes to whoever the form names.`,
          })}
        </p>
      )}
      {own.replies.map(({ id, text }) => (
        <p key={id} className="mt-2 whitespace-pre-line">
          <span className="hint block">{t({ de: "Ihre Antwort", en: "Your reply" })}</span>
          {text}
        </p>
      ))}
      {own.state === "returned" && own.message && (
        <details className="mt-3">
          <summary className="link text-sm">{t({ de: "Antworten", en: "Reply" })}</summary>
          <NoteForm
            url={`/api/companies/${companyId}/cases/reply`}
            about={{ kind, subject }}
            label={t({ de: "Das liest nur unser Team", en: "Only our team reads this" })}
            button={t({ de: "Antwort abschicken", en: "Send the reply" })}
          />
        </details>
      )}
      {own.uploads.length > 0 && (
        <ul aria-label={t({ de: "Dateien für Sie", en: "Files for you" })} className="mt-3 space-y-1">
          {own.uploads.map(({ id, fileName }) => (
            <li key={id}>
              <a
                href={`/api/companies/${companyId}/cases/uploads/${id}`}
                target="_blank"
                rel="noreferrer"
                className="link"
              >
                {fileName}
              </a>
            </li>
          ))}
        </ul>
      )}
      {own.isHeld && !own.isFiling && <WithdrawCase companyId={companyId} kind={kind} />}
    </section>
  );
}

function adviceOn({ state, isEditable, isHeld, recipient, recipientRole }: OwnCase): Text | undefined {
  if (isEditable) {
    return state === "returned"
      ? {
          de: "Ändern Sie, was nötig ist, und schließen Sie die Angaben neu ab.",
          en: "Change what is needed and submit it again.",
        }
      : {
          de: "Sie können die Angaben ändern und neu abschließen, oder den Entwurf verwerfen.",
          en: "You can change the answers and submit them again, or abandon the draft.",
        };
  }
  if (isHeld) return { de: `Danach geht es an ${recipient.name}.`, en: `It then goes to ${recipient.name}.` };
  if (state !== "open") return undefined;
  return { de: `${recipientRole.de}: ${recipient.name}`, en: `${recipientRole.en}: ${recipient.name}` };
}
