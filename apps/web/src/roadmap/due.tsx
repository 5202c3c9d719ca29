import { formatDay, type Localized } from "@prokura/core";
import type { Deadline } from "@prokura/formation";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export async function Due({
  deadline: { day, isOverdue },
}: {
  deadline: Localized<Deadline>;
}): Promise<ReactNode> {
  if (!day) return null;
  const t = await translator();
  const date = formatDay(day);
  return (
    <time dateTime={day} className={`block ${isOverdue ? "font-medium text-bad" : "text-ink"}`}>
      {t(
        isOverdue
          ? { de: `Überfällig, Frist war der ${date}`, en: `Overdue, was due on ${date}` }
          : { de: `Fällig bis ${date}`, en: `Due by ${date}` },
      )}
    </time>
  );
}
