import { type InvoiceList, offerStanding, offerStandingWords, type readOffers } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Day, dayOf, formatDay, type Text } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";
import { Part } from "./part";

interface Props<List> {
  home: string;
  clientNumber: number;
  list: List;
}

interface Line {
  id: string;
  number: string | null;
  issuedOn: Day | null;
  standing: Text;
  isLate?: boolean;
  gross: number;
  currency: string;
}

export function LatestInvoices({ home, clientNumber, list }: Props<InvoiceList>): ReactNode {
  return (
    <Documents
      title={{ de: "Rechnungen", en: "Invoices" }}
      none={{ de: "Noch keine Rechnungen.", en: "No invoices yet." }}
      path={`${home}/invoices`}
      more={list.next && `?client=${clientNumber}`}
      lines={list.invoices.map((one) => ({
        ...one,
        standing: one.standing.words,
        isLate: Boolean(one.daysOverdue),
      }))}
    />
  );
}

export function LatestOffers({
  home,
  clientNumber,
  list,
}: Props<Awaited<ReturnType<typeof readOffers>>>): ReactNode {
  const today = dayOf(new Date());
  return (
    <Documents
      title={{ de: "Angebote", en: "Offers" }}
      none={{ de: "Noch keine Angebote.", en: "No offers yet." }}
      path={`${home}/offers`}
      more={list.next && `?client=${clientNumber}`}
      lines={list.offers.map((one) => ({ ...one, standing: offerStandingWords(offerStanding(one, today)) }))}
    />
  );
}

async function Documents(props: {
  title: Text;
  none: Text;
  path: string;
  more?: string;
  lines: Line[];
}): Promise<ReactNode> {
  const t = await translator();
  const { title, none, path, more, lines } = props;
  return (
    <Part
      title={t(title)}
      link={more ? { href: path + more, label: t({ de: "Alle zeigen", en: "Show all" }) } : undefined}
    >
      {lines.length === 0 ? (
        <p className="text-muted">{t(none)}</p>
      ) : (
        <RecordTable
          caption={t(title)}
          columns={[
            { label: t({ de: "Nummer", en: "Number" }) },
            { label: t({ de: "Datum", en: "Date" }) },
            { label: t({ de: "Stand", en: "Status" }) },
            { label: t({ de: "Betrag", en: "Amount" }), isFigure: true },
          ]}
          rows={lines.map(({ id, number, issuedOn, standing, isLate, gross, currency }) => ({
            key: id,
            href: `${path}/${id}`,
            cells: [
              number ?? t(standing),
              issuedOn && formatDay(issuedOn),
              number && (
                <span key="standing" className={isLate ? "font-medium text-bad" : undefined}>
                  {t(standing)}
                </span>
              ),
              formatMoney(gross, currency),
            ],
          }))}
        />
      )}
    </Part>
  );
}
