import { payrollFields, payrollTitle, viewPayroll } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { EntryList } from "@/journal/entry-list";
import { Facts } from "@/journal/facts";
import { JournalPage, readerOf } from "@/journal/journal-page";
import { Debts } from "@/payroll/debts";
import { PayrollSteps } from "@/payroll/steps";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled, uuidOrNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string; payrollId: string }>;
}

const title = { de: "Lohn", en: "Payroll" };
const costs = ["grossWages", "directorsPay", "employerShare"] as const;

export const generateMetadata = titled(title);

export default async function PayrollPage({ params }: Props): Promise<ReactNode> {
  const [{ companyId, payrollId }, t] = await Promise.all([params, translator()]);
  const [id, home] = [uuidOrNotFound(payrollId), `/companies/${companyId}`];
  const { reader, payroll, entries } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      reader: readerOf(context),
      ...(await viewPayroll(context, id)),
    })),
  );
  return (
    <JournalPage
      {...{ companyId, reader }}
      tab="payroll"
      title={t(payroll ? payrollTitle(payroll.month) : title)}
      steps={payroll && <PayrollSteps payroll={payroll} />}
    >
      {payroll ? (
        <>
          <Facts
            facts={costs
              .filter((name) => payroll[name] > 0)
              .map((name) => ({ label: t(payrollFields[name].label), value: formatMoney(payroll[name]) }))}
          />
          <Debts home={home} debts={payroll.debts} />
          {payroll.unpaid > 0 && (
            <p className="hint mt-2 max-w-2xl">
              {t({
                de: "Eine Zahlung erscheint hier, sobald ihr Umsatz als Lohn, Geschäftsführergehalt, Sozialabgaben oder Lohnsteuer gebucht ist.",
                en: "A payment shows here once its transaction is booked as salaries, director's pay, social security or wage tax.",
              })}
            </p>
          )}
        </>
      ) : (
        <p role="status" className="card mt-6">
          {t({
            de: "Diese Abrechnung ist entfernt und storniert.",
            en: "This payroll is removed and reversed.",
          })}
        </p>
      )}
      <h3 className="mt-10 font-semibold">{t({ de: "Im Journal", en: "In the journal" })}</h3>
      <EntryList home={home} entries={entries} isOwn />
    </JournalPage>
  );
}
