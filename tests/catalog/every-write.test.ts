import { catalog } from "@prokura/catalog";
import { anyRole, describersOf, readHistory, reading } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { decide } from "@prokura/signoff";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { newCompany, useApp } from "../runner/support";
import { scenarios } from "./scenarios";

const app = useApp();
const writes = [...catalog.actions.values()].map(({ action }) => action).filter((action) => action.writes);

/** The tables whose changes are captured are the business state, whichever they come to be. */
async function capturedTables(): Promise<string[]> {
  const query = sql`select tgrelid::regclass::text as name from pg_trigger where tgname = 'capture'`;
  return (await rowsOf(app.platform.db.unsafeOwner, query)).map(({ name }) => name);
}

async function businessState(company) {
  const state = {};
  for (const table of await capturedTables()) {
    const rows = table === "companies" ? [await company.row()] : await company.rows(table);
    state[table] = rows.map(({ revision, last_item_id, ...row }) => row);
  }
  return state;
}

/** As a person in a company of one: a click confirms, and they sign their own reviews. */
async function carryOut(company, action, input): Promise<number> {
  const result = await company.run(action, input);
  expect(result.problems).toBeUndefined();
  if (result.outcome === "proposed")
    await decide(app.platform, company.owner, { proposalId: result.proposalId, decision: "approve" });
  // A job that it has queued may have written since.
  const entry = (await company.audit()).findLast(({ via }) => via !== "job");
  expect(entry).toMatchObject({ action, user_id: company.owner.userId, via: "form" });
  return entry.revision;
}

it("has a scenario for every action that writes, and for nothing else", () => {
  expect(Object.keys(scenarios).sort()).toEqual(writes.map(({ id }) => id).sort());
});

it("can put the changes to every captured table into words", async () => {
  expect(Object.keys(describersOf(catalog)).sort()).toEqual((await capturedTables()).sort());
});

it("names only actions that exist as what an undo amounts to", () => {
  expect(writes.filter(({ revert }) => revert.amountsTo && !catalog.actions.has(revert.amountsTo))).toEqual(
    [],
  );
});

describe.each(writes.map((action) => [action.id, action]))("%s", (id, { revert, confirmation }) => {
  it("is in the history in words, and can be taken back", async () => {
    const company = await newCompany(app);
    const input = await scenarios[id].given(company, app);
    const before = await businessState(company);

    const revision = await carryOut(company, id, input);
    const after = await businessState(company);
    expect(after).not.toEqual(before);
    const [entry] = await reading(app.platform, { actor: company.owner, roles: anyRole }, (context) =>
      readHistory(context, { limit: 1, via: "form" }),
    );
    expect(entry).toMatchObject({ revision, undo: "possible" });
    const words = JSON.stringify(entry.records.map(({ title, lines }) => [title, lines]));
    expect(entry.records).not.toEqual([]);
    expect(words).not.toMatch(/[\da-f]{8}-[\da-f]{4}|undefined|\[object/);

    const undo = await carryOut(company, "history.undo", { revision });
    if (revert.kind === "compensate") return scenarios[id].compensated(company);
    expect(await businessState(company)).toEqual(before);
    await carryOut(company, "history.undo", { revision: undo });
    expect(await businessState(company)).toEqual(after);
  });

  it.runIf(confirmation !== "execute")(
    "changes nothing when the agent or a key asks, and leaves a card",
    async () => {
      const company = await newCompany(app);
      const input = await scenarios[id].given(company, app);
      const before = await businessState(company);
      for (const via of ["agent", "api"]) {
        expect(await company.runAs({ ...company.owner, via }, id, input)).toMatchObject({
          outcome: "proposed",
          gate: confirmation,
        });
      }
      expect(await businessState(company)).toEqual(before);
      const [{ card }] = await company.rows("proposals");
      expect([card.title.de, card.title.en, card.consequence.de, card.consequence.en]).not.toContain("");
      expect(card.rows).not.toEqual([]);
    },
  );
});
