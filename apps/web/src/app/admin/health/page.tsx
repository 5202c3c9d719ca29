import { type Health, readHealth } from "@prokura/agent";
import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { Accuracy } from "@/admin/health/accuracy";
import { Collisions } from "@/admin/health/collisions";
import {
  Empty,
  HealthPage,
  healthPath,
  Section,
  To,
  tracesPath,
  VerdictMark,
  views,
  withQuery,
} from "@/admin/health/parts";
import { longestPeriod, PeriodChoice, periodOf, periodQuery } from "@/admin/health/period";
import { type Query, readQuery } from "@/admin/health/query";
import { UsageCharts } from "@/admin/health/usage-charts";
import { UsageTable } from "@/admin/health/usage-table";
import { wording } from "@/admin/health/wording";
import { application } from "@/server/application";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";

export const generateMetadata = titled(views[healthPath]);

const words = {
  unreadable: {
    de: `Der Zeitraum in der Adresse ist nicht lesbar: „days“ geht von 1 bis ${longestPeriod}, „until“ ist ein Tag wie 2027-01-31. Gezeigt werden die letzten 30 Tage.`,
    en: `The period in the address cannot be read: “days” goes from 1 to ${longestPeriod}, and “until” is a day such as 2027-01-31. The last 30 days are shown.`,
  },
  behind: {
    de: "Ältere Runden werden noch gezählt. Die Zahlen sind in einigen Minuten vollständig.",
    en: "Older turns are still being counted. The figures will be complete in a few minutes.",
  },
  noModel: {
    de: "Es ist kein Modell verbunden, der Chat läuft geführt und kostet nichts. Tokens, Kosten und Cache-Treffer fallen erst an, wenn ANTHROPIC_API_KEY gesetzt ist.",
    en: "No model is connected, so the chat is guided and costs nothing. Tokens, cost and cache hits arise only once ANTHROPIC_API_KEY is set.",
  },
  noRuns: {
    de: "In diesem Zeitraum hat niemand etwas in den Chat getippt. Jede getippte Nachricht wird hier gezählt, ohne ihren Text.",
    en: "Nobody typed anything into the chat in this period. Each typed message is counted here, without its text.",
  },
  runs: {
    de: "Eine Runde ist eine getippte Nachricht mit ihrer Antwort. Ein Formular, das sie im Chat öffnet, zählt zu ihr; andere Klicks sind keine Runde.",
    en: "A turn is a typed message and its reply. A form that it opens in the chat counts with it; other clicks are not turns.",
  },
  accuracy: {
    de: "Gezählt wird, was geschah, nicht was richtig war: Niemand hat diese Runden geprüft. Ein Fehler, den keiner bemerkt, fehlt hier, und wenige Fälle sagen wenig.",
    en: "This counts what happened, not what was right: nobody has checked these turns. A mistake that nobody noticed is missing here, and a few cases say little.",
  },
  collisions: {
    de: "Der Router führte zur einen Aktion, Person oder Agent gingen zur anderen, und für das Paar ist keine Rückfrage hinterlegt (collidesWith).",
    en: "The router led to one action, the person or the agent went to the other, and no question is stored for the pair (collidesWith).",
  },
} satisfies Record<string, Text>;

export default async function AgentHealth({ searchParams }: { searchParams: Query }): Promise<ReactNode> {
  const staff = await requireStaff();
  const { platform } = application();
  const query = await readQuery(periodQuery, searchParams);
  const period = periodOf(query);
  const [health, { t }] = await Promise.all([readHealth(platform, staff, period), wording()]);
  const notices = [
    !query && words.unreadable,
    health.isBehind && words.behind,
    !platform.settings.model && words.noModel,
  ];
  return (
    <HealthPage path={healthPath}>
      <PeriodChoice {...period} />
      {notices.map(
        (notice) =>
          notice && (
            <p key={notice.en} className="mt-4 max-w-3xl border-edge border-l-2 pl-3 text-sm">
              {t(notice)}
            </p>
          ),
      )}
      {health.all.runs + health.all.calls > 0 ? (
        <Findings health={health} />
      ) : (
        <div className="mt-8">
          <Empty words={words.noRuns} />
        </div>
      )}
    </HealthPage>
  );
}

async function Findings({ health }: { health: Health }): Promise<ReactNode> {
  const { count } = await wording();
  const kinds = [...new Set(["model", "guided", ...Object.keys(health.kinds).toSorted()])];
  return (
    <>
      <Section title={{ de: "Nutzung je Tag", en: "Use by day" }} hint={words.runs}>
        <UsageCharts health={health} kinds={kinds} />
        <UsageTable health={health} kinds={kinds} />
      </Section>
      <Section title={{ de: "Runden nach Befund", en: "Turns by verdict" }}>
        <ul className="gap-x-12 text-sm sm:columns-2 xl:columns-3">
          {health.verdicts.map(({ verdict, turns }) => (
            <li key={verdict} className="flex justify-between gap-4 border-line border-t py-2">
              <To href={withQuery(tracesPath, { verdict })}>
                <VerdictMark verdict={verdict} />
              </To>
              {count(turns)}
            </li>
          ))}
        </ul>
      </Section>
      <Section title={{ de: "Treffsicherheit je Aktion", en: "Accuracy per action" }} hint={words.accuracy}>
        {health.actions.length > 0 ? (
          <Accuracy actions={health.actions} />
        ) : (
          <Empty
            words={{ de: "Keine Runde hat zu einer Aktion geführt.", en: "No turn led to an action." }}
          />
        )}
      </Section>
      <Section
        title={{ de: "Paare ohne Rückfrage", en: "Pairs that lack a question" }}
        hint={words.collisions}
      >
        <Collisions collisions={health.collisions} />
      </Section>
    </>
  );
}
