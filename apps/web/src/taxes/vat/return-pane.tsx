import {
  exemptionWords,
  frequencyWords,
  methodWords,
  returnTitle,
  type VatReturn,
  workOutReturn,
} from "@prokura/books";
import { type Period, periodKey } from "@prokura/books/period";
import type { Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { Heading } from "@/bank/heading";
import { mayWrite } from "@/clients/access";
import { ActionButton } from "@/invoice/action/action-button";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { FilingState } from "../filing-state";
import { Carried } from "./carried";
import { Changes } from "./changes";
import { Kennzahlen } from "./kennzahlen";
import { Points } from "./points";
import { Summary } from "./summary";

const words = {
  all: { de: "Alle Voranmeldungen", en: "All VAT returns" },
  missing: { de: "Was noch fehlt", en: "What is still missing" },
  warnings: { de: "Bitte beachten Sie", en: "Worth a look" },
  extension: { de: "mit Dauerfristverlängerung", en: "with the permanent extension" },
  nothingSent: {
    de: "Damit wird noch nichts abgegeben: Sie sehen zuerst die Vorschau.",
    en: "This files nothing yet: you see the preview first.",
  },
};

function nextStep({ submitted }: VatReturn): Text {
  if (submitted?.filed)
    return { de: "Berichtigung prüfen und abgeben", en: "Review and submit the correction" };
  return { de: "Prüfen und abgeben", en: "Review and submit" };
}

export async function ReturnPane({ person, period }: { person: Person; period: Period }): Promise<ReactNode> {
  const t = await translator();
  const { worked, writes } = await orNotFound(
    asMember(person, async (context) => ({
      worked: await workOutReturn(context, period),
      writes: mayWrite(context),
    })),
  );
  const { companyId } = person;
  const home = `/companies/${companyId}`;
  const { status, exemption, terms } = worked;
  const wait = worked.missing.find(({ code }) => code === "periodNotOver");
  const facts = [
    methodWords[terms.method],
    frequencyWords[terms.frequency],
    terms.hasExtension && words.extension,
  ];
  return (
    <div className="max-w-3xl">
      <Heading back={{ href: `${home}/taxes`, label: words.all }} title={t(returnTitle(period))} />
      {exemption ? (
        <p className="card mt-6">{t(exemptionWords[exemption])}</p>
      ) : (
        <>
          <p className="hint mt-1 first-letter:uppercase">
            {facts.flatMap((fact) => (fact ? t(fact) : [])).join(" · ")}
          </p>
          <div className="card mt-6">
            <Summary of={worked} isPartial={status === "data_collection"} />
            {wait && <p className="mt-4">{t(wait.message)}</p>}
            {status === "ready_to_submit" && writes && (
              <div className="mt-5 flex flex-wrap items-center gap-x-4 gap-y-2">
                <ActionButton
                  label={t(nextStep(worked))}
                  action="vat.get_submission_link"
                  input={{ period: periodKey(period) }}
                  opens
                  className="button-primary"
                />
                <p className="hint">{t(words.nothingSent)}</p>
              </div>
            )}
          </div>
        </>
      )}
      <Changes of={worked} />
      <Points
        companyId={companyId}
        title={words.missing}
        points={worked.missing.filter(({ section }) => section !== "period")}
      />
      <FilingState companyId={companyId} period={period} />
      <Points companyId={companyId} title={words.warnings} points={worked.warnings} />
      <Kennzahlen home={home} of={worked} />
      <Carried home={home} carried={worked.carried} />
    </div>
  );
}
