import type { Localized } from "@prokura/core";
import type { UndeliveredMail } from "@prokura/signoff/queue";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";

export type ShownMail = Localized<UndeliveredMail> & { age: string };

interface Props {
  mail: ShownMail;
  /** Left out where there is no mail server. */
  retry?(mayArriveTwice: boolean): Promise<undefined>;
  dismiss(): Promise<undefined>;
}

const states = {
  failed: { de: "Gescheitert", en: "Failed" },
  uncertain: { de: "Ungewiss", en: "Uncertain" },
  not_sent: { de: "Nicht gesendet", en: "Not sent" },
  stalled: { de: "Steckt fest", en: "Stuck" },
};

export function MailLine({ mail, retry, dismiss }: Props): ReactNode {
  const t = useText();
  const [isAsking, setAsking] = useState(false);
  const { what, state, age, attempts } = mail;
  const again = t({ de: "Erneut senden", en: "Retry" });
  const drop = t({ de: "Von der Liste nehmen", en: "Dismiss" });
  const which = `${what}${mail.case ? `, ${mail.case.title}` : ""}`;
  const label = `${again}: ${which}`;
  return (
    <li className="grid items-start gap-x-6 gap-y-1 py-3 md:grid-cols-[3fr_4fr_10rem]">
      <div>
        <h2 className="font-semibold">{what}</h2>
        {mail.case && (
          <Link href={`/admin/cases/${mail.case.id}`} prefetch={false} className="link text-sm">
            {mail.case.title} ({mail.case.reference})
          </Link>
        )}
        {mail.to && <p className="hint">{t({ de: `An ${mail.to}`, en: `To ${mail.to}` })}</p>}
      </div>
      <div>
        <p>
          <span className={`font-semibold ${state === "failed" ? "text-bad" : "text-warn"}`}>
            {t(states[state])}.
          </span>{" "}
          {mail.cause}
        </p>
        <p className="hint">
          {t({ de: `Alter: ${age} · Versuche: ${attempts}`, en: `Age: ${age} · Attempts: ${attempts}` })}
          {mail.codes && ` · ${mail.codes}`}
        </p>
      </div>
      <div className="flex flex-wrap items-center gap-x-4 md:justify-end">
        {retry && !mail.canRetry && (
          <p className="hint">{t({ de: "Keine weiteren Versuche möglich", en: "No attempts left" })}</p>
        )}
        {retry && mail.canRetry && state !== "uncertain" && (
          <RequestButton label={label} request={() => retry(false)}>
            {again}
          </RequestButton>
        )}
        {retry && mail.canRetry && state === "uncertain" && (
          <button
            type="button"
            aria-label={label}
            aria-expanded={isAsking}
            onClick={() => setAsking(!isAsking)}
            className="button"
          >
            {again} …
          </button>
        )}
        <RequestButton className="link hint min-h-9" label={`${drop}: ${which}`} request={dismiss}>
          {drop}
        </RequestButton>
      </div>
      {retry && isAsking && (
        <div className="col-span-full mt-2 flex flex-wrap items-center gap-x-6 gap-y-2 rounded-base bg-card p-4">
          <p role="alert" className="grow basis-96">
            {t({
              de: "Diese E-Mail ist vielleicht schon angekommen und käme dann zweimal.",
              en: "This email may have arrived already, and would then arrive twice.",
            })}{" "}
            {mail.case &&
              t({
                de: "Fragen Sie am besten erst beim Empfänger nach.",
                en: "It is best to ask the recipient first.",
              })}
          </p>
          <RequestButton className="button-primary" request={() => retry(true)}>
            {t({ de: "Trotzdem senden", en: "Send it anyway" })}
          </RequestButton>
        </div>
      )}
    </li>
  );
}
