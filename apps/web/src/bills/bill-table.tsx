import { billLabels, billNumber, billStatusWords, type ListedBill } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatDay } from "@prokura/core";
import type { ReactNode } from "react";
import { tones } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";
import { TickAll } from "@/ui/ticking";

interface Props {
  bills: ListedBill[];
  /** Those that wait for a transfer get a tick box, for the `PaySelection` around the table. */
  hasTicks?: boolean;
}

export async function BillTable({ bills, hasTicks }: Props): Promise<ReactNode> {
  const t = await translator();
  const tick = (bill: ListedBill): ReactNode => (
    <label className="grid size-11 place-items-center">
      <span className="sr-only">
        {t({ de: `${billNumber(bill)} auswählen`, en: `Select ${billNumber(bill)}` })}
      </span>
      <input type="checkbox" value={bill.id} className="size-5" />
    </label>
  );
  const rows = bills.map((bill) => {
    const { id, companyId, vendor, reference, issuedOn, status, standing, gross, open, currency } = bill;
    return {
      key: id,
      href: `/companies/${companyId}/bills/${id}`,
      lead: hasTicks && open > 0 && currency === "EUR" && !bill.isCollected && !bill.transfer && tick(bill),
      cells: [
        <span key="number" className="whitespace-nowrap">
          {billNumber(bill)}
        </span>,
        <>
          {vendor}
          <span className="hint line-clamp-1">
            {[formatDay(issuedOn), reference].filter(Boolean).join(" · ")}
          </span>
        </>,
        <>
          <span className={standing.tone && tones[standing.tone]}>{t(standing.words)}</span>
          {standing.discount && <span className="block text-good text-sm">{t(standing.discount)}</span>}
          {status === "draft" && <span className="block text-sm text-warn">{t(billStatusWords.draft)}</span>}
        </>,
        <>
          {formatMoney(gross, currency)}
          {open !== 0 && open !== gross && (
            <span className="hint block">
              {formatMoney(open, currency)} {t({ de: "offen", en: "open" })}
            </span>
          )}
        </>,
      ],
    };
  });
  return (
    <RecordTable
      caption={t({ de: "Eingangsrechnungen", en: "Bills" })}
      lead={<TickAll />}
      columns={[
        { label: t({ de: "Nr.", en: "No." }) },
        { label: t(billLabels.vendor) },
        { label: t(billLabels.status) },
        { label: t(billLabels.amount), isFigure: true },
      ]}
      rows={rows}
    />
  );
}
