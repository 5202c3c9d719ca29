import { clientForm, invoiceTitle } from "@prokura/books";
import { localize } from "@prokura/core";
import type { ReactNode } from "react";
import { LockNotes } from "@/closing/lock-notes";
import { Editor } from "@/editor/editor";
import { viewEditor } from "@/editor/view";
import { InvoiceView } from "@/invoice/invoice-view";
import { loadInvoice } from "@/invoice/load-invoice";
import { loadRecord, RecordPage, records } from "@/invoice/record-page";
import { FileLink } from "@/invoice/record-view";
import { currentLocale, translator } from "@/server/locale";
import { titled, uuidOrNotFound } from "@/server/page";

interface Props {
  params: Promise<{ companyId: string; invoiceId: string }>;
}

export const generateMetadata = titled(records.invoice.one);

export default async function Invoice({ params }: Props): Promise<ReactNode> {
  const [{ companyId, invoiceId }, t, locale] = await Promise.all([params, translator(), currentLocale()]);
  const edited = { noun: "invoice", id: uuidOrNotFound(invoiceId).toLowerCase() } as const;
  const { record, view } =
    (await loadRecord(companyId, async (context) => {
      const record = await loadInvoice(context, edited.id);
      return { record, view: record.mayWrite ? await viewEditor(context, edited, locale) : undefined };
    })) ?? {};
  const onDraft = { input: { invoice: edited.id }, isGated: true };

  return (
    <RecordPage companyId={companyId} {...edited} title={record && invoiceTitle(record.invoice)}>
      {record && !view && <InvoiceView companyId={companyId} record={record} />}
      {record && !view && <LockNotes companyId={companyId} of="invoiceId" id={edited.id} />}
      {view && (
        <Editor
          key={view.id}
          view={view}
          newClient={localize(clientForm.view({}), locale)}
          primary={{ ...onDraft, action: "invoice.issue", label: t({ de: "Ausstellen", en: "Issue" }) }}
          others={[
            {
              ...onDraft,
              action: "invoice.delete_draft",
              label: t({ de: "Entwurf löschen", en: "Delete the draft" }),
              opens: true,
            },
          ]}
        >
          <FileLink href={`/api/companies/${companyId}/invoices/${view.id}/document`}>
            {t({ de: "Entwurf als PDF", en: "Draft as PDF" })}
          </FileLink>
        </Editor>
      )}
    </RecordPage>
  );
}
