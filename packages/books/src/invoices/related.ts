import type { Context, Text } from "@prokura/core";
import { type Invoice, invoices } from "@prokura/db";
import { and, arrayContains, eq, inArray, or } from "drizzle-orm";

const relations = {
  corrects: { de: "Korrigiert", en: "Corrects" },
  correctedBy: { de: "Korrigiert durch", en: "Corrected by" },
  replaces: { de: "Ersetzt", en: "Replaces" },
  replacedBy: { de: "Ersetzt durch", en: "Replaced by" },
  deducts: { de: "Zieht ab", en: "Deducts" },
  deductedBy: { de: "Abgezogen in", en: "Deducted in" },
} satisfies Record<string, Text>;

export const relationWords: Record<Related["relation"], Text> = relations;

export interface Related extends Pick<Invoice, "id" | "kind" | "number" | "status" | "gross" | "importId"> {
  /** What this invoice is to that one. */
  relation: keyof typeof relations;
}

/** The documents that an invoice names, and those that name it. */
export async function relatedTo({ tx }: Context, invoice: Invoice): Promise<Related[]> {
  const { id, kind, number, status, gross, correctsId, replacesId, depositIds, importId } = invoices;
  const named = [invoice.correctsId ?? [], invoice.replacesId ?? [], invoice.depositIds].flat();
  const deducting = and(eq(invoices.clientId, invoice.clientId), arrayContains(depositIds, [invoice.id]));
  const rows = await tx
    .select({ id, kind, number, status, gross, correctsId, replacesId, importId })
    .from(invoices)
    .where(
      or(
        inArray(id, named),
        eq(correctsId, invoice.id),
        eq(replacesId, invoice.id),
        invoice.kind === "deposit" ? deducting : undefined,
      ),
    )
    .orderBy(invoices.createdAt);
  const relationTo = (other: (typeof rows)[number]): Related["relation"] => {
    if (other.id === invoice.correctsId) return "corrects";
    if (other.id === invoice.replacesId) return "replaces";
    if (other.correctsId === invoice.id) return "correctedBy";
    if (other.replacesId === invoice.id) return "replacedBy";
    return invoice.depositIds.includes(other.id) ? "deducts" : "deductedBy";
  };
  return rows.map((other) => {
    const { correctsId, replacesId, ...facts } = other;
    return { ...facts, relation: relationTo(other) };
  });
}
