import type { Localized } from "@prokura/core";
import type { ImportCounts, ImportPreview } from "@prokura/formation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { figure } from "./words";

const kinds = {
  added: { de: "Kommen hinzu", en: "To be added" },
  updated: { de: "Werden geändert", en: "To be updated" },
  unchanged: { de: "Bleiben unverändert", en: "Left unchanged" },
};

/** Up to this many, a list is shown unfolded. */
const few = 10;

const focus = (heading: HTMLElement | null): void => heading?.focus();

interface Props {
  name: string;
  preview: Localized<ImportPreview>;
  children: ReactNode;
}

export function Preview({ name, preview: { counts, first, ignored }, children }: Props): ReactNode {
  const t = useText();
  return (
    <section aria-labelledby="preview" className="mt-4">
      <h2 id="preview" ref={focus} tabIndex={-1} className="heading scroll-mt-6">
        {t({ de: `Vorschau für ${name}`, en: `Preview of ${name}` })}
      </h2>
      <p className="hint">{t({ de: "Noch ist nichts importiert.", en: "Nothing has been imported yet." })}</p>
      {ignored.length > 0 && (
        <p className="mt-2 font-medium text-sm text-warn">
          {t({ de: "Nicht gelesene Spalten", en: "Columns that were not read" })}: {ignored.join(", ")}
        </p>
      )}
      <div className="my-6 divide-y divide-line border-line border-y">
        {(Object.keys(kinds) as (keyof ImportCounts)[]).map((kind) => {
          const [words, more] = [
            `${t(kinds[kind])}: ${figure(counts[kind])}`,
            counts[kind] - first[kind].length,
          ];
          if (counts[kind] === 0) {
            return (
              <p key={kind} className="py-3 pl-4 text-muted">
                {words}
              </p>
            );
          }
          return (
            <details key={kind} open={kind !== "unchanged" && counts[kind] <= few}>
              <summary className="py-3 font-medium">{words}</summary>
              <ul className="space-y-3 pb-4 pl-4 text-sm">
                {first[kind].map((notary) => (
                  <Listed key={notary.email} notary={notary} />
                ))}
                {more > 0 && (
                  <li className="text-muted">
                    {t({ de: `und ${figure(more)} weitere`, en: `and ${figure(more)} more` })}
                  </li>
                )}
              </ul>
            </details>
          );
        })}
      </div>
      {children}
    </section>
  );
}

function Listed({ notary }: { notary: Props["preview"]["first"]["added"][number] }): ReactNode {
  const t = useText();
  const blank = t({ de: "leer", en: "empty" });
  return (
    <li>
      <span className="font-medium">{notary.name}</span>
      <span className="block text-muted">
        {notary.email} · {notary.place}
      </span>
      {notary.changes.map(({ label, before, after }) => (
        <span key={label} className="block">
          {label}: {before ?? blank} → {after ?? blank}
        </span>
      ))}
    </li>
  );
}
