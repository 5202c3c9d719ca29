import { deadlineRemarks, deadlinesTitle, taxDeadlines } from "@prokura/books";
import { dayOf } from "@prokura/core";
import type { ReactNode } from "react";
import { DeadlineList } from "@/deadlines/deadline-list";
import { Part } from "@/home/lines";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { Points } from "@/settings/deletion-words";
import { TaxTabs } from "@/taxes/tabs";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

export const generateMetadata = titled(deadlinesTitle);

export default async function DeadlinesPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const today = dayOf(new Date());
  const { deadlines, remarks } = await orNotFound(
    asMember(await personAt(companyId), async (context) => {
      const deadlines = await taxDeadlines(context, today);
      return { deadlines, remarks: await deadlineRemarks(context, deadlines, today) };
    }),
  );
  const waiting = deadlines.filter(({ isWaiting }) => isWaiting);

  return (
    <RoomPage companyId={companyId} room="taxes" title={deadlinesTitle} isWide>
      <TaxTabs companyId={companyId} current="deadlines" />
      <h2 className="title mt-6">{t(deadlinesTitle)}</h2>
      <div className="max-w-3xl">
        <Part id="waiting" title={{ de: "Zu erledigen", en: "To do now" }}>
          {waiting.length > 0 ? (
            <DeadlineList {...{ companyId, today }} deadlines={waiting} />
          ) : (
            <p className="mt-2 text-muted">
              {t({
                de: "Keine Voranmeldung und keine Zahlung ist offen.",
                en: "No VAT return or payment is open.",
              })}
            </p>
          )}
        </Part>
        <Part id="ahead" title={{ de: "Die nächsten zwölf Monate", en: "The next twelve months" }}>
          <a href={`/api/companies/${companyId}/taxes/calendar`} className="button mt-3">
            {t({ de: "In den Kalender übernehmen (ICS)", en: "Add to your calendar (ICS)" })}
          </a>
          <DeadlineList
            {...{ companyId, today }}
            deadlines={deadlines.filter(({ isWaiting }) => !isWaiting)}
          />
        </Part>
        <Part id="basis" title={{ de: "Worauf das beruht", en: "What this rests on" }}>
          <Points points={remarks} />
        </Part>
      </div>
    </RoomPage>
  );
}
