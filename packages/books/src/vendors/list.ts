import type { Cents, Context } from "@prokura/core";
import { bills, ibanChecks, type Vendor, vendors } from "@prokura/db";
import { and, eq, sql } from "drizzle-orm";
import { mentionsVendor } from "./find";

export interface ListedVendor extends Vendor {
  /** On their bills in euros. */
  open: Cents;
  isIbanChecked: boolean;
}

export const noVendors = { de: "Dazu gibt es keine Lieferanten.", en: "There are no such vendors." };

/** By name. Pages count from 1. */
export async function readVendors(
  { tx, actor }: Context,
  { search, page }: { search?: string; page: number },
  pageSize: number,
): Promise<{ vendors: ListedVendor[]; hasMore: boolean }> {
  const rows = await tx
    .select({
      vendor: vendors,
      open: sql`(select coalesce(sum(open), 0) from ${bills} bill
        where bill.vendor_id = "vendors".id and bill.company_id = ${actor.companyId}
          and bill.status in ('draft', 'open') and bill.currency = 'EUR')`.mapWith(Number),
      isIbanChecked: sql<boolean>`exists (select from ${ibanChecks} made
        where made.vendor_id = "vendors".id and made.iban = "vendors".iban)`,
    })
    .from(vendors)
    .where(and(eq(vendors.companyId, actor.companyId), search ? mentionsVendor(search) : undefined))
    .orderBy(vendors.nameKey, vendors.number)
    .offset((page - 1) * pageSize)
    .limit(pageSize + 1);
  return {
    vendors: rows.slice(0, pageSize).map(({ vendor, ...standing }) => ({ ...vendor, ...standing })),
    hasMore: rows.length > pageSize,
  };
}
