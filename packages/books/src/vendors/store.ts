import { type Context, refuseAsNotFound } from "@prokura/core";
import { type IbanSource, type Vendor, vendors } from "@prokura/db";
import { partyKeyOf } from "../bank/transactions/party-key";
import { takeNumbers } from "../take-numbers";

export type NewVendor = Omit<typeof vendors.$inferInsert, "companyId" | "number" | "nameKey">;

const beforeFirstNumber = 70_000;

export async function addVendor(context: Context, values: NewVendor): Promise<Vendor> {
  const number = beforeFirstNumber + (await takeNumbers(context, "vendor"));
  const [vendor] = await context.tx
    .insert(vendors)
    .values({ ...values, companyId: context.actor.companyId, number, nameKey: partyKeyOf(values.name) })
    .returning();
  return vendor ?? refuseAsNotFound();
}

/** Where an IBAN that is being stored came from. One that stays keeps its source. */
export function ibanSource(
  { actor }: Context,
  iban: string | null,
  before?: Pick<Vendor, "iban" | "ibanFrom">,
): IbanSource | null {
  if (!iban) return null;
  if (iban === before?.iban) return before.ibanFrom;
  return actor.via === "form" ? "typed" : "assistant";
}
