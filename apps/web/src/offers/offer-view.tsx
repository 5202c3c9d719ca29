import { invoiceTitle, offerLabels, statusWords } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { dayOf, formatDay, verbatim } from "@prokura/core";
import type { ReactNode } from "react";
import { mailHappening } from "@/invoice/mails";
import { RecordView } from "@/invoice/record-view";
import type { OfferRecord } from "./load-offer";
import { offerMark } from "./standing";
import { offerSteps } from "./steps";

interface Props {
  companyId: string;
  record: OfferRecord;
  children: ReactNode;
}

export function OfferView({ companyId, record, children }: Props): ReactNode {
  const { offer, paper, client, invoices, mails } = record;
  const home = `/companies/${companyId}`;
  const billed = invoices.map((invoice) => ({
    day: invoice.issuedOn ?? dayOf(invoice.createdAt),
    label: invoiceTitle(invoice),
    url: `${home}/invoices/${invoice.id}`,
    detail: invoice.number ? statusWords[invoice.status] : undefined,
    amount: formatMoney(invoice.gross, invoice.currency),
  }));
  return (
    <RecordView
      companyId={companyId}
      paper={paper}
      standing={offerMark(offer)}
      figure={{
        label: { de: "gesamt", en: "in total" },
        amount: formatMoney(paper.totals.gross, paper.currency),
      }}
      facts={[
        { label: offerLabels.client, value: verbatim(client.name), url: `${home}/clients/${client.id}` },
        { label: offerLabels.validUntil, value: verbatim(formatDay(offer.validUntil)) },
      ]}
      steps={record.mayWrite ? offerSteps(record) : []}
      timeline={[...mails.map((mail) => mailHappening(mail)), ...billed]}
    >
      {children}
    </RecordView>
  );
}
