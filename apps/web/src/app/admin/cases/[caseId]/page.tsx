import { localize } from "@prokura/core";
import { maxFileBytes } from "@prokura/services";
import { viewCase } from "@prokura/signoff/desk";
import { listColleagues } from "@prokura/signoff/queue";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { Mails } from "@/admin/case/mails";
import { Milestones } from "@/admin/case/milestones";
import { Responsibility } from "@/admin/case/responsibility";
import { Reviews } from "@/admin/case/review";
import { Steps } from "@/admin/case/steps";
import { Submitted } from "@/admin/case/submitted";
import { Summary } from "@/admin/case/summary";
import { Timeline } from "@/admin/case/timeline";
import { Uploads } from "@/admin/case/uploads";
import { NoteForm } from "@/case/note-form";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, titled, uuidOrNotFound } from "@/server/page";
import { requireStaff } from "@/server/staff";

// The title names no company, so that it is no look at the case and leaves none in the browser's history.
export const generateMetadata = titled({ de: "Fall", en: "Case" });

export default async function CasePage({
  params,
}: {
  params: Promise<{ caseId: string }>;
}): Promise<ReactNode> {
  const staff = await requireStaff();
  const [{ caseId }, t, locale] = await Promise.all([params, translator(), currentLocale()]);
  const { platform } = application();
  const view = localize(await orNotFound(viewCase(platform, staff, uuidOrNotFound(caseId))), locale);
  const { id, version, assigneeId, turn, followUpOn } = view;
  const api = `/api/admin/cases/${id}`;

  return (
    <AdminPage
      title={view.title}
      lead={
        <p className="text-muted">
          {view.kindTitle} · {view.reference}
        </p>
      }
    >
      <Summary view={view} />
      <Milestones milestones={view.milestones} />
      <div className="mt-8 grid grid-cols-1 items-start gap-x-12 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
        <div className="space-y-4">
          <Reviews reviews={view.reviews} />
          <Steps api={api} version={version} steps={view.steps} hasDirectory={view.hasDirectory} />
          {turn && view.whyFinal && <p className="hint">{view.whyFinal}</p>}
        </div>
        <div className="space-y-8 max-lg:mt-8 lg:row-span-2">
          <Responsibility
            seen={{ id, version }}
            colleagues={await listColleagues(platform, staff)}
            assigneeId={assigneeId}
            followUpOn={turn ? followUpOn : undefined}
          />
          <Aside title={t({ de: "Dateien für den Gründer", en: "Files for the founder" })}>
            <Uploads api={api} uploads={view.uploads} mostMegabytes={maxFileBytes / 2 ** 20} />
          </Aside>
          <Aside title={t({ de: "Verlauf", en: "Timeline" })}>
            <NoteForm
              url={`${api}/notes`}
              label={t({
                de: "Interne Notiz, die der Gründer nicht sieht",
                en: "Internal note, not shown to the founder",
              })}
              button={t({ de: "Notiz hinzufügen", en: "Add the note" })}
            />
            <Timeline entries={view.timeline} />
          </Aside>
          <Aside title={t({ de: "E-Mails", en: "Emails" })}>
            <Mails mails={view.mails} />
          </Aside>
          <details>
            <summary className="link hint py-1">
              {t({ de: "Wer den Fall angesehen hat", en: "Who has looked at this case" })}
            </summary>
            <Timeline entries={view.looks} />
          </details>
        </div>
        <div>
          <Submitted api={api} view={view} />
        </div>
      </div>
    </AdminPage>
  );
}

function Aside({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title}>
      <h2 className="mb-2 font-semibold text-lg">{title}</h2>
      {children}
    </section>
  );
}
