import { importLimits } from "@prokura/books";
import type { ReactNode } from "react";
import { bookkeeperAt } from "@/clients/access";
import { ClientsHeading } from "@/clients/heading";
import { ImportForm } from "@/clients/import-form";
import { translator } from "@/server/locale";
import { titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

const title = { de: "Kunden importieren", en: "Import clients" };
export const generateMetadata = titled(title);

export default async function ImportClientsPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  await bookkeeperAt(companyId);
  return (
    <RoomPage companyId={companyId} room="clients" title={title} isWide>
      <ClientsHeading companyId={companyId}>{t(title)}</ClientsHeading>
      <p className="mt-4 max-w-2xl">
        {t({
          de: "Wählen Sie eine Kontaktliste aus Lexware, sevDesk oder Outlook, oder eine eigene Tabelle, gespeichert als CSV. Sie sehen zuerst eine Vorschau. Vorhandene Kunden bleiben unverändert.",
          en: "Choose a list of contacts from Lexware, sevDesk or Outlook, or a sheet of your own, saved as CSV. You see a preview first. Clients who are already there stay as they are.",
        })}
      </p>
      <p className="hint mt-2 max-w-2xl">
        {t({
          de: "Nötig ist nur eine Spalte für Firma oder Name. Überschriften dürfen deutsch oder englisch sein, in beliebiger Reihenfolge.",
          en: "Only a column for the company or name is needed. Headings may be German or English, in any order.",
        })}{" "}
        <a href={`/api/companies/${companyId}/clients/sample`} className="link">
          {t({ de: "Muster herunterladen", en: "Download a sample" })}
        </a>
      </p>
      <ImportForm companyId={companyId} limits={importLimits} />
    </RoomPage>
  );
}
