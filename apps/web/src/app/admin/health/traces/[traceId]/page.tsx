import { readShared, readTrace, type SharedConversation } from "@prokura/agent";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { ModelCalls } from "@/admin/health/model-calls";
import { Section, sharedPath, To, tracesPath } from "@/admin/health/parts";
import { Calls, Candidates } from "@/admin/health/trace-steps";
import { senderLine, Transcript } from "@/admin/health/transcript";
import { fieldsFinding, routerFinding, verdictWords } from "@/admin/health/verdict-words";
import { wording } from "@/admin/health/wording";
import { application } from "@/server/application";
import { orNotFound, titled, uuidOrNotFound } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { formatInstant } from "@/ui/instant";

export const generateMetadata = titled({ de: "Trace", en: "Trace" });

export default async function Trace({
  params,
}: {
  params: Promise<{ traceId: string }>;
}): Promise<ReactNode> {
  const staff = await requireStaff();
  const { platform } = application();
  const report = await orNotFound(readTrace(platform, staff, uuidOrNotFound((await params).traceId)));
  const { id, facts, startedAt, conversationId } = report;
  const shared = conversationId && (await orNotFound(readShared(platform, staff, conversationId)));
  const { t, locale, kind, label, duration } = await wording();
  const { headline, remark } = verdictWords[report.verdict];
  const about = [
    kind(facts.mode),
    formatInstant(startedAt, locale),
    facts.milliseconds && duration(facts.milliseconds),
  ];
  return (
    <AdminPage
      title={t(headline)}
      lead={
        <p className="hint mb-4">
          <To href={tracesPath}>{t({ de: "Alle Traces", en: "All traces" })}</To>
        </p>
      }
    >
      <div className="max-w-3xl">
        <p className="mt-2 text-muted">{about.filter(Boolean).join(" · ")}</p>
        <dl className="card mt-6 grid gap-x-6 gap-y-2 sm:grid-cols-[auto_1fr]">
          <dt className="font-semibold">Router</dt>
          <dd>{t(routerFinding(report, (action) => label(action) ?? action))}</dd>
          <dt className="font-semibold">{t({ de: "Felder", en: "Fields" })}</dt>
          <dd>{t(fieldsFinding(report, facts.calls.length > 0))}</dd>
        </dl>
        <p className="hint mt-2">
          {t({
            de: "Der Befund folgt aus dem, was geschah; geprüft hat ihn niemand. ",
            en: "The verdict follows from what happened; nobody has checked it. ",
          })}
          {remark && t(remark)}
        </p>
        {shared && <Excerpt shared={shared} traceId={id} />}
        <Candidates report={report} />
        <Calls calls={facts.calls} />
        <ModelCalls calls={facts.modelCalls} />
        {!shared && (
          <p className="hint mt-12">
            {t({
              de: "Dieser Chat ist nicht mit dem Support geteilt. Sein Text und von wem er stammt, bleiben deshalb verborgen.",
              en: "This chat is not shared with support, so its text and whose it is stay hidden.",
            })}
          </p>
        )}
      </div>
    </AdminPage>
  );
}

async function Excerpt({
  shared,
  traceId,
}: {
  shared: SharedConversation;
  traceId: string;
}): Promise<ReactNode> {
  const { t } = await wording();
  const { events, turns, sender, conversationId } = shared;
  const from = turns.find((turn) => turn.traceId === traceId)?.seq ?? Infinity;
  const until = turns.find(({ seq }) => seq > from)?.seq ?? Infinity;
  const who = senderLine(sender);
  return (
    <Section
      title={{ de: "Was gesagt wurde", en: "What was said" }}
      hint={{
        de: `Geteilt von ${who}. Ihr Zugriff wurde festgehalten.`,
        en: `Shared by ${who}. Your look has been recorded.`,
      }}
    >
      <Transcript events={events.filter(({ seq }) => seq >= from && seq < until)} />
      <p className="mt-4 text-sm">
        <To href={`${sharedPath}/${conversationId}`}>
          {t({ de: "Ganzen Chat lesen", en: "Read the whole chat" })}
        </To>
      </p>
    </Section>
  );
}
