import { localize } from "@prokura/core";
import { viewSubmission } from "@prokura/signoff";
import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { isFresh, requireLogin } from "@/server/login";
import { orNotFound, personAt, uuidOrNotFound } from "@/server/page";
import { pressSubmit } from "@/submission/actions";
import { FilingReceipt } from "@/submission/filing/receipt";
import { mailTitle, OneMail } from "@/submission/mail/one-mail";
import { PreviewPage, previewTitle } from "@/submission/preview";
import { ReceiptPage } from "@/submission/receipt";
import { SubmitProvider } from "@/submission/submit-form";

interface Props {
  params: Promise<{ companyId: string; submissionId: string }>;
}

const load = cache(async (companyId: string, submissionId: string) =>
  orNotFound(viewSubmission(application().platform, await personAt(companyId), uuidOrNotFound(submissionId))),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { companyId, submissionId } = await params;
  const [t, { stage, mail }] = await Promise.all([translator(), load(companyId, submissionId)]);
  return { title: t(stage === "draft" ? (mail ? mailTitle : previewTitle) : { de: "Beleg", en: "Receipt" }) };
}

export default async function Submission({ params }: Props): Promise<ReactNode> {
  const address = await params;
  const view = localize(await load(address.companyId, address.submissionId), await currentLocale());
  if (view.mail) return <OneMail {...address} view={view} />;
  return (
    <SubmitProvider press={pressSubmit.bind(null, address)}>
      {view.stage === "draft" ? (
        <PreviewPage
          {...address}
          preview={view}
          asksPassword={view.asksPassword && !isFresh(await requireLogin())}
        />
      ) : view.filing && view.handover ? (
        <FilingReceipt {...address} receipt={view} filing={view.filing} handover={view.handover} />
      ) : (
        <ReceiptPage {...address} receipt={view} />
      )}
    </SubmitProvider>
  );
}
