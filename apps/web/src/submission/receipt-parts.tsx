import type { Localized } from "@prokura/core";
import type { Receipt } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { ReportCard } from "@/ui/report";
import { Answers, Part } from "./answers";
import { Warnings } from "./warnings";

export const tones = { good: "border-good", warn: "border-warn", bad: "border-bad", waiting: "border-edge" };

/** Each is a label and its value. */
export function Facts({ facts }: { facts: string[][] }): ReactNode {
  return (
    <dl className="mt-6 divide-y divide-line">
      {facts.map(([label, value]) => (
        <div key={label} className="grid gap-x-4 py-2.5 sm:grid-cols-[2fr_3fr_3.5rem]">
          <dt className="text-muted max-sm:text-sm">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** How every receipt ends: what comes next, and what was answered. */
export async function Outlook({
  companyId,
  receipt,
}: {
  companyId: string;
  receipt: Localized<Receipt>;
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      <Part title={t({ de: "So geht es weiter", en: "What happens next" })}>
        <ol className="mt-4 list-decimal space-y-3 pl-6">
          {receipt.nextSteps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        {receipt.followPage && (
          <Link
            href={`/companies/${companyId}/${receipt.followPage}`}
            prefetch={false}
            className="button mt-6"
          >
            {t({ de: "Weiter zum Fahrplan", en: "Go on to the roadmap" })}
          </Link>
        )}
      </Part>

      <Warnings title={t({ de: "Für Ihren Fall", en: "For your case" })} warnings={receipt.warnings} />

      <details className="mt-12">
        <summary className="link">
          {t({ de: "Die Angaben, wie Sie sie abgeschlossen haben", en: "The answers as you confirmed them" })}
        </summary>
        <Answers sections={receipt.sections} />
        {receipt.reports.map((report) => (
          <div key={report.title} className="mt-12">
            <ReportCard report={report} heading="h2" />
          </div>
        ))}
      </details>
    </>
  );
}
