import { changePreview, receiveUpload, viewImport } from "@prokura/books";
import { anyRole, reading } from "@prokura/core";
import { decide } from "@prokura/signoff";
import { sql } from "drizzle-orm";
import { expect, vi } from "vitest";
import type { TestApp } from "../support/app";

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 15 });

/** For a company that is open for business: drops statements on it as its owner would. */
export function importing(app: TestApp, books) {
  const view = (id) =>
    reading(app.platform, { actor: books.owner, roles: anyRole }, (context) => viewImport(context, id));
  const settled = (id) =>
    until(async () => {
      const [{ status, moving }] = await books.query(
        sql`select status, moving from imports where id = ${id}`,
      );
      expect(moving ?? status).toMatch(/^(mapping|waiting|imported|removed)$/);
    }).then(() => view(id));

  /** The upload's row, once it is read. */
  async function upload(content: string | Uint8Array, name = "umsaetze.csv") {
    const bytes = Buffer.from(content);
    const file = { drop: { name, place: "bank" }, size: bytes.length, read: async () => bytes };
    const { id } = await receiveUpload(app.platform, books.owner, file);
    return until(async () => {
      const [row] = await books.query(sql`select state, import_id, problem from uploads where id = ${id}`);
      expect(row.state).toMatch(/^(read|failed)$/);
      return row;
    });
  }
  async function preview(content: string | Uint8Array, name?: string) {
    const { import_id, problem } = await upload(content, name);
    expect(problem).toBeNull();
    return view(import_id);
  }
  async function commit({ id, version }) {
    await books.done("bank.import_statement", { import: id, version });
    return settled(id);
  }
  /** Runs an action that needs review, which the only member signs. Gives how that ended. */
  async function throughReview(action, input) {
    const { proposalId, problems } = await books.run(action, input);
    if (problems) return problems[0].code;
    return (await decide(app.platform, books.owner, { proposalId, decision: "approve" })).status;
  }
  return {
    view,
    settled,
    upload,
    preview,
    commit,
    throughReview,
    categorised: () =>
      until(async () => {
        const jobs = await books.jobs("categorise-transactions");
        expect(jobs.filter(({ state }) => state !== "completed")).toEqual([]);
      }),
    importFile: async (content: string | Uint8Array, name?: string) => commit(await preview(content, name)),
    async change({ id }, change) {
      await changePreview(app.platform, books.owner, id, change);
      return settled(id);
    },
    async takeBack({ id }) {
      expect(await throughReview("bank.remove_import", { import: id })).toBe("done");
      return settled(id);
    },
    /** Day and cents of every transaction, in that order. */
    payments: async () =>
      (
        await books.query(
          sql`select booked_on::text as date, amount::int from transactions where company_id = ${books.id} order by 1, 2`,
        )
      ).map(({ date, amount }) => [date, amount]),
  };
}
