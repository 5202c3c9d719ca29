import { annotatedFields, readTaxSettingsOf, taxSettingsTitle } from "@prokura/books";
import { localize } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { mayWrite } from "@/invoice/record-page";
import { type Params, pickQuery } from "@/invoice-list/address";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { SectionedForm } from "@/settings/sectioned-form";
import { TaxTabs } from "@/taxes/tabs";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Params>;
}

export const generateMetadata = titled(taxSettingsTitle);

const forAdvisor = { de: "Für den Steuerberater", en: "For your tax advisor" };

export default async function TaxSettingsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query, t, locale] = await Promise.all([
    params,
    searchParams,
    translator(),
    currentLocale(),
  ]);
  const { period = "" } = pickQuery(query, ["period"]);
  const { view, ...standing } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      view: await readTaxSettingsOf(context, /^20\d\d$/.test(period) ? Number(period) : undefined),
      revision: context.revision,
      mayWrite: mayWrite(context),
    })),
  );
  const { year, years } = view;
  const fields = localize(annotatedFields(view), locale);
  const headings = {
    method: { de: `Umsatzsteuer ab ${year}`, en: `VAT from ${year}` },
    taxNumber: { de: "Ihr Unternehmen", en: "Your business" },
    [fields.some(({ path }) => path === "chart") ? "chart" : "datevAdvisor"]: forAdvisor,
  };

  return (
    <RoomPage companyId={companyId} room="taxes" title={taxSettingsTitle} isWide>
      <TaxTabs companyId={companyId} current="settings" />
      <h2 className="title mt-6">{t(taxSettingsTitle)}</h2>
      <p className="mt-2 max-w-lg text-muted">
        {t({
          de: "Tragen Sie ein, was das Finanzamt festgelegt hat. Eine Änderung hier geht an kein Amt und beantragt nichts.",
          en: "Enter what the tax office has settled. A change here goes to no authority and applies for nothing.",
        })}
      </p>
      <nav aria-label={t({ de: "Jahr", en: "Year" })} className="mt-2 flex flex-wrap items-center">
        <span className="hint mr-2">{t({ de: "Umsatzsteuer ab dem Jahr", en: "VAT from the year" })}</span>
        {years.map((one) => (
          <Link
            key={one}
            href={`?period=${one}`}
            prefetch={false}
            aria-current={one === year ? "page" : undefined}
            className="nav-item link aria-[current=page]:no-underline"
          >
            {one}
          </Link>
        ))}
      </nav>
      <SectionedForm
        key={year}
        action="tax.update_settings"
        fixed={{ fromYear: year }}
        {...{ headings, fields }}
        {...standing}
      />
    </RoomPage>
  );
}
