import type { Localized } from "@prokura/core";
import type { TimelineEntry } from "@prokura/signoff/desk";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { formatInstant } from "@/ui/instant";

export async function Timeline({ entries }: { entries: Localized<TimelineEntry>[] }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  return (
    <ol className="mt-4 space-y-3 border-line border-l pl-4 text-sm">
      {entries.map(({ id, at, what, by, text, isNote }) => (
        <li key={id}>
          <p className="font-medium">{what}</p>
          {text && (
            <p className={`whitespace-pre-line ${isNote ? "my-1 rounded-base bg-tint px-3 py-2" : ""}`}>
              {text}
            </p>
          )}
          <p className="text-muted">
            {by ?? t({ de: "Gründer", en: "Founder" })} · {formatInstant(at, locale)}
          </p>
        </li>
      ))}
    </ol>
  );
}
