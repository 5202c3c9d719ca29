import type { Localized } from "@prokura/core";
import type { CaseView } from "@prokura/signoff/desk";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export async function Milestones({
  milestones,
}: Pick<Localized<CaseView>, "milestones">): Promise<ReactNode> {
  const t = await translator();
  return (
    <ol
      aria-label={t({ de: "Meilensteine", en: "Milestones" })}
      className="mt-6 grid gap-x-2 gap-y-1 text-sm sm:auto-cols-fr sm:grid-flow-col"
    >
      {milestones.map(({ label, isPassed, facts }) => (
        <li
          key={label}
          className={`max-sm:border-l-4 max-sm:pl-3 sm:border-t-4 sm:pt-2 ${isPassed ? "border-good" : "border-line text-muted"}`}
        >
          <span className={isPassed ? "font-semibold" : undefined}>
            {isPassed && <span aria-hidden="true">✓ </span>}
            {label}
            <span className="sr-only">
              : {t(isPassed ? { de: "erreicht", en: "passed" } : { de: "offen", en: "open" })}
            </span>
          </span>
          <span className="hint block">{facts.map(({ after }) => after).join(", ")}</span>
        </li>
      ))}
    </ol>
  );
}
