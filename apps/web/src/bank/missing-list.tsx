import {
  type ListedTransaction,
  transactionLabels as labels,
  type MissingInMonth,
  partyOf,
  periodWords,
  purposeOf,
  transactionNumber,
} from "@prokura/books";
import { formatMoney, monthStart } from "@prokura/books/paper";
import { type Day, formatDay, sum } from "@prokura/core";
import type { ReactNode } from "react";
import { addressOf } from "@/invoice-list/address";
import { ShowAll } from "@/invoice-list/listing";
import { currentLocale, translator } from "@/server/locale";
import { PageLinks } from "@/ui/page-links";
import { type RecordRow, RecordTable } from "@/ui/record-table";
import { NoReceiptButton } from "./no-receipt";
import { monthName, signedMoney } from "./words";

interface Props {
  companyId: string;
  path: string;
  period: { from?: Day; to?: Day };
  months: MissingInMonth[];
  page: { transactions: ListedTransaction[]; next?: string };
  /** It is not the first page. */
  isLater: boolean;
  isBookkeeper: boolean;
}

/** The transactions that lack a receipt, under their months. */
export async function MissingList({
  companyId,
  path,
  period,
  months,
  page,
  isLater,
  isBookkeeper,
}: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const narrowed = periodWords(period).flatMap((words) => (words ? t(words) : []));

  function tally({ count, inputTax }: Omit<MissingInMonth, "month">): string {
    const [figure, tax] = [count.toLocaleString("de"), formatMoney(inputTax)];
    const missing = t({
      de: count === 1 ? "1 Beleg fehlt" : `${figure} Belege fehlen`,
      en: `${figure} missing`,
    });
    return inputTax > 0
      ? `${missing} · ${t({ de: `${tax} Vorsteuer hängen daran`, en: `${tax} of input tax at stake` })}`
      : missing;
  }

  function rowOf(row: ListedTransaction): RecordRow {
    const purpose = purposeOf(row);
    return {
      key: row.id,
      href: `/companies/${companyId}/bank/transactions/${row.id}`,
      cells: [
        partyOf(row),
        <span key="what" className="hint">
          {[formatDay(row.bookedOn), transactionNumber(row), purpose && t(purpose)]
            .filter(Boolean)
            .join(" · ")}
        </span>,
        isBookkeeper && (
          <div key="none" className="relative @xl:-my-2.5 w-fit">
            <NoReceiptButton id={row.id} about={`${transactionNumber(row)} · ${partyOf(row)}`} />
          </div>
        ),
        signedMoney(row.amount, row.currency),
      ],
    };
  }

  const all = {
    count: sum(months.map(({ count }) => count)),
    inputTax: sum(months.map(({ inputTax }) => inputTax)),
  };
  return (
    <>
      <p role="status" className="mt-6 font-semibold">
        {all.count > 0 ? tally(all) : t({ de: "Es fehlt kein Beleg.", en: "No receipt is missing." })}
      </p>
      {narrowed.length > 0 && (
        <p className="hint">
          {narrowed.join(" ")} · <ShowAll path={path} label={{ de: "Alle zeigen", en: "Show all" }} />
        </p>
      )}
      {months.map(({ month, ...total }) => {
        const rows = page.transactions.filter(({ bookedOn }) => monthStart(bookedOn) === month);
        return (
          rows.length > 0 && (
            <section key={month} className="mt-6">
              <h3 className="heading">{monthName(month, locale)}</h3>
              {months.length > 1 && <p className="hint mb-2">{tally(total)}</p>}
              <RecordTable
                caption={monthName(month, locale)}
                columns={[
                  { label: t(labels.party) },
                  { label: t(labels.transaction) },
                  { label: t({ de: "Beleg", en: "Receipt" }) },
                  { label: t(labels.amount), isFigure: true },
                ]}
                rows={rows.map(rowOf)}
              />
            </section>
          )
        );
      })}
      <PageLinks
        first={isLater ? addressOf(path, period) : undefined}
        next={page.next && addressOf(path, period, { after: page.next })}
      />
    </>
  );
}
