import { formatDay, type Text } from "@prokura/core";
import type { Kept } from "@prokura/signoff";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export const unnamed: Text = { de: "Unternehmen ohne Namen", en: "Unnamed company" };

export const companyContents: Text[] = [
  {
    de: "Einstellungen, alle Angaben in Formularen, Entwürfe und Dokumente",
    en: "The settings, every answer in its forms, drafts and documents",
  },
  { de: "Chats, Karten, Einladungen und Gastlinks", en: "Chats, cards, invitations and guest links" },
  { de: "Alle Werte im Verlauf", en: "Every value in the history" },
];

export async function Points({ points }: { points: Text[] }): Promise<ReactNode> {
  const t = await translator();
  return (
    <ul className="mt-4 list-disc space-y-1 pl-6">
      {points.map((point, index) => (
        <li key={index}>{t(point)}</li>
      ))}
    </ul>
  );
}

export function Obstacle({ children }: { children: ReactNode }): ReactNode {
  return <div className="card mt-6 space-y-2 border-warn border-l-4">{children}</div>;
}

/** A year's mail to clients is one line, however much there was. */
function keptInWords(kept: Kept[]): Text[] {
  const alike = new Map<string, Kept & { count: number }>();
  for (const one of kept) {
    const key = `${one.title.en} ${one.until}`;
    alike.set(key, { ...one, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  return [...alike.values()].map(({ title, reference, until, basis, count }) => ({
    de: `${title.de} (${count > 1 ? `${count}-mal` : reference}) mit allen Angaben und Dokumenten, bis zum ${formatDay(until)} (${basis})`,
    en: `${title.en} (${count > 1 ? `${count} in all` : reference}) with all details and documents, until ${formatDay(until)} (${basis})`,
  }));
}

export async function KeptList({ kept }: { kept: Kept[] }): Promise<ReactNode> {
  const t = await translator();
  if (kept.length === 0) {
    return (
      <p className="mt-4">
        {t({
          de: "Es wurde nichts abgeschlossen, was von Gesetzes wegen aufbewahrt werden muss.",
          en: "Nothing has been submitted that the law says must be kept.",
        })}
      </p>
    );
  }
  return (
    <>
      <Points points={keptInWords(kept)} />
      <p className="mt-4 text-muted">
        {t({
          de: "So lange bleibt auch der Verlauf, ohne Namen und Werte. In Prokura kommt niemand mehr daran, auch Sie nicht; nur der Betreiber kann es aus der Datenbank holen. Danach wird es von selbst gelöscht.",
          en: "The history stays as long, without names or values. Nobody can reach any of it in Prokura, not even you; only the operator can take it from the database. After that it is deleted automatically.",
        })}
      </p>
    </>
  );
}
