import type { Health, Usage } from "@prokura/agent";
import { listOf, type Text } from "@prokura/core";
import type { ReactNode } from "react";
import { FigureTable } from "@/ui/chart/figure-table";
import { wording } from "./wording";

export const tokenWords = [
  ["cacheReadTokens", { de: "Aus dem Cache", en: "Read from cache" }],
  ["cacheWriteTokens", { de: "In den Cache", en: "Written to cache" }],
  ["inputTokens", { de: "Übrige Eingabe", en: "Other input" }],
  ["outputTokens", { de: "Ausgabe", en: "Output" }],
] as const;

export function totalTokens(usage: Usage): number {
  return tokenWords.reduce((sum, [measure]) => sum + usage[measure], 0);
}

const columns: Text[] = [
  { de: "Art", en: "Kind" },
  { de: "Läufe", en: "Runs" },
  { de: "Modellaufrufe", en: "Model calls" },
  { de: "Tokens", en: "Tokens" },
  { de: "Cache-Treffer", en: "Cache hits" },
  { de: "Kosten", en: "Cost" },
  { de: "Median", en: "Median" },
  { de: "95. Perzentil", en: "95th percentile" },
];

export async function UsageTable({ health, kinds }: { health: Health; kinds: string[] }): Promise<ReactNode> {
  const { t, kind, count, share, dollars, duration } = await wording();
  const rows = kinds.flatMap((key) => {
    const usage = health.kinds[key];
    if (!usage) return [];
    const { runs, calls, cacheHitRate, microDollars, median, p95 } = usage;
    const spent = [
      count(calls),
      count(totalTokens(usage)),
      cacheHitRate === undefined ? "–" : share(cacheHitRate),
      dollars(microDollars),
    ];
    const times = [median, p95].map((time) => (time === undefined ? "–" : duration(time)));
    return {
      key,
      cells: [kind(key), count(runs), ...spent.map((cell) => (calls > 0 ? cell : "–")), ...times],
    };
  });
  return (
    <>
      <FigureTable
        caption={t({ de: "Summen nach Art", en: "Totals by kind" })}
        columns={columns.map(t)}
        rows={rows}
        className="mt-8"
      />
      <ul className="hint mt-3 max-w-3xl space-y-1">
        {caveats(health).map((caveat) => (
          <li key={caveat.en}>{t(caveat)}</li>
        ))}
      </ul>
    </>
  );
}

function caveats({ all: { calls, estimates }, unpriced }: Health): Text[] {
  const models = listOf(unpriced);
  return [
    calls > 0 && {
      de: "Die Kosten sind aus Tokens und Listenpreisen errechnet. Maßgeblich ist die Rechnung des Anbieters.",
      en: "Cost is worked out from tokens and list prices. The provider’s invoice is what counts.",
    },
    estimates > 0 && {
      de: `Abgebrochene oder fehlgeschlagene Modellaufrufe: ${estimates} von ${calls}. Ihre Tokens und Kosten sind geschätzt.`,
      en: `Model calls that were stopped or failed: ${estimates} of ${calls}. Their tokens and cost are estimates.`,
    },
    unpriced.length > 0 && {
      de: `Für ${models.de} ist kein Listenpreis bekannt. Angesetzt ist vorsichtshalber ein hoher, die Kosten sind also wohl zu hoch.`,
      en: `No list price is known for ${models.en}. A high one is assumed to be safe, so the cost is probably too high.`,
    },
    {
      de: "Die Dauer reicht vom Beginn einer Runde bis zum Ende ihrer Antwort und ist auf etwa 5 % genau. Angehaltene Runden fehlen darin.",
      en: "Latency runs from the start of a turn to the end of its reply, to within about 5%. Turns that were stopped are left out of it.",
    },
  ].filter((caveat) => caveat !== false);
}
