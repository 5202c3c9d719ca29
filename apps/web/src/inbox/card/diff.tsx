"use client";

import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import type { ShownCard } from "../requests";

const cell = "py-1.5 pr-3 text-left align-top font-normal";

export function Diff({ rows }: Pick<ShownCard, "rows">): ReactNode {
  const t = useText();
  if (rows.length === 0) return null;
  const none = (
    <span className="text-muted">
      <span aria-hidden="true">–</span>
      <span className="sr-only">{t({ de: "nichts", en: "nothing" })}</span>
    </span>
  );
  const hasAfter = rows.some(({ after }) => after);
  const lastCell = hasAfter ? cell : `${cell} w-18`;
  // On a phone, each label stands above its two values.
  const row = `max-sm:grid ${hasAfter ? "grid-cols-2" : "grid-cols-[1fr_auto]"}`;
  return (
    <table className="mt-3 w-full table-fixed hyphens-auto text-sm">
      <thead className="text-muted">
        <tr className={row}>
          <td className="max-sm:hidden" />
          <th scope="col" className={cell}>
            {t({ de: "Vorher", en: "Before" })}
          </th>
          <th scope="col" className={lastCell}>
            {t({ de: "Nachher", en: "After" })}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, before, after }, index) => (
          <tr key={index} className={`${row} border-line border-t`}>
            <th scope="row" className={`${cell} col-span-2 text-muted max-sm:pb-0`}>
              {label}
            </th>
            <td className={cell}>{before ?? none}</td>
            <td className={lastCell}>{after ? <strong className="font-semibold">{after}</strong> : none}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
