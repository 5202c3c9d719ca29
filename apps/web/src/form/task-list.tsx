import type { Localized, SectionView } from "@prokura/core";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { focusPath } from "./focus-field";

const mostInOneColumn = 8;

export function TaskList({ sections }: { sections: Localized<SectionView>[] }): ReactNode {
  const t = useText();
  return (
    <nav aria-label={t({ de: "Abschnitte", en: "Sections" })} className="@container mt-6">
      <ul
        className={`grid gap-x-8 border-line border-t ${sections.length > mostInOneColumn ? "@xl:grid-cols-2" : ""}`}
      >
        {sections.map((section) => (
          <li key={section.key} className="flex border-line border-b">
            <button
              type="button"
              className="flex min-h-11 w-full items-center justify-between gap-4 hover:bg-card"
              onClick={() => focusPath(section.key)}
            >
              <span className="link py-1 text-left">{section.title}</span>
              <Status section={section} />
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function Status({ section: { open, started } }: { section: Localized<SectionView> }): ReactNode {
  const t = useText();
  const tag = "shrink-0 rounded-base border px-2 py-0.5 font-medium text-sm";
  if (open.length === 0) return <span className="hint">{t({ de: "Vollständig", en: "Complete" })}</span>;
  if (!started)
    return <span className={`${tag} border-line`}>{t({ de: "Nicht begonnen", en: "Not started" })}</span>;
  // An unanswered field's code is its path; anything else is a broken rule.
  if (open.some((point) => point.code !== point.path)) {
    return (
      <span className={`${tag} border-bad text-bad`}>{t({ de: "Bitte prüfen", en: "Needs a fix" })}</span>
    );
  }
  return (
    <span className={`${tag} border-edge`}>
      {t({ de: `${open.length} offen`, en: `${open.length} open` })}
    </span>
  );
}
