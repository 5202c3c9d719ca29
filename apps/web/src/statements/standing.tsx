import { type ImportView, importStateOf, isWorking, transactionsCounted } from "@prokura/books";
import { sum, type Text } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

function inWords({ status, added, count, skipped }: ImportView): Text {
  const left = sum(skipped.map(({ count }) => count)).toLocaleString("de");
  const { de, en } = transactionsCounted(status === "removed" ? count : added);
  if (status === "removed")
    return { de: `Zurückgenommen: ${de} entfernt.`, en: `Taken back: ${en} removed.` };
  if (status === "imported")
    return {
      de: `Importiert: ${de} hinzugefügt, ${left} übersprungen.`,
      en: `Imported: ${en} added, ${left} skipped.`,
    };
  if (status === "mapping")
    return { de: "Noch ist nichts importiert.", en: "Nothing has been imported yet." };
  if (added === 0)
    return {
      de: "Diese Datei enthält keine neuen Umsätze.",
      en: "This file has no new transactions.",
    };
  return {
    de: `Vorschau: ${de} hinzuzufügen, ${left} zu überspringen. Noch ist nichts importiert.`,
    en: `Preview: ${en} to add, ${left} to skip. Nothing has been imported yet.`,
  };
}

const outOfDate = {
  de: "Seit dieser Vorschau hat sich auf dem Konto etwas geändert. Sie ist nicht mehr aktuell.",
  en: "The account has changed since this preview. It is out of date.",
};

/** Where an import stands, with its progress while a job works on it. */
export async function ImportStanding({ view }: { view: ImportView }): Promise<ReactNode> {
  const t = await translator();
  const { moving, count, needsRenewal } = view;
  const state = t(importStateOf(view));
  const [done, all] = [moving?.done ?? 0, count].map((one) => one.toLocaleString("de"));
  return (
    <div className="mt-2">
      <p role="status">{isWorking(view) ? `${state} …` : t(needsRenewal ? outOfDate : inWords(view))}</p>
      {isWorking(view) && (
        <>
          <progress
            aria-label={state}
            max={count || 1}
            value={moving?.done}
            className="mt-2 block h-2 w-full max-w-md"
          />
          <p className="hint mt-2">
            {moving && t({ de: `${done} von ${all}. `, en: `${done} of ${all}. ` })}
            {t({ de: "Sie können die Seite verlassen.", en: "You can leave this page." })}
          </p>
        </>
      )}
    </div>
  );
}
