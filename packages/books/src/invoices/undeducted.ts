import { type Context, listOf } from "@prokura/core";
import type { Invoice } from "@prokura/db";
import { type Gap, gap } from "../paper";
import { deductible } from "./deposits";

const mostNamed = 5;

/** A deposit that its final invoice does not deduct is taxed twice (§ 14(5), § 14c UStG). It may be for another job. */
export async function undeductedWarnings(context: Context, draft: Invoice): Promise<Gap[]> {
  if (draft.kind === "deposit") return [];
  const left = (await deductible(context, draft)).filter(({ id }) => !draft.depositIds.includes(id));
  if (left.length === 0) return [];
  const { de, en } = listOf(left.slice(0, mostNamed).flatMap(({ number }) => number ?? []));
  return [
    gap(
      "depositsNotDeducted",
      "terms.deposits",
      `Für diesen Kunden gibt es Abschläge, die hier nicht abgezogen werden: ${de}. Gehören sie zu diesem Auftrag, ziehen Sie sie in einer Schlussrechnung ab, sonst schulden Sie die Steuer doppelt.`,
      `This client has deposits that are not deducted here: ${en}. If they belong to this job, deduct them in a final invoice, or you will owe the VAT twice.`,
    ),
  ];
}
