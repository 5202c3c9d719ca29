import {
  daysOverdue,
  invoiceLabels,
  invoiceTitle,
  relationWords,
  standingOf,
  statusWords,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { eachLocale, formatDay, verbatim } from "@prokura/core";
import type { ReactNode } from "react";
import { UndoEntry } from "@/history/undo-entry";
import { type Translate, translator } from "@/server/locale";
import { ImportedFigures } from "./imported-figures";
import type { InvoiceRecord } from "./load-invoice";
import { isOut, mailHappening } from "./mails";
import { type Fact, FileLink, type Happening, RecordView } from "./record-view";
import { stepsFor } from "./steps";

interface Props {
  companyId: string;
  record: InvoiceRecord;
}

function factsOf({
  companyId,
  record: { invoice, paper, client, offer, related, sendings, refund },
}: Props): Fact[] {
  const home = `/companies/${companyId}`;
  const { gross, open, currency, status, dueOn } = invoice;
  return [
    {
      label: invoiceLabels.client,
      value: verbatim(paper.buyer.name ?? client.name),
      url: `${home}/clients/${client.id}`,
    },
    open !== 0 &&
      open !== gross && { label: invoiceLabels.gross, value: verbatim(formatMoney(gross, currency)) },
    status === "open" && dueOn !== null && { label: invoiceLabels.dueOn, value: verbatim(formatDay(dueOn)) },
    open === 0 &&
      refund > 0 && {
        label: { de: "Zu erstatten", en: "To refund" },
        value: verbatim(formatMoney(refund, currency)),
      },
    status === "open" &&
      !invoice.importId &&
      !sendings.get(invoice.id)?.some(isOut) && {
        label: { de: "E-Mail", en: "Email" },
        value: { de: "Nicht von hier gesendet", en: "Not sent from here" },
      },
    offer && {
      label: { de: "Angebot", en: "Offer" },
      value: verbatim(offer.number),
      url: `${home}/offers/${offer.id}`,
    },
    ...related.map((other) => ({
      label: relationWords[other.relation],
      value: other.number ? verbatim(other.number) : invoiceTitle(other),
      url: `${home}/invoices/${other.id}`,
    })),
  ].filter((fact) => typeof fact === "object");
}

/** Within a day, a document's mails follow it. */
function timelineOf({ companyId, record }: Props, t: Translate): Happening[] {
  const { invoice, statement, sendings, mayWrite } = record;
  const mailed = new Map(sendings);
  return statement.flatMap(({ day, kind, label, amount, document, payment, revision }) => {
    const other = document && document.id !== invoice.id ? document : undefined;
    // The Undo of a payment that was imported would take back the whole import.
    const isImported =
      invoice.importId !== null && revision === statement.find((line) => !line.payment)?.revision;
    const isUndoable =
      mayWrite && !isImported && kind === "payment" && amount < 0 && payment?.method !== "offset";
    const money = formatMoney(amount, invoice.currency);
    const remarks = [
      invoice.currency !== "EUR" && payment?.euros && formatMoney(Math.abs(payment.euros)),
      payment?.note,
    ].filter(Boolean);
    const happening: Happening = {
      day,
      label: eachLocale((locale) => [label[locale], document?.number].filter(Boolean).join(" ")),
      url: other && `/companies/${companyId}/invoices/${other.id}`,
      detail: remarks.length > 0 ? verbatim(remarks.join(" · ")) : undefined,
      amount: money,
      control: isUndoable && (
        <UndoEntry companyId={companyId} revision={revision} what={`${t(label)} ${money}`} isUndone={false} />
      ),
    };
    const mails = mailed.get(document?.id ?? "") ?? [];
    mailed.delete(document?.id ?? "");
    return [happening, ...mails.map((mail) => mailHappening(mail, other?.number))];
  });
}

/** An issued document, or a draft for someone who only reads. */
export async function InvoiceView(props: Props): Promise<ReactNode> {
  const t = await translator();
  const { companyId, record } = props;
  const { invoice, paper, xrechnungGaps, hasOriginal, today } = record;
  const { id, open, number, status, importId } = invoice;
  const file = `/api/companies/${companyId}/invoices/${id}/document`;
  const label =
    open < 0
      ? { de: "zu erstatten", en: "to refund" }
      : open > 0
        ? { de: "offen", en: "open" }
        : { de: "gesamt", en: "in total" };
  return (
    <RecordView
      companyId={companyId}
      paper={paper}
      standing={
        open < 0 || status === "cancelled"
          ? { words: statusWords[status] }
          : standingOf(invoice, daysOverdue(invoice, today))
      }
      figure={{ label, amount: formatMoney(Math.abs(open) || paper.totals.gross, paper.currency) }}
      facts={factsOf(props)}
      steps={record.mayWrite ? stepsFor(record) : []}
      timeline={timelineOf(props, t)}
      instead={importId && <ImportedFigures paper={paper} hasOriginal={hasOriginal} />}
    >
      {hasOriginal && <FileLink href={file}>Original</FileLink>}
      {!importId && <FileLink href={file}>{number ? "PDF (ZUGFeRD)" : "PDF"}</FileLink>}
      {number && !importId && xrechnungGaps.length === 0 && (
        <FileLink href={`${file}?format=xrechnung`}>XRechnung (XML)</FileLink>
      )}
      {number && !importId && xrechnungGaps.length > 0 && (
        <details className="hint open:basis-full open:pb-3">
          <summary className="link w-fit py-3">{t({ de: "Keine XRechnung", en: "No XRechnung" })}</summary>
          <p>
            {t({
              de: "Dafür fehlten beim Ausstellen Angaben. Das PDF ist auch so eine E-Rechnung. Für künftige Rechnungen:",
              en: "It needs details that were missing when this was issued. The PDF is an e-invoice as it is. For future invoices:",
            })}
          </p>
          <ul className="list-disc pl-5">
            {xrechnungGaps.map(({ code, message }) => (
              <li key={code}>{t(message)}</li>
            ))}
          </ul>
        </details>
      )}
    </RecordView>
  );
}
