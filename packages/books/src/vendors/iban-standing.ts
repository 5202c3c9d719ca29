import type { IbanStanding } from "@prokura/core";
import { type Context, type Day, dayOf, type Text } from "@prokura/core";
import { billTransfers, type IbanSource, ibanChecks, transactions, type Vendor } from "@prokura/db";
import { and, desc, eq, isNotNull, isNull, lt } from "drizzle-orm";
import { friendlyFormatIBAN } from "ibantools";

export const formatIban = (iban: string): string => friendlyFormatIBAN(iban) ?? iban;

const sources: Record<IbanSource, Text> = {
  document: { de: "Sie wurde aus einem Dokument gelesen.", en: "It was read from a document." },
  assistant: {
    de: "Der Assistent oder ein verbundenes Programm hat sie eingetragen.",
    en: "The assistant or a connected program entered it.",
  },
  typed: { de: "Sie wurde von Hand eingegeben.", en: "It was typed in." },
};

const earlierWords = {
  checked: { de: "Zuletzt geprüft", en: "Last checked" },
  transfer: { de: "In der letzten Überweisung", en: "In the last transfer" },
  paid: { de: "Zuletzt bezahlt an", en: "Last paid to" },
  stored: { de: "Beim Lieferanten gespeichert", en: "Stored for the vendor" },
} satisfies Record<string, Text>;

interface Use {
  iban: string | null;
  at: Date;
  as: keyof typeof earlierWords;
}

async function latestPayments({ tx, actor }: Context, vendor: Vendor): Promise<Use[]> {
  const prepared = await tx
    .select({ iban: billTransfers.iban, at: billTransfers.createdAt })
    .from(billTransfers)
    .where(and(eq(billTransfers.vendorId, vendor.id), eq(billTransfers.isReleased, false)))
    .orderBy(desc(billTransfers.createdAt))
    .limit(1);
  const { companyId, partyKey, partyIban, creditorId, amount, bookedOn } = transactions;
  const isTransfer = and(lt(amount, 0), isNotNull(partyIban), isNull(creditorId));
  const paid = await tx
    .select({ iban: partyIban, bookedOn })
    .from(transactions)
    .where(and(eq(companyId, actor.companyId), eq(partyKey, vendor.nameKey), isTransfer))
    .orderBy(desc(bookedOn))
    .limit(vendor.nameKey ? 1 : 0);
  return [
    ...prepared.map((one): Use => ({ ...one, as: "transfer" })),
    ...paid.map(({ iban, bookedOn }): Use => ({ iban, at: new Date(bookedOn), as: "paid" })),
  ];
}

/** Its own check does not count as its latest use, so a changed IBAN goes on standing out until it has been paid. */
export async function ibanStanding(
  context: Context,
  vendor: Vendor,
  { iban, ibanFrom }: { iban: string; ibanFrom: IbanSource | null },
): Promise<IbanStanding> {
  const checks = await context.tx.select().from(ibanChecks).where(eq(ibanChecks.vendorId, vendor.id));
  const own = checks.find((check) => check.iban === iban);
  const uses = [
    ...(await latestPayments(context, vendor)),
    ...checks
      .filter((check) => check !== own)
      .map(({ iban, createdAt }): Use => ({ iban, at: createdAt, as: "checked" })),
  ].sort((one, other) => other.at.getTime() - one.at.getTime());
  const [latest = { iban: vendor.iban, as: "stored" as const }] = uses;
  const checkedOn: Day | undefined = own && dayOf(own.createdAt);
  return {
    vendorId: vendor.id,
    iban: formatIban(iban),
    source: sources[ibanFrom ?? "typed"],
    ...(checkedOn && { checkedOn }),
    ...(latest.iban &&
      latest.iban !== iban && { earlier: { label: earlierWords[latest.as], iban: formatIban(latest.iban) } }),
  };
}

/** That of the bill, or else that of its vendor. */
export function ibanOf(
  ...holders: Pick<Vendor, "iban" | "ibanFrom">[]
): { iban: string; ibanFrom: IbanSource | null } | undefined {
  const { iban, ibanFrom = null } = holders.find((one) => one.iban) ?? {};
  return iban ? { iban, ibanFrom } : undefined;
}

export function uncheckedWords(name: string): Text {
  return {
    de: `Die IBAN von ${name} hat noch niemand geprüft. Vorher lässt sich nichts dorthin überweisen.`,
    en: `Nobody has checked the IBAN of ${name} yet. Until then nothing can be paid to it.`,
  };
}

export function ibanWarnings(name: string, standing: IbanStanding | undefined): Text[] {
  if (!standing?.earlier) return [];
  const { iban, earlier } = standing;
  return [
    {
      de: `Die IBAN von ${name} hat sich geändert: jetzt ${iban}. ${earlier.label.de}: ${earlier.iban}.`,
      en: `The IBAN of ${name} has changed: it is now ${iban}. ${earlier.label.en}: ${earlier.iban}.`,
    },
  ];
}
