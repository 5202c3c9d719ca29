import { createCompany } from "@prokura/accounts";
import { partyKeyOf } from "@prokura/books";
import { categories } from "@prokura/books/categories";
import { categorisingJobs } from "@prokura/books/jobs";
import { catalog } from "@prokura/catalog";
import {
  bankAccounts,
  billingSettings,
  companies,
  imports,
  type Transaction,
  transactions,
  users,
} from "@prokura/db";
import { openPlatform, type Platform, parseSettings } from "@prokura/services";
import { scratchEnvironment } from "@prokura/testing";
import { and, eq, sql } from "drizzle-orm";
import type { HeldOutCompany, LabelledPayment } from "./payments-held-out-types";

/** With no model, and no workers: the benchmark runs the job itself. */
export async function withPlatform<Result>(work: (platform: Platform) => Promise<Result>): Promise<Result> {
  const { env, remove } = await scratchEnvironment();
  const settings = parseSettings({ ...env, PROKURA_LOG_LEVEL: "error" });
  const platform = await openPlatform({ settings, catalog, jobs: categorisingJobs, work: false });
  try {
    return await work(platform);
  } finally {
    await platform.close();
    await remove();
  }
}

export interface Books {
  /** As an import leaves them. Returns the number of the first. */
  addNew(payments: readonly LabelledPayment[]): Promise<number>;
  /** As a person leaves them, who gives each its label. */
  addChecked(payments: readonly LabelledPayment[]): Promise<void>;
  /** Runs the job until no transaction is new. */
  categorise(): Promise<void>;
  /** Takes the transactions from that number on out again. */
  takeOut(first: number): Promise<Transaction[]>;
}

/** It knows its accounts and its directors or owner, as from the invoice settings, and has no rules, vendors or invoices. */
export async function openBooks(
  platform: Platform,
  business: Omit<HeldOutCompany, "payments">,
): Promise<Books> {
  const { name, legalForm, owners, ownIbans } = business;
  const db = platform.db.unsafeOwner;
  const [userId, accountId, importId] = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()];
  await db
    .insert(users)
    .values({ id: userId, name: owners[0]?.name ?? name, email: `${userId}@example.com` });
  const companyId = await createCompany(platform.db, userId);
  await db.update(companies).set({ name, legalForm }).where(eq(companies.id, companyId));
  const representatives = owners.flatMap((one) => (one.isDirector ? one.name : [])).join(", ");
  await db.insert(billingSettings).values({ companyId, smallBusiness: false, representatives });
  await db.insert(bankAccounts).values(
    ownIbans.map((iban, at) => ({
      id: at === 0 ? accountId : undefined,
      companyId,
      name: `Konto ${at + 1}`,
      iban,
    })),
  );
  await db.insert(imports).values({ id: importId, companyId, name: "umsaetze.csv", status: "imported" });

  const isOurs = eq(transactions.companyId, companyId);
  let last = 0;
  async function add(payments: readonly LabelledPayment[], isChecked: boolean): Promise<void> {
    const rows = payments.map(({ date, amountCents: amount, party = "", category, payee: _, ...rest }) => ({
      ...{ companyId, accountId, importId, number: ++last, bookedOn: date, amount, party, ...rest },
      partyKey: partyKeyOf(party),
      status: isChecked ? ("checked" as const) : ("new" as const),
      parts: isChecked ? [{ amount, category, vat: categories[category].vat ?? "none" }] : [],
    }));
    for (let from = 0; from < rows.length; from += 2000)
      await db.insert(transactions).values(rows.slice(from, from + 2000));
  }

  return {
    addNew: (payments) => add(payments, false).then(() => last - payments.length + 1),
    addChecked: (payments) => add(payments, true),
    async categorise() {
      const [job] = categorisingJobs;
      do await job.run(platform, { payload: { companyId }, lastAttempt: true });
      while (await db.$count(transactions, and(isOurs, sql`status = 'new'`)));
    },
    async takeOut(first) {
      const rows = await db
        .delete(transactions)
        .where(and(isOurs, sql`number >= ${first}`))
        .returning();
      return rows.sort((one, other) => one.number - other.number);
    },
  };
}
