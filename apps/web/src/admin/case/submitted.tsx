import type { Localized } from "@prokura/core";
import type { CaseView } from "@prokura/signoff/desk";
import type { ReactNode } from "react";
import { Diff } from "@/inbox/card/diff";
import { translator } from "@/server/locale";
import { Answers, Documents, Part } from "@/submission/answers";
import { Sheet } from "@/submission/filing/sheet";
import { Warnings } from "@/submission/warnings";
import { ReportCard } from "@/ui/report";

/** What the founder handed over. */
export async function Submitted({
  api,
  view,
}: {
  api: string;
  view: Localized<CaseView>;
}): Promise<ReactNode> {
  const t = await translator();
  const { changes, documents, snapshot } = view;
  return (
    <>
      {changes && (
        <Part
          title={t({ de: "Geändert seit der vorigen Fassung", en: "Changed since the previous version" })}
        >
          <Diff rows={changes} />
          {changes.length === 0 && (
            <p className="mt-2">
              {t({ de: "Nichts: Die Angaben sind dieselben.", en: "Nothing: the answers are the same." })}
            </p>
          )}
        </Part>
      )}
      <Part title={t({ de: "Unterlagen", en: "Documents" })}>
        <Documents files={api} documents={documents} />
        {!snapshot.handover && (
          <a href={`${api}/package`} className="button mt-4">
            {t({ de: "Paket herunterladen (ZIP)", en: "Download the package (ZIP)" })}
          </a>
        )}
      </Part>
      {snapshot.handover && <Sheet handover={snapshot.handover} />}
      <Warnings
        title={t({ de: "Hinweise, die der Gründer sah", en: "Warnings that the founder saw" })}
        warnings={snapshot.warnings}
      />
      <Answers sections={snapshot.sections} />
      {snapshot.reports.map((report) => (
        <div key={report.title} className="mt-12">
          <ReportCard report={report} heading="h2" />
        </div>
      ))}
    </>
  );
}
