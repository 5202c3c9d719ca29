import { setTimeout } from "node:timers/promises";
import { createCompany } from "@prokura/accounts";
import { changePreview, partyKeyOf, receiveUpload } from "@prokura/books";
import { categorisingJobs, uploadJobs } from "@prokura/books/jobs";
import { catalog } from "@prokura/catalog";
import { anyRole, type Context, reading, runAction } from "@prokura/core";
import { billingSettings, rowsOf, transactions, users } from "@prokura/db";
import { openPlatform, parseSettings } from "@prokura/services";
import { type Payment, scratchEnvironment } from "@prokura/testing";
import { eq, type SQL, sql } from "drizzle-orm";

export interface Site {
  /** From the file's arrival until its preview waits. Returns the import's id. */
  preview(bytes: Uint8Array, place?: "bank" | "invoices"): Promise<string>;
  /** Answers the mapping step of an expense list, which was paid in cash, and waits for its preview. */
  mapList(id: string): Promise<void>;
  /** From the press of the button until the last row is a transaction. */
  commit(id: string): Promise<void>;
  read<Found>(work: (context: Context) => Promise<Found>): Promise<Found>;
  /** Returns the revision. */
  write(action: string, input: object): Promise<number | undefined>;
  /** Makes all ready, and returns the insert alone. */
  bareInsert(payments: Payment[]): Promise<() => Promise<unknown>>;
  requireCount(transactions: number): Promise<void>;
  /** Until the categoriser has seen all. Returns how many it has booked. */
  categorised(): Promise<number>;
}

/** An empty installation with one business. Categorising is queued as always, and left undone unless it is asked for. */
export async function onNewSite<Result>(
  work: (site: Site) => Promise<Result>,
  { categorises = false } = {},
): Promise<Result> {
  const { env, remove } = await scratchEnvironment();
  const jobs = [
    ...uploadJobs,
    ...categorisingJobs.map((job) => (categorises ? job : { ...job, async run() {} })),
  ];
  const platform = await openPlatform({
    settings: parseSettings({ ...env, PROKURA_LOG_LEVEL: "error" }),
    catalog,
    jobs,
  });
  const db = platform.db.unsafeOwner;
  const userId = crypto.randomUUID();
  await db.insert(users).values({ id: userId, name: "Mara Lindner", email: "mara@example.com" });
  const companyId = await createCompany(platform.db, userId);
  await db.execute(sql`update companies set legal_form = 'gmbh'`);
  await db.insert(billingSettings).values({ companyId, smallBusiness: false });
  const owner = { companyId, userId, via: "form" } as const;
  async function until(query: SQL): Promise<void> {
    while ((await rowsOf(db, query)).length === 0) await setTimeout(25);
  }

  const site: Site = {
    async preview(bytes, place = "bank") {
      const file = { drop: { name: "umsaetze", place }, size: bytes.length, read: async () => bytes };
      const { id } = await receiveUpload(platform, owner, file);
      await until(sql`select from uploads where id = ${id} and state in ('read', 'failed')`);
      return id;
    },
    async mapList(id) {
      const waits = sql`select from imports where id = ${id} and status = 'waiting'`;
      await runAction(platform, owner, {
        action: "invoice.update_settings",
        input: { smallBusiness: false },
      });
      const [file] = await rowsOf<{ words: { key: string }[] }>(
        db,
        sql`select summary #> '{layout, words}' as words from import_files where id = ${id}`,
      );
      const categories = Object.fromEntries(file?.words.map(({ key }) => [key, "office"]) ?? []);
      await changePreview(platform, owner, id, {
        do: "map",
        fileId: id,
        mapping: { columns: [], list: { categories } },
      });
      await until(waits);
      await changePreview(platform, owner, id, { do: "choose", accountKey: "list ", account: "cash" });
      await until(waits);
    },
    read: (work) => reading(platform, { actor: owner, roles: anyRole }, work),
    async write(action, input) {
      const result = await runAction(platform, owner, { action, input });
      if (result.outcome !== "done") throw new Error(`${action} was not done: ${JSON.stringify(result)}`);
      return result.revision;
    },
    async commit(id) {
      await site.write("bank.import_statement", { import: id });
      await until(sql`select from imports where id = ${id} and moving is null`);
    },
    async bareInsert(payments) {
      const [accountId, importId] = [crypto.randomUUID(), crypto.randomUUID()];
      await db.execute(
        sql`insert into bank_accounts (id, company_id, name) values (${accountId}, ${companyId}, 'Konto')`,
      );
      await db.execute(sql`insert into imports (id, company_id) values (${importId}, ${companyId})`);
      await db.execute(sql`alter table transactions disable trigger user`);
      const column = (of: (one: Payment, at: number) => unknown): SQL =>
        sql`${`{${payments.map((one, at) => JSON.stringify(of(one, at))).join()}}`}::text`;
      const insert = sql`insert into transactions
          (company_id, account_id, import_id, number, booked_on, amount, party, party_key, party_iban, memo)
        select ${companyId}::uuid, ${accountId}::uuid, ${importId}::uuid, * from unnest(
          ${column((_, at) => at + 1)}::int[], ${column(({ date }) => date)}::date[],
          ${column(({ amount }) => amount)}::bigint[], ${column(({ party }) => party)}::text[],
          ${column(({ party }) => partyKeyOf(party))}::text[], ${column(({ iban }) => iban)}::text[],
          ${column(({ memo }) => memo)}::text[])`;
      return () => db.execute(insert);
    },
    async categorised() {
      await until(sql`select where not exists (select from transactions where status = 'new')`);
      return db.$count(transactions, eq(transactions.status, "booked"));
    },
    async requireCount(expected) {
      const [found] = await rowsOf<{ count: number }>(db, sql`select count(*)::int from transactions`);
      if (found?.count !== expected)
        throw new Error(`There are ${found?.count} transactions, not ${expected}.`);
    },
  };
  try {
    return await work(site);
  } finally {
    await platform.close();
    await remove();
  }
}
