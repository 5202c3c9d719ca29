import { foundingWords, isIncorporated, openingSheet, readFounding, readOutlays } from "@prokura/books";
import { formatDay, refuseAsNotFound } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { Outlays } from "@/bank/outlays";
import { mayWrite } from "@/clients/access";
import { ActionButton } from "@/invoice/action/action-button";
import { LedgerTabs } from "@/ledger/tabs";
import { ReportHeading } from "@/reports/heading";
import { SheetView } from "@/reports/sheet-view";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { Capital } from "./capital";
import { Costs } from "./costs";

export async function FoundingPane({ person }: { person: Person }): Promise<ReactNode> {
  const t = await translator();
  const { isBookkeeper, standing, outlays } = await orNotFound(
    asMember(person, async (context) => ({
      isBookkeeper: isIncorporated(context.company) ? mayWrite(context) : refuseAsNotFound(),
      standing: await readFounding(context),
      outlays: await readOutlays(context),
    })),
  );
  const { companyId } = person;
  const home = `/companies/${companyId}`;
  const day = standing && formatDay(standing.deed.notarisedOn);
  const sheet = standing && openingSheet(standing);
  return (
    <>
      <LedgerTabs companyId={companyId} current="founding" isIncorporated />
      <ReportHeading
        title={t(foundingWords.title)}
        subtitle={t(
          day
            ? { de: `Beurkundet am ${day}`, en: `Notarised on ${day}` }
            : {
                de: "Stammkapital, Gründungskosten und Eröffnungsbilanz",
                en: "Share capital, founding costs and opening balance sheet",
              },
        )}
      >
        {isBookkeeper && (
          <ActionButton
            action="ledger.set_founding"
            input={{}}
            needs={["notarisedOn", "capital", "costCap"]}
            label={t(standing ? { de: "Ändern …", en: "Change …" } : foundingWords.record)}
            className={standing ? "button" : "button-primary"}
            isGated
          />
        )}
      </ReportHeading>
      {standing && sheet ? (
        <>
          <Capital home={home} standing={standing} />
          <Costs home={home} standing={standing} />
          <Outlays companyId={companyId} outlays={outlays} />
          <div className="mt-12">
            <ReportHeading title={t(sheet.title)} subtitle={t(sheet.subtitle)}>
              <a
                href={`${home}/ledger/founding/download`}
                target="_blank"
                rel="noreferrer"
                className="button"
              >
                PDF
              </a>
            </ReportHeading>
            <SheetView home={home} sheet={sheet} />
          </div>
        </>
      ) : (
        <p className="card mt-6">{t(foundingWords.notRecorded)}</p>
      )}
    </>
  );
}
