import { limitInWords, type SmallBusinessLimit } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Cents, formatEuros } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export async function LimitBar({
  companyId,
  standing,
}: {
  companyId: string;
  standing: SmallBusinessLimit;
}): Promise<ReactNode> {
  const t = await translator();
  const { year, received, awaited, state, limit, limitForNextYear, path } = standing;
  const end = received > limitForNextYear ? limit : limitForNextYear;
  const width = (amount: Cents): string => `${Math.min(100, Math.max(0, (amount / end) * 100))}%`;
  const tone = state.startsWith("ended") ? "bg-bad" : state === "within" ? "bg-ink" : "bg-warn";
  const [got, open] = [formatMoney(received), formatMoney(awaited)];
  return (
    <>
      <p className="mt-2">{t(limitInWords(standing))}</p>
      <div
        aria-hidden="true"
        className="mt-4 flex h-3 overflow-hidden rounded-base border border-edge bg-card"
      >
        <div className={`shrink-0 ${tone}`} style={{ width: width(received) }} />
        <div className={`opacity-40 ${tone}`} style={{ width: width(awaited) }} />
      </div>
      <p className="hint mt-2 flex justify-between gap-4">
        <span>
          <Link href={`/companies/${companyId}${path}`} prefetch={false} className="link">
            {t({ de: `${got} netto ${year} eingenommen`, en: `${got} net received in ${year}` })}
          </Link>
          {awaited > 0 && t({ de: `, dazu ${open} noch unbezahlt`, en: `, and ${open} not paid yet` })}
        </span>
        <span className="whitespace-nowrap">
          {t({ de: "Grenze", en: "Limit" })} {formatEuros(end)}
        </span>
      </p>
    </>
  );
}
