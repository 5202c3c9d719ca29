import { type Context, type FieldView, field, plainForm, refuse } from "@prokura/core";
import type { Invoice } from "@prokura/db";
import { z } from "zod";
import { deductible } from "../deposits";
import { findInvoice, invoiceRef } from "../find";
import { kindWords } from "../words";

const mostDeposits = 50;
const kinds = ["invoice", "deposit", "final"] as const;

export const kindInput = {
  kind: z
    .enum(kinds)
    .optional()
    .describe("deposit: billed ahead. final: lists the whole job and deducts deposits"),
  deposits: z
    .array(invoiceRef)
    .max(mostDeposits)
    .optional()
    .describe("Numbers that a final one deducts. Default: all of the client's"),
};

export function kindForm(): FieldView[] {
  const options = Object.fromEntries(kinds.map((kind) => [kind, { label: kindWords[kind] }]));
  return plainForm({ kind: field.choice({ label: { de: "Art", en: "Kind" }, options }) }).view({
    kind: "invoice",
  });
}

type Kind = Pick<Invoice, "kind" | "depositIds">;

/** Naming deposits makes it a final invoice, and one that becomes final or changes its client takes all there are. */
export async function kindOf(
  context: Context,
  clientId: string,
  { kind: asked, deposits }: { kind?: Invoice["kind"]; deposits?: string[] },
  current?: Invoice,
): Promise<Kind> {
  const kind = asked ?? (deposits?.length ? "final" : (current?.kind ?? "invoice"));
  if (kind !== "final") {
    if (!deposits?.length) return { kind, depositIds: [] };
    const message = {
      de: "Nur eine Schlussrechnung zieht Abschläge ab.",
      en: "Only a final invoice deducts deposits.",
    };
    refuse("notFinal", message, { field: "deposits" });
  }
  const isAsBefore = current?.kind === "final" && current.clientId === clientId;
  if (!deposits && isAsBefore) return { kind, depositIds: current.depositIds };
  const available = (await deductible(context, { clientId })).map(({ id }) => id);
  if (!deposits) return { kind, depositIds: available.slice(0, mostDeposits) };

  const named = new Set<string>();
  for (const [index, ref] of deposits.entries()) {
    const { id, number } = await findInvoice(context, ref, `deposits.${index}`);
    named.add(id);
    if (available.includes(id) || (isAsBefore && current.depositIds.includes(id))) continue;
    const message = {
      de: `${number ?? "Ein Entwurf"} lässt sich nicht abziehen. Das geht nur mit einer ausgestellten Abschlagsrechnung an diesen Kunden, die weder storniert noch schon abgezogen ist.`,
      en: `${number ?? "A draft"} cannot be deducted. Only an issued deposit invoice to this client can, if it is neither cancelled nor deducted already.`,
    };
    refuse("notDeductible", message, { field: `deposits.${index}` });
  }
  return { kind, depositIds: available.filter((id) => named.has(id)) };
}
