import type { CallFacts, TraceReport, TurnFacts } from "@prokura/agent";
import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { FigureTable } from "@/ui/chart/figure-table";
import { ActionName, Section } from "./parts";
import { wording } from "./wording";

export async function Candidates({ report: { facts, route } }: { report: TraceReport }): Promise<ReactNode> {
  const { t, share } = await wording();
  const { routing, offered, mode } = facts;
  const rows = (routing?.candidates ?? []).map(({ id, confidence }) => ({
    key: id,
    cells: [
      <ActionName key="name" id={id} />,
      <>
        {share(confidence)}
        {id === route?.taken && (
          <span className="block font-semibold">{t({ de: "genommen", en: "taken" })}</span>
        )}
      </>,
    ],
  }));
  return (
    <>
      <Section title={{ de: "Kandidaten des Routers", en: "The router’s candidates" }}>
        {rows.length > 0 && (
          <FigureTable
            caption={t({ de: "Kandidaten", en: "Candidates" })}
            columns={[t({ de: "Aktion", en: "Action" }), t({ de: "Konfidenz", en: "Confidence" })]}
            rows={rows}
            className="mb-2"
          />
        )}
        {routingRemarks(facts).map((remark) => (
          <p key={remark.en} className="hint">
            {t(remark)}
          </p>
        ))}
      </Section>
      <Section
        title={
          mode === "model"
            ? {
                de: "Dem Modell angeboten, samt Nachgeholtem",
                en: "Offered to the model, with what it fetched",
              }
            : { de: "Zur Auswahl angeboten", en: "Offered as a choice" }
        }
      >
        {offered.length === 0 && <p className="hint">{t({ de: "Keine Aktion.", en: "No action." })}</p>}
        <ul className="flex flex-wrap gap-2 text-sm">
          {offered.map((id) => (
            <li key={id} className="rounded-base bg-card px-2 py-1">
              {id}
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

function routingRemarks({ routing, scoping, corrections }: TurnFacts): Text[] {
  if (!routing) {
    return [
      scoping === "router"
        ? {
            de: "Diese Runde begann nicht mit einer Nachricht, sondern etwa mit einer Auswahl oder Entscheidung.",
            en: "This turn began without a message, for instance with a choice or a decision.",
          }
        : {
            de: `Der Router war abgeschaltet (PROKURA_SCOPING=${scoping}).`,
            en: `The router was switched off (PROKURA_SCOPING=${scoping}).`,
          },
    ];
  }
  const { candidates, unsure, asked, secondOpinion } = routing;
  const picks = Array.isArray(secondOpinion) && (secondOpinion.join(", ") || "–");
  return [
    candidates.length === 0 && {
      de: "Er fand keine Aktion in der Nachricht.",
      en: "It found no action in the message.",
    },
    unsure && { de: "Er war unsicher.", en: "It was unsure." },
    asked && {
      de: `Die hinterlegte Frage wurde gestellt: ${asked.join(" oder ")}.`,
      en: `The stored question was asked: ${asked.join(" or ")}.`,
    },
    secondOpinion === "unavailable" && { de: "Die Zweitmeinung blieb aus.", en: "No second opinion came." },
    picks && { de: `Zweitmeinung: ${picks}`, en: `Second opinion: ${picks}` },
    ...corrections.map((one) =>
      one.by === "choice"
        ? {
            de: `Korrektur: Die Person wählte ${one.action}.`,
            en: `Correction: the person chose ${one.action}.`,
          }
        : {
            de: `Korrektur: Das Modell holte Werkzeuge aus „${one.room}“.`,
            en: `Correction: the model fetched tools from “${one.room}”.`,
          },
    ),
  ].flatMap((remark) => remark || []);
}

const happenings = {
  done: { de: "Ausgeführt", en: "Done" },
  refused: { de: "Abgewiesen", en: "Refused" },
  confirm: { de: "Zur Bestätigung vorgelegt", en: "Proposed for confirmation" },
  review: { de: "Zur Freigabe vorgelegt", en: "Proposed for review" },
  approved: { de: "Später bestätigt", en: "Later approved" },
  declined: { de: "Später abgelehnt", en: "Later declined" },
  changed: { de: "Später geändert", en: "Later changed" },
  undone: { de: "Später rückgängig gemacht", en: "Later undone" },
} satisfies Record<string, Text>;

export async function Calls({ calls }: { calls: CallFacts[] }): Promise<ReactNode> {
  const { t } = await wording();
  const detail = (words: Text, names: string[] = []): ReactNode =>
    names.length > 0 && (
      <span className="hint block">{`${t(words)}: ${[...new Set(names)].join(", ")}`}</span>
    );
  const fieldsWord = { de: "Felder", en: "Fields" };
  return (
    <Section title={{ de: "Aufrufe", en: "Calls" }}>
      {calls.length === 0 && <p className="hint">{t({ de: "Keine.", en: "None." })}</p>}
      <ol className="text-sm">
        {calls.map(({ action, outcome, gate, problems, fields, later = [] }, index) => (
          <li key={index} className="grid gap-x-6 gap-y-1 border-line border-t py-2 sm:grid-cols-2">
            <p>
              <ActionName id={action} />
            </p>
            <div>
              <p className={outcome === "refused" ? "text-bad" : undefined}>
                {t(happenings[outcome !== "proposed" ? outcome : gate === "review" ? gate : "confirm"])}
                {detail({ de: "Codes", en: "Codes" }, problems)}
                {detail(fieldsWord, fields)}
              </p>
              {later.map((one, position) => (
                <p key={position} className={one.what === "approved" ? undefined : "text-warn"}>
                  {t(happenings[one.what])}
                  {detail(fieldsWord, one.fields)}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
