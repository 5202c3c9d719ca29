import type { Localized } from "@prokura/core";
import type { CaseView } from "@prokura/signoff/desk";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { elapsed } from "../queue/elapsed";
import { turnWords, words } from "../queue/words";

export async function Summary({ view }: { view: Localized<CaseView> }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { status, turn, waitingSince, isOverdue, sender, recipient, recipientRole } = view;
  const contact = ({ name, email }: typeof recipient): ReactNode => (
    <>
      {name}
      {email && (
        <a
          href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`}
          className="link hint block w-fit py-0.5"
        >
          {email}
        </a>
      )}
    </>
  );
  const facts: [string, ReactNode][] = [
    [
      t({ de: "Stand", en: "Status" }),
      <strong key="status" className="font-semibold">
        {status}
      </strong>,
    ],
    [
      t(words.turn),
      turn ? (
        <>
          {t(turnWords[turn])} · {elapsed(waitingSince, locale)}
          {isOverdue && <strong className="block font-semibold text-bad text-sm">{t(words.overdue)}</strong>}
        </>
      ) : (
        t({ de: "Niemand", en: "Nobody" })
      ),
    ],
    [t({ de: "Eingereicht von", en: "Submitted by" }), contact(sender)],
    [recipientRole, contact(recipient)],
  ];
  return (
    <dl className="mt-4 grid gap-x-6 gap-y-3 sm:grid-cols-2 lg:grid-cols-4">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt className="hint">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
