import { type Context, type deeds, orRefused, refuse, refuseAsNotFound, writing } from "@prokura/core";
import { bills, billTransfers, ibanChecks, vendors } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import type { Done } from "../membership";
import { type Person, requirePerson } from "../person";

function deed(
  platform: Platform,
  person: Person,
  action: keyof typeof deeds,
  work: (context: Context) => Promise<void>,
): Promise<Done> {
  return orRefused(async () => {
    requirePerson(person);
    await writing(platform, { actor: person, roles: ["owner", "member"] }, { action }, work);
    return { outcome: "done" } as const;
  });
}

/** A person's word that the IBAN which their page showed is the vendor's. It holds for that pair alone. */
export function checkIban(
  platform: Platform,
  person: Person,
  { vendorId, iban: shown }: { vendorId: string; iban: string },
): Promise<Done> {
  const iban = shown.replaceAll(" ", "");
  return deed(platform, person, "vendor.check_iban", async ({ tx }) => {
    const [vendor = refuseAsNotFound()] = await tx.select().from(vendors).where(eq(vendors.id, vendorId));
    const onBills = await tx.$count(bills, and(eq(bills.vendorId, vendorId), eq(bills.iban, iban)));
    if (vendor.iban !== iban && onBills === 0) {
      refuse("conflict", {
        de: "Die IBAN hat sich geändert, seit diese Seite geöffnet wurde. Prüfen Sie die, die jetzt hier steht.",
        en: "The IBAN has changed since this page was opened. Check the one that is shown now.",
      });
    }
    await tx.insert(ibanChecks).values({ companyId: person.companyId, vendorId, iban }).onConflictDoNothing();
  });
}

/** A person's word that the bank will not make a prepared payment. Its bill and any credit notes can then go in another. */
export function releaseFromTransfer(platform: Platform, person: Person, endToEndId: string): Promise<Done> {
  return deed(platform, person, "transfer.release", async ({ tx }) => {
    const released = await tx
      .update(billTransfers)
      .set({ isReleased: true })
      .where(eq(billTransfers.endToEndId, endToEndId))
      .returning();
    if (released.length === 0) refuseAsNotFound();
  });
}
