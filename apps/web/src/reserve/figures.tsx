import type { ReservePart } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  companyId: string;
  lines: ReservePart["lines"];
}

export async function Figures({ companyId, lines }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <dl className="mt-3">
      {lines.map(({ label, amount, path, isTotal }) => (
        <div
          key={label.en}
          className={`flex justify-between gap-4 py-1.5 ${isTotal ? "border-line border-t font-semibold" : ""}`}
        >
          <dt>
            {path ? (
              <Link href={`/companies/${companyId}${path}`} prefetch={false} className="link">
                {t(label)}
              </Link>
            ) : (
              t(label)
            )}
          </dt>
          <dd className="whitespace-nowrap">{formatMoney(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
