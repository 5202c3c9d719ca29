import { dueWords, type ListedReturn, payableLabel, paymentWords, returnStanding } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatDay } from "@prokura/core";
import type { ReactNode } from "react";
import { tones } from "@/invoice/looks";
import { translator } from "@/server/locale";

export async function Standing({ of }: { of: ListedReturn }): Promise<ReactNode> {
  const t = await translator();
  const { words, tone } = returnStanding(of);
  const payment = paymentWords(of);
  return (
    <>
      <span className={tone && tones[tone]}>{t(words)}</span>
      {payment && <span className="hint block font-normal">{t(payment)}</span>}
    </>
  );
}

/** How much, by when, and where it stands. */
export async function Summary({
  of,
  isPartial,
}: {
  of: ListedReturn;
  isPartial: boolean;
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <dl className="flex flex-wrap gap-x-10 gap-y-4">
      <div>
        <dt className="hint">{t(payableLabel(of))}</dt>
        <dd>
          <span className="title">{formatMoney(Math.abs(of.figures.payable))}</span>
          {isPartial && (
            <span className="hint block">{t({ de: "Kann sich noch ändern", en: "May still change" })}</span>
          )}
        </dd>
      </div>
      <div>
        <dt className="hint">{t({ de: "Frist", en: "Deadline" })}</dt>
        <dd className={`mt-1 font-semibold ${of.isLate ? "text-bad" : ""}`}>
          {of.isLate ? t(dueWords(of)) : formatDay(of.dueOn)}
        </dd>
      </div>
      <div>
        <dt className="hint">{t({ de: "Stand", en: "Status" })}</dt>
        <dd className="mt-1 font-semibold">
          <Standing of={of} />
        </dd>
      </div>
    </dl>
  );
}
