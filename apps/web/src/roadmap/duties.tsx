import type { Localized } from "@prokura/core";
import type { RoadmapView } from "@prokura/formation";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { DetailsForm } from "./details-form";
import { Due } from "./due";
import { SettleButton } from "./settle-button";

const detailsTitle = { de: "Wovon die Fristen abhängen", en: "What the deadlines depend on" };

interface Props {
  companyId: string;
  view: Localized<RoadmapView>;
}

/** The deadlines beyond the steps, and how all of them are kept in mind. */
export async function Duties({ companyId, view }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      {view.otherDuties.length > 0 && (
        <>
          <h2 className="heading mt-12">{t({ de: "Weitere Pflichten", en: "Other duties" })}</h2>
          <ul className="mt-2 divide-y divide-line">
            {view.otherDuties.map(({ title, deadline, markAgain }) => (
              <li key={title} className="py-3">
                <h3 className="font-semibold">{title}</h3>
                <p className="hint">
                  <Due deadline={deadline} />
                  {deadline.rule}
                </p>
                {markAgain && <SettleButton step={markAgain} duty={title} />}
              </li>
            ))}
          </ul>
        </>
      )}
      <h2 id="details" tabIndex={-1} className="heading mt-12 scroll-mt-6">
        {t(detailsTitle)}
      </h2>
      <DetailsForm name={t(detailsTitle)} fields={view.details} revision={view.revision} />

      <h2 className="heading mt-12">
        {t({ de: "Kalender und Erinnerungen", en: "Calendar and reminders" })}
      </h2>
      <p className="mt-2">{view.reminders}</p>
      {view.hasDatedDeadlines ? (
        <a href={`/api/companies/${companyId}/roadmap/calendar`} className="button mt-4">
          {t({
            de: "Fristen für den Kalender herunterladen (ICS)",
            en: "Download the deadlines for your calendar (ICS)",
          })}
        </a>
      ) : (
        <p className="hint mt-2">
          {t({
            de: "Solange eine Frist mit Datum läuft, können Sie sie hier in Ihren Kalender übernehmen.",
            en: "While a deadline with a date is running, you can add it to your calendar here.",
          })}
        </p>
      )}
    </>
  );
}
