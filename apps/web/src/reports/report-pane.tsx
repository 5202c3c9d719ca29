import {
  balanceLayouts,
  type DrawnReport,
  drawReport,
  expenseGroupings,
  type ReportKind,
  reportKinds,
} from "@prokura/books";
import { periodKey } from "@prokura/books/period";
import { type Context, isRefusal, type Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { ReportHeading } from "./heading";
import { PeriodPicker } from "./period-picker";
import { SheetView } from "./sheet-view";
import { ReportTabs } from "./tabs";

interface Props {
  person: Person;
  kind: ReportKind;
  query: Record<string, unknown>;
}

/** The other ways to lay a report out. The first is the usual one. */
const variants: Partial<
  Record<ReportKind, { name: "by" | "layout"; options: Record<string, { label: Text }> }>
> = {
  expenses: { name: "by", options: expenseGroupings },
  balance: { name: "layout", options: balanceLayouts },
};

/** Where the period cannot be read, the usual one stands below the error. */
async function load(
  context: Context,
  { kind, query }: Props,
): Promise<{ report: DrawnReport; problem?: { typed: string; message: Text } }> {
  try {
    return { report: await drawReport(context, kind, query) };
  } catch (error) {
    const [problem] = isRefusal(error) ? error.problems : [];
    if (problem?.field !== "period") throw error;
    const report = await drawReport(context, kind, { ...query, period: undefined });
    return { report, problem: { typed: String(query.period), message: problem.message } };
  }
}

export async function ReportPane(props: Props): Promise<ReactNode> {
  const { person, kind, query } = props;
  const t = await translator();
  const { report, problem } = await orNotFound(asMember(person, (context) => load(context, props)));
  const { title, subtitle, period, options, paths } = report;
  const home = `/companies/${person.companyId}`;
  const path = home + reportKinds[kind].path;
  const chosen = query.period && !problem ? periodKey(period) : undefined;
  const variant = variants[kind];
  const address = (changes: Record<string, string>): string =>
    `${path}?${new URLSearchParams({ period: periodKey(period), ...options, ...changes })}`;

  return (
    <>
      <ReportTabs companyId={person.companyId} current={kind} period={chosen} />
      <ReportHeading title={t(title)} subtitle={t(subtitle)}>
        <a href={home + paths.pdf} target="_blank" rel="noreferrer" className="button">
          PDF
        </a>
        <a href={home + paths.csv} className="button">
          CSV
        </a>
      </ReportHeading>
      <PeriodPicker path={path} period={period} keeps={{ ...options }} problem={problem} />
      {variant && (
        <nav aria-label={t({ de: "Darstellung", en: "Layout" })} className="-ml-2.5 mt-2 flex flex-wrap">
          {Object.entries(variant.options).map(([value, { label }], index) => (
            <Link
              key={value}
              href={address({ [variant.name]: value })}
              prefetch={false}
              aria-current={(options[variant.name] ?? (index === 0 && value)) === value ? "page" : undefined}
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
