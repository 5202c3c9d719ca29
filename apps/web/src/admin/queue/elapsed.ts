import type { Locale } from "@prokura/core";

/** "5 minutes", "3 hours" or "12 days". */
export function elapsed(since: Date, locale: Locale): string {
  const minutes = Math.max(0, Math.floor((Date.now() - since.getTime()) / 60_000));
  const [amount, unit] =
    minutes < 60
      ? [minutes, "minute"]
      : minutes < 24 * 60
        ? [minutes / 60, "hour"]
        : [minutes / (24 * 60), "day"];
  return Math.floor(amount).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}
