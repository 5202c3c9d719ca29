import { localize } from "@prokura/core";
import { viewMails } from "@prokura/signoff";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { application } from "@/server/application";
import { currentLocale } from "@/server/locale";
import { orNotFound, personAt, titled, uuidOrNotFound } from "@/server/page";
import { SeveralMails } from "@/submission/mail/several-mails";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<{ ids?: string | string[] }>;
}

export const generateMetadata = titled({ de: "E-Mails an Kunden", en: "Emails to clients" });

export default async function Send({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, { ids }] = await Promise.all([params, searchParams]);
  const asked = ids ? String(ids).split(",").filter(Boolean).map(uuidOrNotFound) : undefined;
  const mails = await orNotFound(viewMails(application().platform, await personAt(companyId), asked));
  // With their ids in the address they stay on the page once they are sent, each with its outcome.
  if (!asked && mails.length > 0)
    redirect(`/companies/${companyId}/send?ids=${mails.map(({ id }) => id).join()}`);
  return <SeveralMails companyId={companyId} mails={localize(mails, await currentLocale())} />;
}
