import { expenseGroupings, type ReportKind, reportKinds } from "@prokura/books";
import { periodKey } from "@prokura/books/period";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { FileLinks } from "./file-links";
import { ReportHeading } from "./heading";
import { loadReport } from "./load-report";
import { PeriodPicker } from "./period-picker";
import { SheetView } from "./sheet-view";
import { ReportTabs } from "./tabs";

/** Those with a tab of their own. */
export type TabbedKind = Exclude<ReportKind, "euer" | "trial">;

interface Props {
  person: Person;
  kind: TabbedKind;
  query: Record<string, unknown>;
}

export async function ReportPane({ person, kind, query }: Props): Promise<ReactNode> {
  const t = await translator();
  const { report, problem } = await orNotFound(
    asMember(person, (context) => loadReport(context, kind, query)),
  );
  const { title, subtitle, period, options, paths } = report;
  const home = `/companies/${person.companyId}`;
  const path = home + reportKinds[kind].path;
  const chosen = query.period && !problem ? periodKey(period) : undefined;
  const address = (changes: Record<string, string>): string =>
    `${path}?${new URLSearchParams({ period: periodKey(period), ...options, ...changes })}`;

  return (
    <>
      <ReportTabs companyId={person.companyId} current={kind} period={chosen} />
      <ReportHeading title={t(title)} subtitle={t(subtitle)}>
        <FileLinks home={home} paths={paths} />
      </ReportHeading>
      <PeriodPicker path={path} period={period} keeps={{ ...options }} problem={problem} />
      {kind === "expenses" && (
        <nav aria-label={t({ de: "Darstellung", en: "Layout" })} className="-ml-2.5 mt-2 flex flex-wrap">
          {Object.entries(expenseGroupings).map(([value, { label }], index) => (
            <Link
              key={value}
              href={address({ by: value })}
              prefetch={false}
              aria-current={(options.by ?? (index === 0 && value)) === value ? "page" : undefined}
              className="nav-item"
            >
              {t(label)}
            </Link>
          ))}
        </nav>
      )}
      <SheetView home={home} sheet={report} />
    </>
  );
}
