import { vatReturnKind } from "@prokura/books";
import { type Localized, localize } from "@prokura/core";
import { type Preview, type Receipt, viewSubmission } from "@prokura/signoff";
import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { isFresh, requireLogin } from "@/server/login";
import { orNotFound, personAt, uuidOrNotFound } from "@/server/page";
import { pressSubmit } from "@/submission/actions";
import type { Address } from "@/submission/address";
import { FilingReceipt } from "@/submission/filing/receipt";
import { mailTitle, OneMail } from "@/submission/mail/one-mail";
import { PreviewPage, previewTitle } from "@/submission/preview";
import { ReceiptPage } from "@/submission/receipt";
import { SubmitProvider } from "@/submission/submit-form";
import { TransferPreview, transferTitle } from "@/submission/transfer/preview";
import { TransferReceipt } from "@/submission/transfer/receipt";
import { ReceiptPayment } from "@/taxes/receipt-payment";

interface Props {
  params: Promise<{ companyId: string; submissionId: string }>;
}

const load = cache(async (companyId: string, submissionId: string) =>
  orNotFound(viewSubmission(application().platform, await personAt(companyId), uuidOrNotFound(submissionId))),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { companyId, submissionId } = await params;
  const [t, { stage, mail, transfer }] = await Promise.all([translator(), load(companyId, submissionId)]);
  const draftTitle = mail ? mailTitle : transfer ? transferTitle : previewTitle;
  return { title: t(stage === "draft" ? draftTitle : { de: "Beleg", en: "Receipt" }) };
}

export default async function Submission({ params }: Props): Promise<ReactNode> {
  const address = await params;
  const view = localize(await load(address.companyId, address.submissionId), await currentLocale());
  if (view.mail) return <OneMail {...address} view={view} />;
  return (
    <SubmitProvider press={pressSubmit.bind(null, address)}>{await pageOf(address, view)}</SubmitProvider>
  );
}

async function pageOf(address: Address, view: Localized<Preview | Receipt>): Promise<ReactNode> {
  const { transfer, handover } = view;
  if (view.stage === "draft") {
    const shown = {
      ...address,
      preview: view,
      asksPassword: view.asksPassword && !isFresh(await requireLogin()),
    };
    return transfer ? <TransferPreview {...shown} transfer={transfer} /> : <PreviewPage {...shown} />;
  }
  if (transfer) return <TransferReceipt {...address} receipt={view} transfer={transfer} />;
  if (view.filing && handover)
    return (
      <FilingReceipt {...address} receipt={view} filing={view.filing} handover={handover}>
        {view.filing.kind === vatReturnKind && <ReceiptPayment {...address} />}
      </FilingReceipt>
    );
  return <ReceiptPage {...address} receipt={view} />;
}
