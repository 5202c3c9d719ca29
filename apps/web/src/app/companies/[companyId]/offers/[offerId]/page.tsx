import { clientForm, offerTitle } from "@prokura/books";
import { localize } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { Editor } from "@/editor/editor";
import { viewEditor } from "@/editor/view";
import { quietAction } from "@/invoice/looks";
import { loadRecord, RecordPage, records } from "@/invoice/record-page";
import { FileLink } from "@/invoice/record-view";
import { loadOffer } from "@/offers/load-offer";
import { OfferView } from "@/offers/offer-view";
import { offerSteps } from "@/offers/steps";
import { currentLocale, translator } from "@/server/locale";
import { titled, uuidOrNotFound } from "@/server/page";

interface Props {
  params: Promise<{ companyId: string; offerId: string }>;
  searchParams: Promise<{ edit?: string }>;
}

export const generateMetadata = titled(records.offer.one);

const sentAlready = {
  de: "Der Kunde erfährt von Änderungen erst, wenn Sie das Angebot erneut senden.",
  en: "The client learns of changes only if you send the offer again.",
};

/** An open offer is edited until it has been sent, and after that on request. */
export default async function Offer({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId, offerId }, { edit }, t, locale] = await Promise.all([
    params,
    searchParams,
    translator(),
    currentLocale(),
  ]);
  const edited = { noun: "offer", id: uuidOrNotFound(offerId).toLowerCase() } as const;
  const { record, view } =
    (await loadRecord(companyId, async (context) => {
      const record = await loadOffer(context, edited.id);
      return { record, view: record.mayWrite ? await viewEditor(context, edited, locale) : undefined };
    })) ?? {};
  if (!record) return <RecordPage companyId={companyId} {...edited} />;

  const path = `/companies/${companyId}/offers/${edited.id}`;
  const wasSent = record.mails.length > 0;
  const steps = localize(offerSteps(record), locale).map(({ rank, ...step }) => step);
  const send = steps.find(({ action }) => action === "offer.prepare_send");
  const file = <FileLink href={`/api${path}/document`}>PDF</FileLink>;
  return (
    <RecordPage companyId={companyId} {...edited} title={offerTitle({ number: record.offer.number })}>
      {view && wasSent && edit !== undefined && (
        <p className="mt-3 border-warn border-l-2 pl-3 text-sm">
          {t(sentAlready)}{" "}
          <Link href={path} prefetch={false} className="link">
            {t({ de: "Bearbeiten beenden", en: "Finish editing" })}
          </Link>
        </p>
      )}
      {view && send && (!wasSent || edit !== undefined) ? (
        <Editor
          key={view.id}
          view={view}
          newClient={localize(clientForm.view({}), locale)}
          primary={send}
          others={wasSent ? [] : steps.filter((step) => step !== send)}
        >
          {file}
        </Editor>
      ) : (
        <OfferView companyId={companyId} record={record}>
          {view && (
            <Link href={`${path}?edit`} prefetch={false} className={quietAction}>
              {t({ de: "Bearbeiten", en: "Edit" })}
            </Link>
          )}
          {file}
        </OfferView>
      )}
    </RecordPage>
  );
}
