import type { Text } from "@prokura/core";
import type { QueueFilter } from "@prokura/signoff/queue";
import Link from "next/link";
import type { ReactNode } from "react";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { queueAddress, type ViewName, viewOf } from "./address";

const emptyViews: Record<ViewName, Text> = {
  ourTurn: {
    de: "Nichts wartet auf Sie. Ihre Fälle erscheinen hier, sobald wir am Zug sind oder ihre Wiedervorlage ansteht.",
    en: "Nothing is waiting for you. Your cases appear here when it is our turn or their follow-up day has come.",
  },
  mine: { de: "Ihnen ist kein offener Fall zugewiesen.", en: "No open case is assigned to you." },
  unassigned: {
    de: "Für jeden offenen Fall ist jemand zuständig.",
    en: "Every open case has someone looking after it.",
  },
  overdue: { de: "Nichts ist überfällig.", en: "Nothing is overdue." },
  open: { de: "Kein Fall ist offen.", en: "No case is open." },
  closed: { de: "Noch ist kein Fall geschlossen.", en: "No case has been closed yet." },
};

function whyEmpty(filter: QueueFilter): Text {
  const view = viewOf(filter);
  if (filter.after) return { de: "Es folgen keine weiteren Fälle.", en: "There are no further cases." };
  if (view) return emptyViews[view];
  if (!filter.q) return { de: "Zu diesen Filtern passt kein Fall.", en: "No case matches these filters." };
  return {
    de: `Zu „${filter.q}“ passt hier kein Fall. Gesucht wird nach Wortanfängen in Firma und Zeichen sowie in Name und E-Mail-Adresse von Gründer und Notar.`,
    en: `No case here matches “${filter.q}”. The search looks for the beginnings of words in the company, the reference, and the founder's and notary's name and email address.`,
  };
}

export async function NothingHere({
  filter,
  isNarrowed,
}: {
  filter: QueueFilter;
  isNarrowed: boolean;
}): Promise<ReactNode> {
  const t = await translator();
  const isNarrowedSearch = filter.q && isNarrowed;
  return (
    <div className="card">
      <p className="max-w-prose">{t(whyEmpty(filter))}</p>
      <Link
        href={queueAddress(isNarrowedSearch ? { q: filter.q } : {})}
        prefetch={false}
        className="link mt-2 inline-block"
      >
        {isNarrowedSearch
          ? t({ de: "Ohne Filter suchen", en: "Search without the filters" })
          : t({ de: "Alle Fälle zeigen", en: "Show all cases" })}
      </Link>
    </div>
  );
}

export async function NoCasesYet(): Promise<ReactNode> {
  const t = await translator();
  return (
    <div className="card mt-6 max-w-3xl">
      <h2 className="heading">{t({ de: "Noch keine Fälle", en: "No cases yet" })}</h2>
      <p className="mt-2">
        {t({
          de: "Ein Fall entsteht, wenn ein Gründer seine Anfrage an den Notar abschickt. Was abgeschickt wurde, als es noch kein Team gab, wurde Ihnen nicht übergeben und erscheint hier nicht.",
          en: "A case begins when a founder submits their request to the notary. Whatever was submitted while there was no staff was not handed to you, and does not appear here.",
        })}
      </p>
      <p className="mt-2">
        {application().platform.settings.opsDesk
          ? t({
              de: "In dieser Installation prüfen Sie jede Anfrage, bevor sie an den Notar geht.",
              en: "In this installation, you check each request before it goes to the notary.",
            })
          : t({
              de: "In dieser Installation gehen Anfragen direkt an den Notar, und Sie begleiten sie von dort an. Mit PROKURA_OPS_DESK=on prüfen Sie sie vorher.",
              en: "In this installation, requests go straight to the notary and you follow them from there. With PROKURA_OPS_DESK=on, you check them first.",
            })}
      </p>
    </div>
  );
}
