import { listTraces, traceFilter } from "@prokura/agent";
import type { ReactNode } from "react";
import { Empty, HealthPage, Pager, To, tracesPath, VerdictMark, views } from "@/admin/health/parts";
import { type Query, readQuery } from "@/admin/health/query";
import { TraceFilterForm } from "@/admin/health/trace-filter";
import { wording } from "@/admin/health/wording";
import { application } from "@/server/application";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { formatInstant } from "@/ui/instant";

export const generateMetadata = titled(views[tracesPath]);

const words = {
  unreadable: {
    de: "Der Filter in der Adresse ist nicht lesbar. Wählen Sie ihn oben neu.",
    en: "The filter in the address cannot be read. Choose it again above.",
  },
  noMatch: { de: "Kein Trace passt zu diesem Filter.", en: "No trace matches this filter." },
  none: { de: "Es gibt noch keine Traces.", en: "There are no traces yet." },
};

export default async function Traces({ searchParams }: { searchParams: Query }): Promise<ReactNode> {
  const staff = await requireStaff();
  const filter = await readQuery(traceFilter, searchParams);
  const { t, locale, kind, label } = await wording();
  const { rows = [], older } = filter ? await listTraces(application().platform, staff, filter) : {};
  return (
    <HealthPage path={tracesPath}>
      <p className="mt-2 max-w-3xl text-muted">
        {t({
          de: "Jede getippte Nachricht hinterlässt einen Trace, der neueste steht oben. Er enthält weder ihren Text noch, von wem sie kam.",
          en: "Each typed message leaves a trace; the latest is at the top. It holds neither the text nor whose it was.",
        })}
      </p>
      <TraceFilterForm filter={filter ?? {}} />
      {rows.length === 0 && (
        <Empty
          words={!filter ? words.unreadable : Object.keys(filter).length > 0 ? words.noMatch : words.none}
        />
      )}
      <ol className="text-sm">
        {rows.map(({ id, startedAt, verdict, action, facts, conversationId }) => (
          <li key={id} className="grid gap-x-6 border-line border-t py-2.5 md:grid-cols-[14rem_1fr_auto]">
            <p>
              <To href={`${tracesPath}/${id}`}>
                <VerdictMark verdict={verdict} />
              </To>
            </p>
            <p>{action && (label(action) ?? action)}</p>
            <p className="text-muted">
              {conversationId && (
                <strong className="font-semibold text-ink">{t({ de: "Geteilt · ", en: "Shared · " })}</strong>
              )}
              {`${kind(facts.mode)} · ${formatInstant(startedAt, locale)}`}
            </p>
          </li>
        ))}
      </ol>
      <Pager path={tracesPath} query={filter ?? {}} older={older} />
    </HealthPage>
  );
}
