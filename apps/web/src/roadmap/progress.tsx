import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import type { ShownStep } from "./standing";

export async function Progress({ steps }: { steps: ShownStep[] }): Promise<ReactNode> {
  const t = await translator();
  const done = steps.filter(({ status }) => status === "done").length;
  const overdue = steps.filter(({ status, deadline }) => status !== "done" && deadline?.isOverdue).length;
  return (
    <>
      <div aria-hidden="true" className="mt-4 flex gap-1">
        {steps.map(({ id, status }) => (
          <span
            key={id}
            className={`h-1.5 flex-1 rounded-full transition-colors duration-200 ${status === "done" ? "bg-good" : "bg-line"}`}
          />
        ))}
      </div>
      <p role="status" className="hint mt-2">
        {t(
          done === steps.length
            ? { de: `Alle ${done} Schritte sind erledigt`, en: `All ${done} steps are done` }
            : {
                de: `${done} von ${steps.length} Schritten erledigt`,
                en: `${done} of ${steps.length} steps done`,
              },
        )}
        {overdue > 0 && (
          <>
            {" · "}
            <span className="font-medium text-bad">
              {t({ de: `${overdue} überfällig`, en: `${overdue} overdue` })}
            </span>
          </>
        )}
      </p>
    </>
  );
}
