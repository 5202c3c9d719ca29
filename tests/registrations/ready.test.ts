import { catalog } from "@prokura/catalog";
import { anyRole, type Command, type Room, reading, runCommand } from "@prokura/core";
import * as testing from "@prokura/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Company, newCompany, useApp } from "../runner/support";
import { openPage } from "../signoff/support";
import { anEdit, commandFor, nextAnswers } from "./ready-edits";

const app = useApp();
const rooms = catalog.rooms.filter(({ flow }) => flow);

/** Each is complete, and needs nothing but a new company. */
const samples = {
  incorporation: [testing.twoFounderUg, [...testing.twoFounderUg, ...testing.withEntities]],
  corporate_tax: [testing.existingGmbh],
  freelancer_tax: [testing.freelanceTranslator, testing.marriedShopkeeper],
  trade: [testing.soleTraderTrade, testing.bakeryBranchTrade],
};

/** A flow is tried until it has been both ready and not ready this often. */
const often = 10;
const mostRounds = 12;

it("has a sample for every flow", () => {
  expect(rooms.map(({ id }) => id).sort()).toEqual(Object.keys(samples).sort());
});

/** As the form does it. An edit may be refused, such as an eleventh item in a list of ten. */
async function edit(company: Company, room: Room, draw: (sheet) => Command | undefined): Promise<boolean> {
  const { sheet } = await reading(app.platform, { actor: company.owner, roles: anyRole }, room.flow.load);
  const command = draw(sheet);
  if (command) await runCommand(app.platform, company.owner, room, command);
  return command !== undefined;
}

/** Presses Submit whatever the link said, and returns whether it was ready. */
async function expectAgreement(company: Company, room: Room): Promise<boolean> {
  const { submitWith } = room.flow.declaration;
  const page = await openPage(app.platform, company, submitWith);
  const { readyToSubmit, missing } = page.link.data;
  const pressed = await page.press();
  const [submission] = await company.rows("submissions");
  const seen = {
    pressed,
    status: page.link.state.status,
    lacks: missing.length > 0,
    stage: (await company.record()).stage,
    hasDocuments: submission.files?.length > 0,
  };
  expect(seen).toEqual(
    readyToSubmit
      ? {
          pressed: "submitted",
          status: "ready_to_submit",
          lacks: false,
          stage: "submitted",
          hasDocuments: true,
        }
      : {
          pressed: "incomplete",
          status: "data_collection",
          lacks: true,
          stage: "draft",
          hasDocuments: false,
        },
  );
  if (!readyToSubmit) return false;

  expect((await company.run(submitWith)).data.readyToSubmit).toBe(false);
  const parts = submission.snapshot.handover?.sheet ?? [];
  expect(parts.length > 0).toBe(room.id !== "incorporation");
  const isBroken = ({ label, value }) => !value || /undefined|null|NaN|\[object/.test(`${label} ${value}`);
  expect(parts.flatMap(({ rows }) => rows).filter(isBroken)).toEqual([]);
  return true;
}

describe.each(rooms.map((room) => [room.id, room]))("%s", (id, room) => {
  it("says readyToSubmit exactly when Submit accepts", { timeout: 300_000 }, async () => {
    const outcomes = { true: 0, false: 0 };
    const rarer = () => Math.min(outcomes.true, outcomes.false);
    const changes = fc.record({
      sample: fc.nat(samples[id].length - 1),
      edits: fc.array(anEdit, { minLength: 1, maxLength: 3 }),
      carryOn: fc.option(fc.nat(999), { freq: 3 }),
    });
    const property = fc.asyncProperty(changes, async ({ sample, edits, carryOn }) => {
      if (rarer() >= often) return;
      const company = await newCompany(app);
      for (const [action, input] of samples[id][sample])
        expect((await company.run(`${id}.${action}`, input)).problems).toBeUndefined();
      for (const one of edits) await edit(company, room, (sheet) => commandFor(sheet, one));
      for (let round = 0; carryOn !== null && round < mostRounds; round++)
        if (!(await edit(company, room, (sheet) => nextAnswers(sheet, carryOn + round)))) break;
      outcomes[await expectAgreement(company, room)]++;
    });
    await fc.assert(property, { seed: 2027, numRuns: 6 * often, endOnFailure: true });
    expect(rarer(), JSON.stringify(outcomes)).toBe(often);
  });
});
