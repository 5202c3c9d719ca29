import { type MonthView, monthStateWords, periodKey, periodName } from "@prokura/books";
import type { Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction, tones } from "@/invoice/looks";
import { currentLocale, translator } from "@/server/locale";
import { formatInstant } from "@/ui/instant";
import { localPath } from "@/ui/post";

interface Props {
  month: MonthView;
  /** A link has led to it. */
  isNamed: boolean;
  /** The latest that can be closed. */
  isNext: boolean;
  mayClose: boolean;
  mayReopen: boolean;
}

const states: Record<MonthView["state"], { words: Text; tone: string }> = {
  closed: { words: monthStateWords.closed, tone: tones.good },
  ready: { words: { de: "Offen, alles gebucht", en: "Open, everything is booked" }, tone: "text-muted" },
  blocked: {
    words: { de: "Offen, noch nicht alles gebucht", en: "Open, not everything is booked" },
    tone: tones.warn,
  },
  waiting: {
    words: { de: "Offen, wartet auf einen früheren Monat", en: "Open, waiting for an earlier month" },
    tone: "text-muted",
  },
  running: { words: { de: "Läuft noch", en: "Not over yet" }, tone: "text-muted" },
};

export async function MonthRow({ month, isNamed, isNext, mayClose, mayReopen }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { period, state, obstacles, cautions, closed } = month;
  const [{ de, en }, input] = [periodName(period), { period: periodKey(period) }];
  return (
    <li
      aria-current={isNamed || undefined}
      className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 border-line border-b px-2 py-3 aria-[current]:bg-card"
    >
      <div className="min-w-0 flex-1 basis-64">
        <h3 className="font-medium">{t({ de, en })}</h3>
        <p className="text-sm">
          <span className={states[state].tone}>{t(states[state].words)}</span>
          {closed && (
            <span className="text-muted">
              {" · "}
              {closed.by ?? t({ de: "Gelöschtes Konto", en: "A deleted account" })},{" "}
              {formatInstant(closed.at, locale)}
            </span>
          )}
        </p>
        <Points points={obstacles} blocks />
        <Points points={cautions} />
      </div>
      {mayClose && state === "ready" && (
        <ActionButton
          label={t({ de: `${de} abschließen`, en: `Close ${en}` })}
          className={isNext ? "button-primary" : "button"}
          action="period.close"
          input={input}
          isGated
        />
      )}
      {mayReopen && state === "closed" && (
        <ActionButton
          label={t({ de: `${de} wieder öffnen`, en: `Reopen ${en}` })}
          className={quietAction}
          action="period.reopen"
          input={input}
          isGated
        />
      )}
    </li>
  );
}

export async function Points({
  points,
  blocks,
}: {
  points: MonthView["obstacles"];
  blocks?: true;
}): Promise<ReactNode> {
  const t = await translator();
  if (points.length === 0) return null;
  return (
    <ul className={`mt-2 border-l-2 pl-3 text-sm ${blocks ? "border-warn font-medium" : "border-line"}`}>
      {points.map(({ words, url }) => (
        <li key={url}>
          <Link href={localPath(url)} prefetch={false} className="link inline-block py-0.5">
            {t(words)}
          </Link>
        </li>
      ))}
    </ul>
  );
}
