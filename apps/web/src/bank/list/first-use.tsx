import type { ReactNode } from "react";
import { translator } from "@/server/locale";

const steps = [
  {
    de: "Exportieren Sie im Online-Banking Ihre Umsätze. Am besten als „CAMT“ oder „XML“, denn das enthält auch die Kontostände; MT940, CSV und Excel gehen ebenso, ein PDF nicht.",
    en: "Export your transactions from your online banking. “CAMT” or “XML” is best, as it has the balances too; MT940, CSV and Excel will do, but a PDF will not.",
  },
  {
    de: "Laden Sie die Datei hier hoch. Sie sehen erst eine Vorschau; Zeiträume dürfen sich überschneiden, nichts wird doppelt übernommen.",
    en: "Upload the file here. You see a preview first; periods may overlap, and nothing is added twice.",
  },
  {
    de: "Prokura ordnet Kategorien und Rechnungen zu und sagt jeweils, warum. Sie prüfen Monat für Monat.",
    en: "Prokura assigns categories and matches invoices, and says why. You check them month by month.",
  },
];

export async function FirstUse({ isBookkeeper }: { isBookkeeper: boolean }): Promise<ReactNode> {
  const t = await translator();
  return (
    <div className="card mt-6 max-w-2xl">
      <h3 className="font-semibold">{t({ de: "Noch keine Umsätze", en: "No transactions yet" })}</h3>
      {isBookkeeper && (
        <ol className="mt-2 list-decimal space-y-2 pl-5">
          {steps.map((step) => (
            <li key={step.en}>{t(step)}</li>
          ))}
        </ol>
      )}
    </div>
  );
}
