import { notaryFileLimits, sampleNotaryCsv } from "@prokura/formation";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { BackLink } from "@/admin/notaries/back-link";
import { ImportForm } from "@/admin/notaries/import-form";
import { figure } from "@/admin/notaries/words";
import { translator } from "@/server/locale";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";

const title = { de: "Notare importieren", en: "Import notaries" };
export const generateMetadata = titled(title);

export default async function ImportNotariesPage(): Promise<ReactNode> {
  await requireStaff();
  const t = await translator();
  const { megabytes, rows } = notaryFileLimits;
  return (
    <AdminPage title={t(title)} lead={<BackLink />}>
      <div className="max-w-3xl">
        <p className="mt-4">
          {t({
            de: "Sie sehen zuerst eine Vorschau. Einträge, deren E-Mail-Adresse schon im Verzeichnis steht, werden aktualisiert. Entfernt wird niemand.",
            en: "You see a preview first. A notary whose email address is already in the directory is updated; nobody is removed.",
          })}
        </p>
        <p className="card mt-6 whitespace-pre-line py-4! font-mono text-xs/5">{sampleNotaryCsv.trim()}</p>
        <p className="hint mt-2">
          {t({
            de: "Nötig sind Name, E-Mail, PLZ und Ort, deutsch oder englisch überschrieben, in beliebiger Reihenfolge. Eine fehlende Spalte lässt die bisherige Angabe stehen, eine leere Zelle löscht sie.",
            en: "Name, email, postcode and town are required, headed in German or English, in any order. A missing column keeps what is stored; an empty cell clears it.",
          })}{" "}
          <a href="/api/admin/notaries/sample" className="link">
            {t({ de: "Dieses Muster herunterladen", en: "Download this sample" })}
          </a>
        </p>
        <ImportForm
          limit={t({
            de: `Höchstens ${megabytes} MB und ${figure(rows)} Zeilen.`,
            en: `At most ${megabytes} MB and ${figure(rows)} rows.`,
          })}
          mostBytes={megabytes * 1024 * 1024}
        />
      </div>
    </AdminPage>
  );
}
