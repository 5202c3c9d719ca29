import { refuse } from "@prokura/core/pure";
import { decode } from "@prokura/services/tables";
import { requireReadableCount, requireReadableSize } from "./limits";
import type { Mapping } from "./mapping";
import { looksLikeMt940, readMt940 } from "./mt940/read-mt940";
import type { Reading, StatementEntry, StatementSummary } from "./statement";

export { statementLimits } from "./limits";
export type * from "./mapping";
export type * from "./statement";

export interface StatementOptions {
  /** A person's answer for this file. */
  mapping?: Mapping;
  /** Earlier answers by `TableLayout.key`, of which the one that fits is taken. */
  remembered?: Record<string, Mapping>;
  /** A promise is waited for. If the reading is refused after all, what was handed over is void. */
  onEntry(entry: StatementEntry): unknown;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

const startOf = (bytes: Uint8Array): string => decode(bytes.subarray(0, 16_384));

/** Whether `readStatement` is the one to read the file, or to say what is wrong with it. Ask before unpacking a ZIP: a workbook is one. */
export async function looksLikeStatement(bytes: Uint8Array): Promise<boolean> {
  return looksLikeMt940(startOf(bytes));
}

/** Hands over each entry and keeps none. Where a mapping is needed, it hands over none and `layout.questions` says why. */
export async function readStatement(bytes: Uint8Array, options: StatementOptions): Promise<StatementSummary> {
  requireReadableSize(bytes.length);
  const reading = await readingOf(bytes);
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
  if (count === 0 && !summary.layout) {
    summary.warnings.push({
      de: "Der Kontoauszug ist in Ordnung, enthält aber keine Umsätze.",
      en: "The statement is in order, but has no transactions.",
    });
  }
  return summary;
}

async function readingOf(bytes: Uint8Array): Promise<Reading> {
  if (looksLikeMt940(startOf(bytes))) return readMt940(bytes);
  refuse("notAStatement", { de: "Das ist kein Kontoauszug.", en: "This is not a statement." });
}
