import type { Locale } from "@prokura/core";

type Format = (value: number) => string;

export interface Numbers extends Record<"count" | "short" | "share" | "dollars" | "duration", Format> {
  day(day: string, withYear?: boolean): string;
}

export function numbersIn(locale: Locale): Numbers {
  const tag = locale === "de" ? "de" : "en-GB";
  const format = (options?: Intl.NumberFormatOptions): Format => new Intl.NumberFormat(tag, options).format;
  const currency = { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" } as const;
  const [cents, belowCents] = [format(currency), format({ ...currency, maximumSignificantDigits: 2 })];
  const rough = format({ maximumSignificantDigits: 2 });
  const day = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  const [thisYear, anyYear] = [day, { ...day, year: "numeric" } as const].map(
    (one) => new Intl.DateTimeFormat(tag, one),
  );
  return {
    count: format(),
    short: format({ notation: "compact" }),
    share: format({ style: "percent" }),
    dollars: (micro) => (micro > 0 && micro < 10_000 ? belowCents : cents)(micro / 1e6),
    duration: (ms) => (ms < 995 ? `${rough(ms)} ms` : `${rough(ms / 1000)} s`),
    day: (given, withYear) => (withYear ? anyYear : thisYear)?.format(new Date(given)) ?? given,
  };
}
