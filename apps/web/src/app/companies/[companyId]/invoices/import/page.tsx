import { invoiceImportLimits, previewInvoiceImport } from "@prokura/books";
import { localize } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { bookkeeperAt } from "@/clients/access";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction, recordTitleId } from "@/invoice/looks";
import { Arrivals } from "@/invoice-import/arrivals";
import { ImportPreview } from "@/invoice-import/preview";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { DropZone } from "@/uploads/drop-zone";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<{ rows?: string }>;
}

const title = { de: "Rechnungen importieren", en: "Import invoices" };
export const generateMetadata = titled(title);

const rowsAtFirst = 50;

export default async function ImportInvoices({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query, t, locale] = await Promise.all([
    params,
    searchParams,
    translator(),
    currentLocale(),
  ]);
  await bookkeeperAt(companyId, "invoices");
  const shown = Math.max(rowsAtFirst, Number(query.rows) || 0);
  const preview = await orNotFound(
    asMember(await personAt(companyId), (context) => previewInvoiceImport(context, shown)),
  );
  const [files, rows] = [invoiceImportLimits.files, invoiceImportLimits.rows].map((most) =>
    most.toLocaleString(locale),
  );
  return (
    <RoomPage companyId={companyId} room="invoices" title={title} isWide>
      <div className="max-w-3xl">
        <Link
          href={`/companies/${companyId}/invoices`}
          prefetch={false}
          className="link hint -mt-5 flex min-h-8 w-fit items-center"
        >
          {t({ de: "Rechnungen", en: "Invoices" })}
        </Link>
        <h2 id={recordTitleId} tabIndex={-1} className="title scroll-mt-16">
          {t(title)}
        </h2>
        <p className="mt-4">
          {t({
            de: "Übernehmen Sie Rechnungen, die Sie anderswo ausgestellt haben, mit ihren Nummern und Zahlungen. Sie sehen zuerst eine Vorschau.",
            en: "Bring in invoices that you issued elsewhere, with their numbers and payments. You see a preview first.",
          })}
        </p>
        <p className="hint mt-2">
          {t({
            de: `Eine Liste braucht Nummer, Datum, Kunde und Betrag. Laden Sie die Rechnungsdateien gleich mit hoch, dann bleiben sie als Original dabei. Höchstens ${files} Dateien und ${rows} Zeilen auf einmal.`,
            en: `A list needs number, date, client and amount. Upload the invoices' files along with it, and they are kept as the originals. At most ${files} files and ${rows} rows at a time.`,
          })}
        </p>
        <DropZone place="invoices" isPrimary={!preview.preview} className="mt-5" />
        <div className="flex flex-wrap gap-x-5">
          <ActionButton
            action="invoice.import"
            input={{ preview: "" }}
            label={t({ de: "Eine einzelne Rechnung eintragen", en: "Enter a single invoice" })}
            className={quietAction}
            needs={["gross", "rate"]}
            isGated
            opens
          />
          <a href={`/api/companies/${companyId}/invoice-import/sample`} className={quietAction}>
            {t({ de: "Musterliste herunterladen", en: "Download a sample list" })}
          </a>
        </div>
        <Arrivals />
        <ImportPreview companyId={companyId} preview={localize(preview, locale)} shown={shown} />
      </div>
    </RoomPage>
  );
}
