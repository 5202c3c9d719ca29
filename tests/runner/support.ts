import {
  type Actor,
  defineAction,
  defineCatalog,
  defineRoom,
  type Member,
  proposalDecided,
  type RunOptions,
  restoreRows,
  runAction,
  verbatim,
} from "@prokura/core";
import { companies, members, type Role, rowsOf } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll } from "vitest";
import { z } from "zod";
import { startApp, type TestApp } from "../support/app";

export const renameCompany = ({ tx, actor }, name: string) =>
  tx.update(companies).set({ name }).where(eq(companies.id, actor.companyId));

const wording = (id: string) => ({ id, label: verbatim(id), summary: verbatim(id) });
const named = z.strictObject({ name: z.string() });

/** Renames the company and queues a job, which stays queued for the length of the tests. */
export const rename = (confirmation: "execute" | "confirm" | "review", id = `office.${confirmation}`) =>
  defineAction({
    ...wording(id),
    input: named,
    writes: true,
    risk: "low",
    confirmation,
    revert: restoreRows,
    preview: async (_, { name }) => ({ title: verbatim(name), rows: [], consequence: verbatim("") }),
    async run(context, { name }) {
      await renameCompany(context, name);
      const payload = { companyId: context.actor.companyId, proposalId: crypto.randomUUID() };
      await context.jobs.enqueue(context.tx, proposalDecided, payload, { delaySeconds: 3600 });
      return { name };
    },
  });

const readThatWrites = defineAction({
  ...wording("office.read_that_writes"),
  input: named,
  writes: false,
  run: (context, { name }) => renameCompany(context, name).then(() => ({})),
});

export const office = defineRoom({
  id: "office",
  title: verbatim("Office"),
  summary: verbatim("One action for each gate"),
  prompt: "",
  roles: ["owner", "member"],
  actions: [rename("execute"), rename("confirm"), rename("review"), readThatWrites],
});

/** One application for the file, with the office beside the real rooms. */
export function useApp(settings: () => Promise<Record<string, string>> = async () => ({})): TestApp {
  const app = {} as TestApp;
  beforeAll(async () => {
    const started = await startApp(await settings());
    started.platform.catalog = defineCatalog([...started.platform.catalog.rooms, office]);
    Object.setPrototypeOf(app, started);
  });
  afterAll(() => app.stop());
  return app;
}

export type Company = Awaited<ReturnType<typeof newCompany>>;

/** A new company, with ways to act in it and to look at its rows from outside row-level security. */
export async function newCompany(app: TestApp, founderName?: string) {
  const founder = await app.signUp(founderName);
  const { companyId, userId } = founder;
  const owner = { companyId, userId, via: "form" } as const;
  const query = (statement) => rowsOf<Record<string, never>>(app.platform.db.unsafeOwner, statement);
  const rows = (table: string, order = "id") =>
    query(
      sql`select * from ${sql.identifier(table)} where company_id = ${companyId} order by ${sql.identifier(order)}`,
    );
  const runAs = (actor: Actor, action: string, input: object = {}, options?: RunOptions) =>
    runAction(
      app.platform,
      actor,
      { action: action.includes(".") ? action : `incorporation.${action}`, input },
      options,
    );

  return {
    founder,
    id: companyId,
    owner,
    agent: { ...owner, via: "agent" } as Member,
    query,
    rows,
    runAs,
    /** As the owner in a form. An action without its noun is the incorporation's. */
    run: (action: string, input?: object, options?: RunOptions) => runAs(owner, action, input, options),
    audit: () => rows("audit_entries", "revision"),
    row: async () => (await query(sql`select * from companies where id = ${companyId}`))[0],
    record: async () => (await rows("flow_records", "created_at")).at(-1),
    jobs: (name: string) =>
      query(sql`select state from pgboss.job where name = ${name} and data ->> 'companyId' = ${companyId}`),
    async join(role: Role) {
      const { userId } = await app.signUp("Jonas Feld");
      await app.platform.db.unsafeOwner.insert(members).values({ companyId, userId, role });
      return { ...owner, userId };
    },
    dismiss: (member: Member) =>
      query(sql`delete from members where company_id = ${companyId} and user_id = ${member.userId}`),
  };
}

/** The first problem's code, or else the outcome. */
export const verdict = (result): string => result.problems?.[0].code ?? result.outcome;

/** Drizzle wraps the database's own message. */
export const databaseError = (work: Promise<unknown>): Promise<string> =>
  work.then(
    () => "no error",
    (error) => error.cause?.message ?? error.message,
  );

export const twenty = <Result>(work: (index: number) => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: 20 }, (_, index) => work(index)));
