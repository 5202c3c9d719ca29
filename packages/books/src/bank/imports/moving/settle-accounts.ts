import type { Context } from "@prokura/core";
import { bankAccounts, type ImportSection, importSections, statementLayouts } from "@prokura/db";
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { isValidIBAN } from "ibantools";
import { sortForNewAccount } from "../../categorising/sort-again";
import { byAccount } from "../comparing/assign-accounts";
import { ownPrivateAccount } from "../lists/sources";

/** Adds the accounts that are new, gives a chosen one the IBAN or number that it lacked, and remembers each choice. */
export async function settleAccounts(context: Context, sections: ImportSection[]): Promise<void> {
  const { tx, actor } = context;
  for (const own of byAccount(sections)) {
    const [first] = own;
    if (!first) continue;
    const { importId, name, kind, currency, provider } = first;
    const stated = own.flatMap(({ statedId }) => statedId ?? []);
    const iban = stated.find((id) => isValidIBAN(id));
    const known = iban ? { iban, bic: own.find(({ bic }) => bic)?.bic } : { number: stated[0] };
    const id =
      first.accountId ?? (kind === "private" ? await ownPrivateAccount(context) : crypto.randomUUID());
    if (!first.accountId) {
      if (kind !== "private") {
        await tx
          .insert(bankAccounts)
          .values({ id, companyId: actor.companyId, name, kind, currency, provider, ...known });
        await sortForNewAccount(context);
      }
      const numbers = own.map(({ number }) => number);
      await tx
        .update(importSections)
        .set({ accountId: id, isNew: false })
        .where(and(eq(importSections.importId, importId), inArray(importSections.number, numbers)));
    } else if (stated.length > 0) {
      const lacksIt = and(isNull(bankAccounts.iban), iban ? undefined : isNull(bankAccounts.number));
      await tx
        .update(bankAccounts)
        .set(known)
        .where(and(eq(bankAccounts.id, id), lacksIt));
    }
    if (provider && first.accountId) {
      const isUnknown = and(
        eq(bankAccounts.id, id),
        eq(bankAccounts.kind, "provider"),
        isNull(bankAccounts.provider),
      );
      const named = await tx.update(bankAccounts).set({ provider }).where(isUnknown).returning();
      if (named.length > 0) await sortForNewAccount(context);
    }
    for (const key of new Set(own.map(({ layoutKey, statedId }) => !statedId && layoutKey))) {
      if (key) await remember(context, key, { [currency]: id });
    }
  }
}

async function remember(
  { tx, actor }: Context,
  key: string,
  accounts: Record<string, string>,
): Promise<void> {
  await tx
    .insert(statementLayouts)
    .values({ companyId: actor.companyId, key, accounts })
    .onConflictDoUpdate({
      target: [statementLayouts.companyId, statementLayouts.key],
      set: { accounts: sql`${statementLayouts.accounts} || excluded.accounts` },
    });
}
