import {
  calendarYearOf,
  monthOf,
  type Period,
  periodAfter,
  periodBefore,
  periodKey,
  periodName,
  quarterOf,
} from "@prokura/books/period";
import { dayOf, type Text } from "@prokura/core";
import Form from "next/form";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  /** The page that reads `period` from its address. */
  path: string;
  period: Period;
  /** What else the address says, and goes on saying. */
  keeps?: Record<string, string | undefined>;
  /** Where what was typed is no period. */
  problem?: { typed: string; message: Text };
  /** For a report that knows no months or quarters. */
  isByYear?: boolean;
}

const spans = [
  { label: { de: "Monat", en: "Month" }, around: monthOf },
  { label: { de: "Quartal", en: "Quarter" }, around: quarterOf },
  { label: { de: "Jahr", en: "Year" }, around: calendarYearOf },
];

/** Steps back and forth, widens and narrows, and takes any period as people type it. */
export async function PeriodPicker({
  path,
  period,
  keeps = {},
  problem,
  isByYear,
}: Props): Promise<ReactNode> {
  const t = await translator();
  const kept = Object.entries(keeps).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const address = (other: Period): string =>
    `${path}?${new URLSearchParams([...kept, ["period", periodKey(other)]])}`;
  const today = dayOf(new Date());
  const anchor = period.from <= today && today <= period.to ? today : period.to;
  const shown = problem?.typed ?? t(periodName(period));

  const step = (other: Period, sign: string, label: Text): ReactNode => (
    <Link
      href={address(other)}
      prefetch={false}
      aria-label={`${t(label)}: ${t(periodName(other))}`}
      className="button shrink-0"
    >
      {sign}
    </Link>
  );
  return (
    <Form action={path} prefetch={false} className="mt-6">
      {kept.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <label htmlFor="period" className="font-medium">
        {t(isByYear ? { de: "Jahr", en: "Year" } : { de: "Zeitraum", en: "Period" })}
      </label>
      <div className="mt-2 flex flex-wrap items-center gap-2">
        <div className="flex min-w-0 max-w-sm grow basis-72 gap-2">
          {step(periodBefore(period), "←", { de: "Davor", en: "Before" })}
          <input
            key={shown}
            id="period"
            name="period"
            defaultValue={shown}
            maxLength={80}
            autoComplete="off"
            aria-invalid={problem && true}
            aria-describedby={problem && "period-problem"}
            className="input min-w-0"
          />
          {step(periodAfter(period), "→", { de: "Danach", en: "After" })}
        </div>
        <button type="submit" className="button">
          {t({ de: "Anzeigen", en: "Show" })}
        </button>
        <div className="flex">
          {(isByYear ? [] : spans).map(({ label, around }) => (
            <Link
              key={label.en}
              href={address(around(anchor))}
              prefetch={false}
              aria-current={periodKey(around(anchor)) === periodKey(period) ? "page" : undefined}
              className="nav-item"
            >
              {t(label)}
            </Link>
          ))}
        </div>
      </div>
      {problem && (
        <p id="period-problem" role="alert" className="mt-2 font-medium text-bad">
          {t(problem.message)}
        </p>
      )}
    </Form>
  );
}
