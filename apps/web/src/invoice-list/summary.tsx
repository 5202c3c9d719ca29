import type { ListTotals, ListView } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Cents, Text } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

function figuresOf(totals: ListTotals, status: ListView): [Text, Cents][] {
  const { gross, open } = totals[status];
  const owed = status === "all" ? totals.open.open : open;
  const overdue = status === "all" || status === "open" ? totals.overdue.open : 0;
  const further: [Text, Cents][] = [
    [
      owed < 0 ? { de: "Zu erstatten", en: "To refund" } : { de: "Noch offen", en: "Still open" },
      Math.abs(owed),
    ],
    [{ de: "Davon überfällig", en: "Of which overdue" }, overdue],
  ];
  return [
    [
      status === "all"
        ? { de: "Berechnet, brutto", en: "Invoiced, gross" }
        : { de: "Summe, brutto", en: "Total, gross" },
      gross,
    ],
    ...further.filter(([, amount]) => amount !== 0),
  ];
}

/** Of every page. */
export async function Summary({
  totals,
  status,
}: {
  totals: ListTotals;
  status: ListView;
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <dl className="my-4 flex flex-wrap gap-x-8 gap-y-2 px-2">
      {figuresOf(totals, status).map(([label, amount]) => (
        <div key={label.en}>
          <dt className="hint">{t(label)}</dt>
          <dd className="font-semibold">{formatMoney(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
