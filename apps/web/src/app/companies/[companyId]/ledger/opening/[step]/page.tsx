import { openingTitle, readMove, stepForm } from "@prokura/books";
import { localize } from "@prokura/core";
import Link from "next/link";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Heading } from "@/bank/heading";
import { mayWrite } from "@/clients/access";
import { ActionButton } from "@/invoice/action/action-button";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { SectionedForm } from "@/settings/sectioned-form";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

export const generateMetadata = titled(openingTitle);

const words = {
  all: { de: "Alle Schritte", en: "All steps" },
  addAccount: { de: "Neues Konto", en: "New account" },
  noAccount: {
    de: "Es gibt noch kein Konto. Mit dem ersten Kontoauszug wird es angelegt; eine Kasse fügen Sie selbst hinzu.",
    en: "There is no account yet. The first statement adds one; a cash box you add yourself.",
  },
};

export default async function StepPage({
  params,
}: {
  params: Promise<{ companyId: string; step: string }>;
}): Promise<ReactNode> {
  const [{ companyId, step: id }, t, locale] = await Promise.all([params, translator(), currentLocale()]);
  const { step, next, form, ...standing } = await orNotFound(
    asMember(await personAt(companyId), async (context) => {
      const move = await readMove(context);
      const step = move.steps.find((one) => one.id === id);
      return {
        step,
        next: move.steps.find((one) => one !== step && one.status === "open"),
        form: step && (await stepForm(context, move, step.id)),
        revision: context.revision,
        mayWrite: mayWrite(context),
      };
    }),
  );
  if (!step || !form) notFound();
  const home = `/companies/${companyId}`;
  const back = { href: `${home}/ledger/opening`, label: words.all };
  if (step.status === "later") redirect(back.href);

  return (
    <RoomPage companyId={companyId} room="ledger" title={step.title} isWide>
      <div className="max-w-lg">
        <Heading back={back} title={t(step.title)}>
          {step.id === "accounts" && standing.mayWrite && (
            <ActionButton action="bank.add_account" input={{}} label={t(words.addAccount)} isGated />
          )}
        </Heading>
        <p className="mt-2 text-muted">{t(step.hint)}</p>
        {step.id === "unfiled" &&
          step.notes.map((note) => (
            <p key={note.en} className="mt-2">
              {t(note)}
            </p>
          ))}
        {form.fields.length === 0 && <p className="card mt-6">{t(words.noAccount)}</p>}
      </div>
      {form.fields.length > 0 && (
        <SectionedForm
          key={id}
          action="ledger.set_opening"
          headings={form.headings}
          fields={localize(form.fields, locale)}
          {...standing}
        >
          {step.status === "done" && (
            <Link href={next ? home + next.path : back.href} prefetch={false} className="link">
              {next ? `${t({ de: "Weiter", en: "Next" })}: ${t(next.title)}` : t(words.all)}
            </Link>
          )}
        </SectionedForm>
      )}
    </RoomPage>
  );
}
