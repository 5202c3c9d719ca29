import type { ListedInvoice, Mark } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatDay } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";
import { TickAll } from "@/ui/ticking";

interface Props {
  companyId: string;
  invoices: ListedInvoice[];
  /** Issued ones get a tick box, for the `Selection` around the table. */
  hasTicks?: boolean;
}

const tones = { good: "text-good", warn: "text-warn", bad: "font-medium text-bad" };
const toneOf = ({ tone }: Mark): string => (tone ? tones[tone] : "");

export async function InvoiceTable({ companyId, invoices, hasTicks }: Props): Promise<ReactNode> {
  const t = await translator();
  const tick = ({ id, number, daysOverdue }: ListedInvoice): ReactNode => (
    <label className="grid size-11 place-items-center">
      <span className="sr-only">{t({ de: `${number} auswählen`, en: `Select ${number}` })}</span>
      <input type="checkbox" name={daysOverdue ? "overdue" : "issued"} value={id} className="size-5" />
    </label>
  );
  const rows = invoices.map((invoice) => {
    const { id, number, client, about, issuedOn, dueOn, status, standing, mail, gross, open, currency } =
      invoice;
    const due = status === "open" && !invoice.daysOverdue && dueOn && formatDay(dueOn);
    return {
      key: id,
      href: `/companies/${companyId}/invoices/${id}`,
      lead: hasTicks && number && status !== "cancelled" && tick(invoice),
      cells: [
        <span key="number" className="whitespace-nowrap">
          {number ?? t(standing.words)}
        </span>,
        <>
          {client}
          <span className="hint line-clamp-1">
            {[issuedOn && formatDay(issuedOn), about].filter(Boolean).join(" · ")}
          </span>
        </>,
        <>
          <span className={toneOf(standing)}>
            {number ? t(standing.words) : t({ de: "Nicht ausgestellt", en: "Not issued" })}
            {due && t({ de: `, fällig ${due}`, en: `, due ${due}` })}
          </span>
          {mail && <span className={`block text-sm ${toneOf(mail) || "text-muted"}`}>{t(mail.words)}</span>}
        </>,
        <>
          {formatMoney(gross, currency)}
          {open > 0 && open !== gross && (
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
      caption={t({ de: "Rechnungen", en: "Invoices" })}
      lead={<TickAll />}
      columns={[
        { label: t({ de: "Rechnung", en: "Invoice" }) },
        { label: t({ de: "Kunde", en: "Client" }) },
        { label: t({ de: "Stand", en: "Status" }) },
        { label: t({ de: "Betrag", en: "Amount" }), isFigure: true },
      ]}
      rows={rows}
    />
  );
}
