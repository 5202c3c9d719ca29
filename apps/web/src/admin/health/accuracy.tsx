import type { ActionRecord } from "@prokura/agent";
import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { FigureTable } from "@/ui/chart/figure-table";
import { ActionName, tracesPath, withQuery } from "./parts";
import { wording } from "./wording";

type Measure = Exclude<keyof ActionRecord, "action">;

const rates: { part: Measure; whole: Measure; name: Text; definition: Text }[] = [
  {
    part: "first",
    whole: "routed",
    name: { de: "Erste Wahl", en: "First pick" },
    definition: {
      de: "Von den Runden, die zu dieser Aktion führten: wie oft der Router sie an erster Stelle hatte. Führte der Start eines Formulars direkt zu einer Eingabe darin, zählt das für den Start. Unklare Nachrichten, die als Antwort in einem Formular galten, zählen nicht. Der Agent neigt zu dem, was ihm angeboten wird; die Quote schmeichelt dem Router also eher.",
      en: "Of the turns that went to this action: how often the router had it first. Where a form’s start led straight to an edit of it, that counts for the start. Unclear messages that were taken as an answer in a form do not count. The agent leans towards what it is offered, so the rate tends to flatter the router.",
    },
  },
  {
    part: "listed",
    whole: "routed",
    name: { de: "Unter den drei", en: "Among its three" },
    definition: {
      de: "Von denselben Runden: wie oft sie unter seinen bis zu drei Kandidaten war. Was erst die Zweitmeinung fand, zählt als verfehlt.",
      en: "Of the same turns: how often it was among its candidates, of which there are up to three. What only the second opinion found counts as a miss.",
    },
  },
  {
    part: "misfilled",
    whole: "calls",
    name: { de: "Felder abgewiesen", en: "Fields refused" },
    definition: {
      de: "Von ihren Aufrufen: wie viele wegen ihrer Eingabe abgewiesen wurden. Ein gültiger, aber falscher Wert fällt hier nicht auf.",
      en: "Of its calls: how many were refused for their input. A value that is valid but wrong does not show here.",
    },
  },
  {
    part: "revised",
    whole: "effects",
    name: { de: "Danach revidiert", en: "Revised afterwards" },
    definition: {
      de: "Von den Aufrufen, die etwas schrieben oder vorschlugen: wie viele rückgängig gemacht, abgelehnt oder geändert wurden. Geändert heißt: auf der Karte, durch Zurücknehmen eines Werts oder binnen 15 Minuten im Formular. Auch ein Sinneswandel zählt mit.",
      en: "Of the calls that wrote or proposed something: how many were undone, declined or changed. Changed means on the card, by taking one value back, or in the form within 15 minutes. A change of mind counts too.",
    },
  },
];

const revisions: [Measure, Text][] = [
  ["undone", { de: "rückgängig", en: "undone" }],
  ["changed", { de: "geändert", en: "changed" }],
  ["declined", { de: "abgelehnt", en: "declined" }],
];

export async function Accuracy({ actions }: { actions: ActionRecord[] }): Promise<ReactNode> {
  const { t, count, share } = await wording();
  const cell = (record: ActionRecord, { part, whole }: (typeof rates)[number]): ReactNode => {
    if (record[whole] === 0) return "–";
    const detail = part === "revised" ? revisions.filter(([measure]) => record[measure] > 0) : [];
    return (
      <>
        {share(record[part] / record[whole])}{" "}
        <span className="hint block">
          {`${count(record[part])} ${t({ de: "von", en: "of" })} ${count(record[whole])}`}
          {detail.length > 0 &&
            `: ${detail.map(([measure, words]) => `${count(record[measure])} ${t(words)}`).join(", ")}`}
        </span>
      </>
    );
  };
  const rows = actions.map((record) => ({
    key: record.action,
    cells: [
      <ActionName key="name" id={record.action} href={withQuery(tracesPath, { action: record.action })} />,
      ...rates.map((rate) => cell(record, rate)),
    ],
  }));
  return (
    <>
      <FigureTable
        caption={t({ de: "Quoten je Aktion", en: "Rates per action" })}
        columns={[t({ de: "Aktion", en: "Action" }), ...rates.map(({ name }) => t(name))]}
        rows={rows}
      />
      <dl className="card mt-4 grid gap-x-8 gap-y-4 text-sm sm:grid-cols-2 xl:grid-cols-4">
        {rates.map(({ part, name, definition }) => (
          <div key={part}>
            <dt className="font-semibold">{t(name)}</dt>
            <dd className="text-muted">{t(definition)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
