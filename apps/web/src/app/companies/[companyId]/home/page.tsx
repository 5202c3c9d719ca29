import { loadCompany } from "@prokura/accounts";
import { deadlineHorizon, mayMoveIn, readHome } from "@prokura/books";
import { readInbox } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { foundingLines } from "@/home/founding";
import { Lines, Part } from "@/home/lines";
import { Money } from "@/home/money";
import { waitingLines } from "@/home/waiting";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

const title = { de: "Übersicht", en: "Home" };
export const generateMetadata = titled(title);

export default async function HomePage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const person = await personAt(companyId);
  const { company, home, founding, offersMove } = await orNotFound(
    asMember(person, async (context) => ({
      company: await loadCompany(context),
      home: await readHome(context),
      founding: await foundingLines(context),
      offersMove: await mayMoveIn(context),
    })),
  );
  const waiting = waitingLines(await readInbox(application().platform, person.userId), companyId);
  const deadlines = [...founding.deadlines, ...home.deadlines].sort((one, other) =>
    one.day.localeCompare(other.day),
  );

  return (
    <RoomPage companyId={companyId} room="invoices" title={title} isWide>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <h2 className="title">{company.name ?? t(title)}</h2>
        {home.isBookkeeper && (
          <Link href={`/companies/${companyId}/invoices/new`} prefetch={false} className="button-primary">
            {t({ de: "Neue Rechnung", en: "New invoice" })}
          </Link>
        )}
      </div>
      <div className="grid @3xl:grid-cols-2 gap-x-10">
        <Part
          id="tasks"
          title={
            home.isBookkeeper
              ? { de: "Zu erledigen", en: "What needs you" }
              : { de: "Offene Punkte", en: "Open matters" }
          }
        >
          <Lines
            companyId={companyId}
            lines={[...waiting, ...home.tasks, ...founding.tasks]}
            none={{ de: "Gerade ist nichts offen.", en: "Nothing is waiting just now." }}
          />
          {offersMove && home.isBookkeeper && (
            <p className="hint mt-2">
              {t({ de: "Bisher woanders gebucht?", en: "Kept your books elsewhere so far?" })}{" "}
              <Link href={`/companies/${companyId}/ledger/opening`} prefetch={false} className="link">
                {t({ de: "Umziehen", en: "Move in" })}
              </Link>
            </p>
          )}
        </Part>
        <Part id="deadlines" title={{ de: "Nächste Termine", en: "Next deadlines" }}>
          <Lines
            companyId={companyId}
            lines={deadlines}
            none={{
              de: `Für die nächsten ${deadlineHorizon} Tage kennt Prokura keinen.`,
              en: `Prokura knows of none in the next ${deadlineHorizon} days.`,
            }}
          />
          <p className="hint mt-2">
            <Link href={`/companies/${companyId}/taxes/deadlines`} prefetch={false} className="link">
              {t({ de: "Alle Steuertermine", en: "All tax deadlines" })}
            </Link>
          </p>
        </Part>
      </div>
      <Part id="money" title={{ de: "Geld herein und hinaus", en: "Money in and out" }}>
        <Money companyId={companyId} home={home} />
      </Part>
    </RoomPage>
  );
}
