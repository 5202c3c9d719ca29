import { deadlinesPath, type TaxDeadline, timeLeft } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Day, formatDay } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  companyId: string;
  deadlines: TaxDeadline[];
  today: Day;
}

export async function DeadlineList({ companyId, deadlines, today }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <ul className="mt-3 divide-y divide-line border-line border-y">
      {deadlines.map((one, index) => {
        const { kind, of, day, title, rule, condition, amount, path } = one;
        const isLate = one.isOverdue || kind === "vatCorrection";
        const isRepeated = deadlines.findIndex((other) => other.rule.en === rule.en) < index;
        return (
          <li key={`${kind} ${of}`} className="grid grid-cols-[6.5rem_1fr] gap-x-4 px-2 py-3">
            <p>
              {kind !== "vatCorrection" && (
                <time dateTime={day} className="block">
                  {formatDay(day)}
                </time>
              )}
              <span className={isLate ? "font-medium text-bad text-sm" : "hint"}>
                {t(timeLeft(one, today))}
              </span>
            </p>
            <div className="min-w-0">
              <p className="flex flex-wrap justify-between gap-x-4 font-medium">
                {path === deadlinesPath ? (
                  t(title)
                ) : (
                  <Link href={`/companies/${companyId}${path}`} prefetch={false} className="link">
                    {t(title)}
                  </Link>
                )}
                {amount !== undefined && <span className="whitespace-nowrap">{formatMoney(amount)}</span>}
              </p>
              <p className="hint">
                {condition && t(condition)} {!isRepeated && t(rule)}
              </p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
