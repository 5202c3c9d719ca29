import { type Context, dayOf, type Reading, type Sentence } from "@prokura/core";
import { periodKey } from "../periods/period";
import { takeNamedPeriod } from "../periods/read-period";
import { Scan } from "./grammar/scan";

/** A bare "August" is read as the last one, but is asked about as the next. What is still open is listed either way. */
export async function readDeadlineSpan(_: Context, { text }: Sentence): Promise<Reading> {
  const today = dayOf(new Date());
  const period = takeNamedPeriod(new Scan(text), today);
  if (!period) return { input: {} };
  if (period.to >= today) return { input: { period: periodKey(period) } };
  const coming = takeNamedPeriod(new Scan(text), `${Number(today.slice(0, 4)) + 1}${today.slice(4, 8)}01`);
  const isBare = !/\b20\d\d\b|letzt|last|vorig/i.test(text);
  return { input: { period: isBare && coming ? periodKey(coming) : undefined } };
}
