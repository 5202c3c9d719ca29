import { type Cents, type Context, type Day, sum } from "@prokura/core";
import { assets } from "@prokura/db";
import { and, eq, isNotNull } from "drizzle-orm";
import type { Selection } from "../ledger/selection";
import { entriesOfSales } from "./book";
import { unpaidOfSale } from "./rules";

/** The net of these tax cases that invoices up to that day still ask for sold assets. */
export async function awaitedForAssets(context: Context, to: Day, { taxCases }: Selection): Promise<Cents> {
  const sold = await context.tx
    .select()
    .from(assets)
    .where(and(eq(assets.companyId, context.actor.companyId), isNotNull(assets.saleInvoiceId)));
  const entries = await entriesOfSales(context, sold);
  return sum(
    sold.map(({ saleInvoiceId, disposalValue }) => {
      const own = (entries.get(saleInvoiceId) ?? []).filter(({ bookedOn }) => bookedOn <= to);
      return unpaidOfSale(own, disposalValue, taxCases);
    }),
  );
}
