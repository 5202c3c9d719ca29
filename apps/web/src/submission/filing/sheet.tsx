import type { FilingPart, Handover, Localized } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { Part } from "../answers";
import { CopyValue } from "./copy-value";
import { Enclosures } from "./handover";

/** The answers as they are entered in the office's form, for the founder and for staff alike. */
export async function Sheet({ handover }: { handover: Localized<Handover> }): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      <Part
        title={t({
          de: "Die Angaben in der Reihenfolge des Formulars",
          en: "The answers in the order of the form",
        })}
      >
        <p className="hint mt-2">
          {t({
            de: "Im Formular können Felder etwas anders heißen. Fragt es mehr, beantworten Sie das dort.",
            en: "The labels are German, like the form, which may word them a little differently. If it asks more, answer that there.",
          })}
        </p>
        {handover.sheet.map((part, index) => (
          <SheetPart key={index} part={part} />
        ))}
      </Part>
      <Enclosures enclosures={handover.enclosures} />
    </>
  );
}

async function SheetPart({ part: { heading, rows } }: { part: Localized<FilingPart> }): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      <h3 lang="de" className="mt-8 border-edge border-b pb-2 font-semibold text-lg">
        {heading}
      </h3>
      <dl className="divide-y divide-line">
        {rows.map(({ label, value, original, hint }, index) => (
          <div
            key={index}
            className="relative grid grid-cols-1 gap-x-4 py-2 sm:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"
          >
            <dt lang="de" className="text-muted max-sm:text-sm sm:py-2.5">
              {label}
            </dt>
            <CopyValue value={value} name={`${label} (${heading})`}>
              {original && (
                <p className="text-sm text-warn">
                  {t({ de: "Für das Formular geändert aus", en: "Changed for the form from" })}: {original}
                </p>
              )}
              {hint && <p className="hint">{hint}</p>}
            </CopyValue>
          </div>
        ))}
      </dl>
    </>
  );
}
