import type { ModelCallFacts } from "@prokura/agent";
import type { ReactNode } from "react";
import { FigureTable } from "@/ui/chart/figure-table";
import { Section } from "./parts";
import { tokenWords } from "./usage-table";
import { wording } from "./wording";

export async function ModelCalls({ calls }: { calls: ModelCallFacts[] }): Promise<ReactNode> {
  const { t, kind, count, dollars, duration } = await wording();
  if (calls.length === 0) return null;
  const rows = calls.map((call, index) => ({
    key: String(index),
    cells: [
      <>
        {call.job ? kind(call.job) : t({ de: "Antwort", en: "Reply" })}
        <span className="hint block whitespace-nowrap">{`${call.model} · ${call.ending}`}</span>
      </>,
      ...tokenWords.map(([measure]) => count(call[measure])),
      <>
        {dollars(call.microDollars)}
        {call.isEstimate && <span className="hint block">{t({ de: "geschätzt", en: "estimate" })}</span>}
        {!call.hasListPrice && (
          <span className="hint block">{t({ de: "kein Listenpreis", en: "no list price" })}</span>
        )}
      </>,
      duration(call.milliseconds),
    ],
  }));
  const columns = [
    { de: "Aufruf", en: "Call" },
    ...tokenWords.map(([, words]) => words),
    { de: "Kosten", en: "Cost" },
    { de: "Dauer", en: "Time" },
  ];
  return (
    <Section title={{ de: "Modellaufrufe", en: "Model calls" }}>
      <FigureTable
        caption={t({ de: "Tokens und Kosten je Aufruf", en: "Tokens and cost per call" })}
        columns={columns.map(t)}
        rows={rows}
      />
    </Section>
  );
}
