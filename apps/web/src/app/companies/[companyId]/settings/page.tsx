import { companyForm, loadCompany, updateCompany } from "@prokura/accounts";
import { isTrading } from "@prokura/books";
import { anyRole, isUndecided, localize, reading } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { type CameFrom, WayBack } from "@/invoice/way-back";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { SettingsForm } from "@/settings/settings-form";
import { Part } from "@/submission/answers";
import { Page } from "@/ui/page";

const title = { de: "Einstellungen", en: "Settings" };
export const generateMetadata = titled(title);

const toInvoice = {
  de: "Ihr Unternehmen besteht schon? Mit der Rechtsform erhalten Sie Rechnungen, Angebote und Kunden. Auf eine Rechnung gehören außerdem Name, Anschrift und Steuernummer oder USt-IdNr.",
  en: "Does your business exist already? Its legal form opens invoices, offers and clients. An invoice also needs its name, address, and tax number or VAT ID.",
};

export default async function Settings({
  params,
  searchParams,
}: {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<CameFrom>;
}): Promise<ReactNode> {
  const [{ companyId }, t, locale] = await Promise.all([params, translator(), currentLocale()]);
  const actor = await personAt(companyId);
  const { company, kind, role, revision } = await orNotFound(
    reading(application().platform, { actor, roles: anyRole }, async (context) => ({
      company: await loadCompany(context),
      kind: context.company,
      role: context.role,
      revision: context.revision,
    })),
  );
  const home = `/companies/${companyId}`;
  const fields = localize(companyForm.view(company), locale);

  return (
    <Page title={t(title)}>
      <p className="mt-2 text-muted">
        {t({
          de: "Was in Prokura über das Unternehmen steht. Eine Änderung hier geht an kein Register und ändert die Angaben zur Gründung nicht.",
          en: "What Prokura holds about the company. A change here goes to no register, and leaves the incorporation's answers as they are.",
        })}
      </p>
      <p className="mt-4">
        <Link href={`${home}/history?recordId=${companyId}`} prefetch={false} className="link">
          {t({ de: "Verlauf dieser Angaben", en: "History of these details" })}
        </Link>
      </p>
      {role && updateCompany.roles?.includes(role) ? (
        <>
          {isUndecided(kind) && <p className="card mt-6">{t(toInvoice)}</p>}
          <SettingsForm companyId={companyId} fields={fields} seen={revision}>
            {isTrading(kind) && <WayBack home={home} from={await searchParams} />}
          </SettingsForm>
        </>
      ) : (
        <dl className="mt-6 divide-y divide-line border-line border-y">
          {fields.map(({ path, label, value, options }) => (
            <div key={path} className="grid gap-x-4 py-2.5 sm:grid-cols-[2fr_3fr]">
              <dt className="text-muted max-sm:text-sm">{label}</dt>
              <dd className={value ? undefined : "text-muted"}>
                {options?.find((option) => option.value === value)?.label ??
                  value ??
                  t({ de: "Nicht angegeben", en: "Not given" })}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {role === "owner" && (
        <>
          <Part title={t({ de: "Daten exportieren", en: "Export the data" })}>
            <p className="mt-2 text-muted">
              {t({
                de: "Eine ZIP-Datei mit allen Angaben und dem Verlauf als JSON, allen Dokumenten und Ihren eigenen Chats.",
                en: "One ZIP file with every answer and the history as JSON, all documents, and your own chats.",
              })}
            </p>
            <a href={`${home}/export`} className="button mt-4">
              {t({ de: "Alle Daten herunterladen (ZIP)", en: "Download all data (ZIP)" })}
            </a>
          </Part>
          <Part title={t({ de: "Unternehmen löschen", en: "Delete the company" })}>
            <p className="mt-2 text-muted">
              {t({
                de: "Die nächste Seite sagt zuerst, was gelöscht wird und was aufbewahrt werden muss.",
                en: "The next page first tells you what goes and what has to be kept.",
              })}
            </p>
            <Link href={`${home}/settings/delete`} prefetch={false} className="button mt-4">
              {t({ de: "Weiter zum Löschen", en: "Continue to deletion" })}
            </Link>
          </Part>
        </>
      )}
    </Page>
  );
}
