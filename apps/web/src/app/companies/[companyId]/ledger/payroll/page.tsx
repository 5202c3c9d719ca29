import { viewPayrolls } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { monthOf, periodName } from "@prokura/books/period";
import type { ReactNode } from "react";
import { JournalPage, readerOf } from "@/journal/journal-page";
import { unpaidWords } from "@/payroll/debts";
import { BookButton } from "@/payroll/steps";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { RecordTable } from "@/ui/record-table";
import { asMember } from "@/workspace/rooms";

const title = { de: "Lohn", en: "Payroll" };

export const generateMetadata = titled(title);

export default async function PayrollsPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const { reader, payrolls } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      reader: readerOf(context),
      payrolls: await viewPayrolls(context),
    })),
  );
  return (
    <JournalPage
      {...{ companyId, reader }}
      tab="payroll"
      title={t(title)}
      steps={<BookButton latest={payrolls[0]} />}
    >
      <p className="mt-2 mb-6 max-w-2xl">
        {t({
          de: "Prokura rechnet keine Löhne ab und meldet nichts. Buchen Sie hier jeden Monat die Summen Ihres Lohnbüros. Die Zahlungen vom Konto gleichen sie von selbst aus.",
          en: "Prokura runs no payroll and files nothing for it. Book your payroll office's totals here each month. The payments from your account settle them by themselves.",
        })}
      </p>
      {payrolls.length === 0 ? (
        <p role="status" className="card">
          {t({
            de: "Noch ist kein Lohn gebucht. Bis dahin zählt jede Lohnzahlung an ihrem Tag als Kosten.",
            en: "No payroll is booked yet. Until one is, each payment of wages counts as a cost on its day.",
          })}
        </p>
      ) : (
        <RecordTable
          caption={t(title)}
          columns={[
            { label: t({ de: "Monat", en: "Month" }) },
            { label: t({ de: "Stand", en: "Status" }) },
            { label: t({ de: "Personalkosten", en: "Staff cost" }), isFigure: true },
          ]}
          rows={payrolls.map(({ id, month, cost, unpaid }) => ({
            key: id,
            href: `/companies/${companyId}/ledger/payroll/${id}`,
            cells: [
              t(periodName(monthOf(month))),
              <span key="unpaid" className={unpaid > 0 ? "font-medium text-warn" : "text-muted"}>
                {t(unpaidWords(unpaid))}
              </span>,
              formatMoney(cost),
            ],
          }))}
        />
      )}
    </JournalPage>
  );
}
