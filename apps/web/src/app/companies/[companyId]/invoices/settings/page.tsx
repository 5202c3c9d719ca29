import { loadSeller, nextNumberOf, viewSettings } from "@prokura/books";
import { formatFigure } from "@prokura/books/terms";
import { formatDay, localize } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { mayWrite, RecordPage } from "@/invoice/record-page";
import { type CameFrom, WayBack } from "@/invoice/way-back";
import { LogoField } from "@/logo/logo-field";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { SectionedForm } from "@/settings/sectioned-form";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<CameFrom>;
}

const title = { de: "Rechnungseinstellungen", en: "Invoice settings" };
export const generateMetadata = titled(title);

const headings = {
  smallBusiness: { de: "Ihr Unternehmen", en: "Your business" },
  iban: { de: "Zahlung", en: "Payment" },
  footer: { de: "Fußzeile und Nummern", en: "Footer and numbers" },
  baseRate: { de: "Mahnungen", en: "Reminders" },
};

export default async function InvoiceSettings({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query, t, locale] = await Promise.all([
    params,
    searchParams,
    translator(),
    currentLocale(),
  ]);
  const { fields, settings, next, ...standing } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      fields: localize(await viewSettings(context), locale),
      settings: (await loadSeller(context)).settings,
      next: await nextNumberOf(context),
      revision: context.revision,
      mayWrite: mayWrite(context),
    })),
  );
  const home = `/companies/${companyId}`;
  const rates = Object.entries(settings.baseRates ?? {})
    .sort()
    .map(([day, rate]) => `${formatFigure(rate)}\u00a0% ${t({ de: "ab", en: "from" })} ${formatDay(day)}`)
    .join(", ");
  const remarks: Record<string, string | undefined> = {
    nextNumber: next.restart && t(next.restart),
    baseRate: rates && t({ de: `Eingetragen: ${rates}`, en: `Entered: ${rates}` }),
  };
  const remarked = fields.map((field) => {
    const message = remarks[field.path];
    return message ? { ...field, notes: [{ code: "standing", level: "informs" as const, message }] } : field;
  });

  return (
    <RecordPage companyId={companyId} noun="invoice" title={title}>
      <p className="mt-2 max-w-lg text-muted">
        {t({
          de: `Gilt für Entwürfe, Angebote und künftige Rechnungen. Die nächste erhält die Nummer ${next.number}. Name, Anschrift und Steuernummer stehen in den`,
          en: `These apply to drafts, offers and future invoices. The next one gets the number ${next.number}. Name, address and tax numbers are in the`,
        })}{" "}
        <Link href={`${home}/settings`} prefetch={false} className="link">
          {t({ de: "Unternehmensdaten", en: "company details" })}
        </Link>
        .
      </p>
      <div className="mt-8 max-w-lg">
        <LogoField companyId={companyId} fileId={settings.logoFileId} mayWrite={standing.mayWrite} />
      </div>
      <SectionedForm action="invoice.update_settings" headings={headings} fields={remarked} {...standing}>
        <WayBack home={home} from={query} />
      </SectionedForm>
    </RecordPage>
  );
}
