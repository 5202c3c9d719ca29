import type { Context, IbanStanding, Text } from "@prokura/core";
import { bills, type Vendor, vendors } from "@prokura/db";
import { and, eq, isNotNull, ne } from "drizzle-orm";
import { awaitsTransfer } from "../bills/list";
import { vatIdWarnings } from "../clients/warnings";
import { ibanOf, ibanStanding } from "./iban-standing";

/** The vendor's own IBAN, and then any other that a bill asks to be paid to. */
export async function accountsOf(context: Context, vendor: Vendor): Promise<IbanStanding[]> {
  const onBills = await context.tx
    .selectDistinctOn([bills.iban], { iban: bills.iban, ibanFrom: bills.ibanFrom })
    .from(bills)
    .where(
      and(
        eq(bills.vendorId, vendor.id),
        awaitsTransfer,
        isNotNull(bills.iban),
        ne(bills.iban, vendor.iban ?? ""),
      ),
    );
  const accounts: IbanStanding[] = [];
  for (const held of [vendor, ...onBills].flatMap((holder) => ibanOf(holder) ?? []))
    accounts.push(await ibanStanding(context, vendor, held));
  return accounts;
}

/** What is allowed, but is more often a slip than not. */
export async function vendorWarnings({ tx }: Context, vendor: Vendor): Promise<Text[]> {
  const [namesake] = await tx
    .select()
    .from(vendors)
    .where(and(eq(vendors.nameKey, vendor.nameKey), ne(vendors.id, vendor.id)))
    .limit(vendor.nameKey ? 1 : 0);
  const twice = namesake && {
    de: `So heißt auch der Lieferant ${namesake.number}. Ist es derselbe, behalten Sie nur einen der Einträge.`,
    en: `Vendor ${namesake.number} has the same name. If it is the same vendor, keep only one of them.`,
  };
  return [...(twice ? [twice] : []), ...vatIdWarnings(vendor)];
}
