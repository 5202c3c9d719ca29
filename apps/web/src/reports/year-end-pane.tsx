import { datevLinksFor, datevWords, openAtYearEnd, profitViewOf, reportKinds } from "@prokura/books";
import { periodKey } from "@prokura/books/period";
import type { Context } from "@prokura/core";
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

interface Props {
  person: Person;
  kind?: "trial";
  query: Record<string, unknown>;
}

const choices = [
  { kind: "euer", label: { de: "Anlage EÜR", en: "Anlage EÜR" } },
  { kind: "trial", label: { de: "Summen und Salden", en: "Trial balance" } },
] as const;

async function load(context: Context, { kind: asked, query }: Props) {
  const hasEuer = profitViewOf(context.company) === "cash";
  const kind = asked ?? (hasEuer ? ("euer" as const) : ("trial" as const));
  const { report, problem } = await loadReport(context, kind, { period: query.period });
  const [open, datev] = [
    await openAtYearEnd(context, report.period),
    await datevLinksFor(context, report.period),
  ];
  return { kind, hasEuer, report, problem, open, datev };
}

export async function YearEndPane(props: Props): Promise<ReactNode> {
  const { companyId } = props.person;
  const t = await translator();
  const { kind, hasEuer, report, problem, open, datev } = await orNotFound(
    asMember(props.person, (context) => load(context, props)),
  );
  const { title, subtitle, period, paths } = report;
  const home = `/companies/${companyId}`;

  return (
    <>
      <ReportTabs companyId={companyId} current="yearEnd" />
      <ReportHeading title={t(title)} subtitle={t(subtitle)}>
        <FileLinks home={home} paths={paths} />
      </ReportHeading>
      <PeriodPicker
        path={home + reportKinds[kind].path}
        period={period}
        problem={problem}
        isByYear={kind === "euer"}
      />
      {hasEuer && (
        <nav aria-label={t({ de: "Darstellung", en: "Layout" })} className="-ml-2.5 mt-2 flex flex-wrap">
          {choices.map((choice) => (
            <Link
              key={choice.kind}
              href={`${home}${reportKinds[choice.kind].path}?period=${periodKey(period)}`}
              prefetch={false}
              aria-current={choice.kind === kind ? "page" : undefined}
              className="nav-item"
            >
              {t(choice.label)}
            </Link>
          ))}
        </nav>
      )}
      <SheetView home={home} sheet={report}>
        <div className="mt-6 grid gap-4 @2xl:grid-cols-2">
          <section aria-labelledby="still-open" className="card">
            <h3 id="still-open" className="font-semibold">
              {t({ de: "Noch offen", en: "Still open" })}
            </h3>
            {open.length === 0 ? (
              <p className="mt-1">
                {t({ de: "Nichts, wovon Prokura weiß.", en: "Nothing that Prokura knows of." })}
              </p>
            ) : (
              <ul className="mt-1 space-y-1.5">
                {open.map(({ words, url }) => (
                  <li key={words.en}>
                    <a href={url} className="link">
                      {t(words)}
                    </a>
                  </li>
                ))}
              </ul>
            )}
          </section>
          <section aria-labelledby="for-advisor" className="card">
            <h3 id="for-advisor" className="font-semibold">
              {t({ de: "Für die Steuerberatung", en: "For your tax advisor" })}
            </h3>
            <p className="mt-1">
              {t({
                de: "Alle Buchungen, Rechnungen und Belege dieser Zeit in einer ZIP-Datei. Verschickt wird nichts.",
                en: "All entries, invoices and receipts of this time in one ZIP file. Nothing is sent.",
              })}
            </p>
            {datev.download ? (
              <a href={home + datev.download} className="button mt-4">
                {t(datevWords.download)}
              </a>
            ) : (
              <Link href={home + datev.page} prefetch={false} className="button mt-4">
                {t({ de: "DATEV-Export einrichten", en: "Set up the DATEV export" })}
              </Link>
            )}
          </section>
        </div>
      </SheetView>
    </>
  );
}
