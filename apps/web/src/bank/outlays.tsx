import type { Outlay } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";

const title = { de: "Privat ausgelegt", en: "Paid privately" };

/** What the company and its people owe each other. */
export async function Outlays({
  companyId,
  outlays,
}: {
  companyId: string;
  outlays: Outlay[];
}): Promise<ReactNode> {
  const t = await translator();
  if (outlays.length === 0) return null;
  const rows = outlays.map(({ name, accountId, standing, amount }) => ({
    key: name.en,
    href: `/companies/${companyId}/bank?${accountId ? `account=${accountId}` : "category=private"}`,
    cells: [t(name), t(standing), formatMoney(amount)],
  }));
  return (
    <section className="mt-12" aria-labelledby="outlays">
      <h2 id="outlays" className="font-semibold text-lg">
        {t(title)}
      </h2>
      <p className="mt-2 mb-6 max-w-2xl text-muted">
        {t({
          de: "Das ist kein Geld der Gesellschaft. Eine Erstattung hat die Kategorie „Privat“ und zählt für die Person, die als Gegenpartei genannt ist.",
          en: "This is no money of the company. A repayment has the category “Private”, and counts for the person who is named as its counterparty.",
        })}
      </p>
      <RecordTable
        caption={t(title)}
        columns={[
          { label: "Person" },
          { label: t({ de: "Stand", en: "Standing" }) },
          { label: t({ de: "Betrag", en: "Amount" }), isFigure: true },
        ]}
        rows={rows}
      />
    </section>
  );
}
