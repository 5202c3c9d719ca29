import type { Health, Usage } from "@prokura/agent";
import type { ReactNode } from "react";
import { Chart } from "@/ui/chart/chart";
import type { Series } from "@/ui/chart/marks";
import { tokenWords, totalTokens } from "./usage-table";
import { wording } from "./wording";

export async function UsageCharts({
  health,
  kinds,
}: {
  health: Health;
  kinds: string[];
}): Promise<ReactNode> {
  const { t, kind, day, count, short, share, dollars, duration } = await wording();
  const { all, days } = health;
  const byDay = {
    across: t({ de: "Tag", en: "Day" }),
    labels: days.map((one) => day(one.day, days.length > 365)),
  };
  const ofKind = (name: string, measure: keyof Usage): Series["values"] =>
    days.map((one) => one.kinds[name]?.[measure]);
  const byKind = (measure: keyof Usage): Series[] =>
    kinds.flatMap((name, tone) =>
      health.kinds[name]?.[measure] === undefined || (measure !== "runs" && !health.kinds[name].calls)
        ? []
        : { name: kind(name), values: ofKind(name, measure), tone },
    );
  const inAll = (amount: string): string => t({ de: `${amount} insgesamt`, en: `${amount} in all` });

  return (
    <div className="grid gap-x-12 gap-y-8 md:grid-cols-2 xl:grid-cols-3">
      <Chart
        {...byDay}
        title={t({ de: "Läufe nach Art", en: "Runs by kind" })}
        summary={inAll(count(all.runs))}
        shape="bars"
        series={byKind("runs")}
        format={count}
        formatShort={short}
      />
      {totalTokens(all) > 0 && (
        <>
          <Chart
            {...byDay}
            title="Tokens"
            summary={inAll(count(totalTokens(all)))}
            shape="bars"
            series={tokenWords.map(([measure, words]) => ({
              name: t(words),
              values: days.map((one) => one.all[measure]),
            }))}
            format={count}
            formatShort={short}
          />
          <Chart
            {...byDay}
            title={t({ de: "Kosten in US-Dollar", en: "Cost in US dollars" })}
            summary={inAll(dollars(all.microDollars))}
            shape="bars"
            series={byKind("microDollars")}
            format={dollars}
          />
          <Chart
            {...byDay}
            title={t({ de: "Cache-Trefferquote", en: "Cache hit rate" })}
            summary={t({
              de: `${share(all.cacheHitRate ?? 0)} aller Prompt-Tokens kamen aus dem Cache`,
              en: `${share(all.cacheHitRate ?? 0)} of all prompt tokens came from the cache`,
            })}
            shape="lines"
            series={byKind("cacheHitRate")}
            format={share}
            top={1}
          />
        </>
      )}
      {kinds.map((name) => {
        const { median, p95 } = health.kinds[name] ?? {};
        if (median === undefined || p95 === undefined) return null;
        return (
          <Chart
            {...byDay}
            key={name}
            title={`${t({ de: "Dauer", en: "Latency" })}: ${kind(name)}`}
            summary={t({
              de: `Die Hälfte in ${duration(median)}, 95 % in ${duration(p95)}`,
              en: `Half within ${duration(median)}, 95% within ${duration(p95)}`,
            })}
            shape="lines"
            series={[
              { name: "Median", values: ofKind(name, "median") },
              { name: t({ de: "95. Perzentil", en: "95th percentile" }), values: ofKind(name, "p95") },
            ]}
            format={duration}
          />
        );
      })}
    </div>
  );
}
