import { partyKeyOf } from "@prokura/books";
import { anyRole, writing } from "@prokura/core";
import { bankAccounts, counters, files, receipts, transactions } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { ago, newBooks } from "../invoices/ledger-support";
import type { TestApp } from "../support/app";

export { ago, numbered, today } from "../invoices/ledger-support";

/** Gives a company a bank account, with ways to put rows there that leave no trail and queue nothing. */
export async function openBank(app: TestApp, { id: companyId, owner }) {
  const db = app.platform.db.unsafeOwner;
  const addAccount = async (values = {}) =>
    (
      await db
        .insert(bankAccounts)
        .values({ companyId, name: "Geschäftskonto", ...values })
        .returning()
    )[0];
  const account = await addAccount({ iban: "DE02120300000000202051" });

  async function firstOf(name, count) {
    const [{ last }] = await db
      .insert(counters)
      .values({ companyId, name, last: count })
      .onConflictDoUpdate({
        target: [counters.companyId, counters.name],
        set: { last: sql`${counters.last} + ${count}` },
      })
      .returning();
    return last - count + 1;
  }
  /** Amounts are cents, and money out is negative. They are `open` unless said, and nothing is posted. */
  async function putAll(rows: object[]) {
    const first = await firstOf("transaction", rows.length);
    const usual = {
      companyId,
      accountId: account.id,
      bookedOn: ago(0),
      amount: -11900,
      party: "Quendel Bedarf GmbH",
      status: "open",
    };
    const filled = rows.map((row, at) => ({ ...usual, number: first + at, ...row }));
    return db
      .insert(transactions)
      .values(filled.map((row) => ({ partyKey: partyKeyOf(row.party), ...row })))
      .returning();
  }
  /** 119 € with 19% from the usual party, read surely, unless said. */
  async function putReceipt({ reading = {}, ...values }: Record<string, unknown> = {}) {
    const stored = {
      companyId,
      sha256: crypto.randomUUID(),
      contentType: "application/pdf",
      bytes: Buffer.from("%PDF"),
    };
    const [file] = await db.insert(files).values(stored).returning();
    const usual = {
      merchant: "Quendel Bedarf GmbH",
      issuedOn: ago(0),
      currency: "EUR",
      gross: 11900,
      rates: [{ rate: 19, net: 10000, tax: 1900 }],
    };
    const read = {
      readBy: "text",
      rates: [],
      seller: {},
      lines: [],
      notes: [],
      payment: {},
      unsure: [],
      ...reading,
    };
    const keys = { companyId, number: await firstOf("receipt", 1), fileId: file.id, fileName: "beleg.pdf" };
    return (
      await db
        .insert(receipts)
        .values({ ...keys, ...usual, reading: read, ...values })
        .returning()
    )[0];
  }
  return {
    account,
    addAccount,
    putAll,
    put: async (row: object = {}) => (await putAll([row]))[0],
    putReceipt,
    /** As it is now. */
    transaction: async ({ id }) => (await db.select().from(transactions).where(eq(transactions.id, id)))[0],
    /** Runs `work` in a write of its own, which is undone as a match would be. */
    inWrite: (work) =>
      writing(app.platform, { actor: owner, roles: anyRole }, { action: "transaction.link_invoice" }, work),
  };
}

/** A business that charges VAT, with the client Acme, a bank account, and all of `newBooks`. */
export async function newBank(app: TestApp, changes?: { details?: object; settings?: object }) {
  const books = await newBooks(app, changes);
  return { ...books, ...(await openBank(app, books)) };
}
