import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

const steps = [
  {
    de: "Schreiben Sie einen Entwurf: mit „Neue Rechnung“, oder im Chat mit einem Satz wie „Berechne Acme drei Tage zu 800“.",
    en: "Write a draft: with “New invoice”, or by saying something like “Bill Acme three days at 800” in the chat.",
  },
  {
    de: "Stellen Sie ihn aus. Prokura prüft die Pflichtangaben, vergibt die nächste Nummer und erzeugt die E-Rechnung.",
    en: "Issue it. Prokura checks what the law requires, takes the next number and makes the e-invoice.",
  },
  {
    de: "Sehen Sie sich die E-Mail an und senden Sie sie. Ohne Ihren Klick geht nichts hinaus.",
    en: "Look over the email and send it. Nothing goes out without your click.",
  },
];

export async function FirstUse({
  path,
  isBookkeeper,
}: {
  path: string;
  isBookkeeper: boolean;
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <div className="card mt-6 max-w-2xl">
      <h3 className="font-semibold">{t({ de: "Noch keine Rechnungen", en: "No invoices yet" })}</h3>
      {isBookkeeper && (
        <>
          <ol className="mt-2 list-decimal space-y-2 pl-5">
            {steps.map((step) => (
              <li key={step.en}>{t(step)}</li>
            ))}
          </ol>
          <p className="hint mt-4">
            {t({
              de: "Haben Sie schon anderswo Rechnungen geschrieben? Tragen Sie in den Einstellungen die nächste Nummer ein, und",
              en: "Have you written invoices elsewhere? Enter the next number in the settings, and",
            })}{" "}
            <Link href={`${path}/import`} prefetch={false} className="link">
              {t({ de: "übernehmen Sie die bisherigen", en: "bring in the earlier ones" })}
            </Link>
            .
          </p>
        </>
      )}
    </div>
  );
}
