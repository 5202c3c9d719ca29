import { addDays, type Day, dayOf } from "@prokura/core";
import type { ReactNode } from "react";
import { z } from "zod";
import { healthPath, Tabs, withQuery } from "./parts";
import { wording } from "./wording";

const lengths = [7, 30, 90];
export const longestPeriod = 366;

export const periodQuery = z.object({
  days: z.coerce.number().int().min(1).max(longestPeriod).optional(),
  until: z.iso
    .date()
    .refine((day) => day >= "2000")
    .optional(),
});

export interface Period {
  days: number;
  until: Day;
}

export function periodOf({ days = 30, until }: z.infer<typeof periodQuery> = {}): Period {
  const today = dayOf(new Date());
  return { days, until: until && until < today ? until : today };
}

export async function PeriodChoice({ days, until }: Period): Promise<ReactNode> {
  const { t, day } = await wording();
  const today = dayOf(new Date());
  const href = (length: number, end: Day): string =>
    withQuery(healthPath, { days: length, until: end < today ? end : undefined });
  const tabs = [
    ...lengths.map((length) => ({
      href: href(length, until),
      words: t({ de: `${length} Tage`, en: `${length} days` }),
      isCurrent: length === days,
    })),
    { href: href(days, addDays(until, -days)), words: t({ de: "‹ Früher", en: "‹ Earlier" }) },
    ...(until < today
      ? [{ href: href(days, addDays(until, days)), words: t({ de: "Später ›", en: "Later ›" }) }]
      : []),
  ];
  return (
    <div className="mt-1 flex flex-wrap items-center justify-between gap-x-8">
      <p className="py-1 text-muted">
        {day(addDays(until, 1 - days), true)} – {day(until, true)}
      </p>
      <div className="px-2.5">
        <Tabs label={t({ de: "Zeitraum", en: "Period" })} tabs={tabs} />
      </div>
    </div>
  );
}
