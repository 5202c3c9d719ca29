import type { Text } from "@prokura/core";
import { type Count, type Queue, queueViews } from "@prokura/signoff/queue";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { queueAddress, type ViewName } from "./address";
import { countWords, words } from "./words";

const labels: Record<ViewName, Text> = {
  ourTurn: { de: "Meine, wir sind am Zug", en: "Mine, our turn" },
  mine: { de: "Meine offenen", en: "Mine, open" },
  unassigned: words.unassigned,
  overdue: words.overdue,
  open: { de: "Alle offenen", en: "All open" },
  closed: { de: "Geschlossen", en: "Closed" },
};

export async function Views({
  current,
  counts,
}: {
  current?: ViewName;
  counts: Queue["counts"];
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <nav aria-label={t({ de: "Ansichten", en: "Views" })}>
      <ul className="flex flex-wrap gap-2">
        {(Object.keys(labels) as ViewName[]).map((name) => {
          const count = (counts as Partial<Record<ViewName, Count>>)[name];
          return (
            <li key={name}>
              <Link
                href={name === "ourTurn" ? "/admin" : queueAddress(queueViews[name])}
                prefetch={false}
                aria-current={name === current ? "true" : undefined}
                className="flex min-h-11 items-center gap-2 rounded-base border border-line px-3 text-sm hover:bg-card aria-[current]:border-ink aria-[current]:bg-card aria-[current]:font-semibold"
              >
                {t(labels[name])} {count && <span className="font-semibold">{countWords(count)}</span>}
              </Link>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

export async function UnassignedNotice({ count: { count, isCapped } }: { count: Count }): Promise<ReactNode> {
  const t = await translator();
  const figure = countWords({ count, isCapped });
  return (
    <p className="mt-4 rounded-base bg-tint px-4 py-3">
      {count === 1
        ? t({
            de: "Für einen offenen Fall ist niemand zuständig.",
            en: "Nobody is looking after one open case.",
          })
        : t({
            de: `Für ${figure} offene Fälle ist niemand zuständig.`,
            en: `Nobody is looking after ${figure} open cases.`,
          })}{" "}
      <Link href={queueAddress(queueViews.unassigned)} prefetch={false} className="link font-medium">
        {t({ de: "Ansehen und zuweisen", en: "View and assign" })}
      </Link>
    </p>
  );
}
