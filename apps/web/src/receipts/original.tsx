import type { Receipt } from "@prokura/books";
import type { ReactNode } from "react";
import { quietAction } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { EInvoice } from "./e-invoice";

const title = { de: "Original", en: "Original" };
const dataPrevail = {
  de: "Maßgeblich sind die Daten oben, nicht das Bild.",
  en: "What counts is the data above, not the picture.",
};

/** A receipt's document: an e-invoice from its data, and anything else as pictures of its pages. */
export async function Original({
  receipt,
  className = "",
}: {
  receipt: Receipt;
  className?: string;
}): Promise<ReactNode> {
  const t = await translator();
  const { companyId, id, fileName, reading, pictureIds, pageCount } = receipt;
  const address = `/api/companies/${companyId}/receipts/${id}`;
  const pictures = pictureIds.map((_, index) => (
    <a
      key={index}
      href={`${address}/pages/${index + 1}`}
      target="_blank"
      rel="noreferrer"
      className="block -outline-offset-2"
    >
      <img
        src={`${address}/pages/${index + 1}`}
        alt={t({
          de: `Seite ${index + 1} von ${fileName}, groß öffnen`,
          en: `Page ${index + 1} of ${fileName}, open it large`,
        })}
        className="mx-auto"
      />
    </a>
  ));
  const frame = "max-h-[60svh] space-y-2 overflow-y-auto border border-line bg-card @2xl:max-h-[78svh]";
  const unshown = pageCount > pictures.length && (
    <p className="hint mt-2">
      {pictures.length === 0
        ? t({
            de: "Diese Datei lässt sich hier nicht zeigen. Laden Sie sie herunter.",
            en: "This file cannot be shown here. Download it.",
          })
        : t({
            de: `Hier stehen ${pictures.length} von ${pageCount} Seiten. Alle sind im Original.`,
            en: `These are ${pictures.length} of ${pageCount} pages. The original has them all.`,
          })}
    </p>
  );
  return (
    <section aria-label={t(title)} className={`min-w-0 ${className}`}>
      <p className="flex flex-wrap items-center justify-between gap-x-4">
        <span className="hint min-w-0">{fileName}</span>
        <a href={`${address}/original`} className={quietAction}>
          {t({ de: "Original herunterladen", en: "Download the original" })}
        </a>
      </p>
      {reading.readBy === "xml" ? (
        <>
          <EInvoice reading={reading} />
          {pictures.length > 0 && (
            <details>
              <summary className="link hint w-fit py-3">
                {t({ de: "So sieht das PDF aus", en: "How the PDF looks" })}
              </summary>
              <p className="hint mb-2">{t(dataPrevail)}</p>
              <div className={frame}>{pictures}</div>
              {unshown}
            </details>
          )}
        </>
      ) : (
        <>
          {pictures.length > 0 && <div className={frame}>{pictures}</div>}
          {unshown}
        </>
      )}
    </section>
  );
}
