import { requireReadableCount, requireReadableSize } from "./limits";
import type { Answers } from "./list/open-list";
import { openStatement } from "./open-statement";
import type { StatementEntry, StatementSummary } from "./statement";

export type * from "./mapping";
export type * from "./statement";

export interface StatementOptions extends Answers {
  /** A promise is waited for. If the reading is refused after all, what was handed over is void. */
  onEntry(entry: StatementEntry): unknown;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** Hands over each entry and keeps none. Where a mapping is needed, it hands over none and `layout.questions` says why. */
export async function readStatement(bytes: Uint8Array, options: StatementOptions): Promise<StatementSummary> {
  requireReadableSize(bytes.length);
  const reading = await openStatement(bytes, options);
  let count = 0;
  let step = reading.next();
  for (; !step.done; step = reading.next()) {
    if (typeof step.value === "number") options.onProgress?.(step.value);
    else {
      requireReadableCount(++count);
      const taken = options.onEntry(step.value);
      if (taken instanceof Promise) await taken;
    }
  }
  const summary = step.value;
  if (count === 0 && summary.warnings.length === 0 && !summary.layout?.questions.length) {
    summary.warnings.push({
      de: "Der Kontoauszug ist in Ordnung, enthält aber keine Umsätze.",
      en: "The statement is in order, but has no transactions.",
    });
  }
  return summary;
}
