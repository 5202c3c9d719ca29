import type { MonthToReview } from "@prokura/books";
import type { Day } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { monthName } from "./words";

const mostShown = 4;

export const reviewPath = (companyId: string, month: Day): string =>
  `/companies/${companyId}/bank/review?month=${month.slice(0, 7)}`;

/** The earliest of those that are not fully checked. */
export async function OpenMonths({
  companyId,
  months,
}: {
  companyId: string;
  months: MonthToReview[];
}): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const open = months.filter(({ unchecked }) => unchecked > 0);
  const more = open.length - mostShown;
  if (open.length === 0) return null;
  return (
    <nav
      aria-label={t({ de: "Monate zu prüfen", en: "Months to review" })}
      className="flex min-h-11 flex-wrap items-center gap-x-5"
    >
      <span className="hint">{t({ de: "Zu prüfen:", en: "To review:" })}</span>
      {open.slice(0, mostShown).map(({ month, unchecked }) => (
        <Link
          key={month}
          href={reviewPath(companyId, month)}
          prefetch={false}
          className="link inline-flex min-h-11 items-center"
        >
          {monthName(month, locale)} ({unchecked.toLocaleString("de")})
        </Link>
      ))}
      {more > 0 && <span className="hint">{t({ de: `und ${more} mehr`, en: `and ${more} more` })}</span>}
    </nav>
  );
}
