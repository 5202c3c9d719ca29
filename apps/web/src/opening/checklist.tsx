import { type OpeningStep, stepStatusWords } from "@prokura/books";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

const looks: Record<OpeningStep["status"], string> = {
  open: "rounded-base border border-edge px-2 py-0.5 font-medium text-sm",
  done: "text-good text-sm",
  optional: "hint",
  later: "hint",
};

export async function Checklist({
  companyId,
  steps,
}: {
  companyId: string;
  steps: OpeningStep[];
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <ol
      aria-label={t({ de: "Schritte des Umzugs", en: "Steps of moving in" })}
      className="mt-6 divide-y divide-line border-line border-y"
    >
      {steps.map(({ id, title, hint, status, notes, path }) => (
        <li
          key={id}
          className={`relative flex items-start justify-between gap-4 px-2 py-3 ${status === "later" ? "" : "hover:bg-card"}`}
        >
          <div className="min-w-0">
            {status === "later" ? (
              <span className="text-muted">{t(title)}</span>
            ) : (
              <Link
                href={`/companies/${companyId}${path}`}
                prefetch={false}
                aria-describedby={`${id}-status`}
                className="link after:absolute after:inset-0"
              >
                {t(title)}
              </Link>
            )}
            {(notes.length > 0 ? notes : [hint]).map((line) => (
              <p key={line.en} className="hint break-words">
                {t(line)}
              </p>
            ))}
          </div>
          <span id={`${id}-status`} className={`max-w-28 shrink-0 text-right sm:max-w-none ${looks[status]}`}>
            {t(stepStatusWords[status])}
          </span>
        </li>
      ))}
    </ol>
  );
}
