import { anyRole, type Context, localize, reading } from "@prokura/core";
import { viewRoadmap } from "@prokura/formation";
import { takeStep } from "@prokura/signoff/desk";
import { expect } from "vitest";
import { type Company, newCompany, verdict } from "../runner/support";
import { openPage } from "../signoff/support";
import type { TestApp } from "../support/app";
import { fillTwoFounderUg } from "../support/incorporation";

/** Takes a new company to where its roadmap begins. Returns the submission's id. */
export async function submitFounding(app: TestApp, company: Company): Promise<string> {
  await fillTwoFounderUg(app, company.founder);
  const page = await openPage(app.platform, company);
  await page.press();
  expect(await company.record()).toMatchObject({ stage: "submitted" });
  return page.id;
}

/** A company that has submitted its incorporation, with ways to work on its roadmap and to look at it. */
export async function onTheRoad(app: TestApp) {
  const company = await newCompany(app);
  const submissionId = await submitFounding(app, company);
  const read = <Found>(work: (context: Context) => Promise<Found>) =>
    reading(app.platform, { actor: company.owner, roles: anyRole }, work);
  const sendsMail = app.platform.settings.smtp !== undefined;
  const view = async () => localize(await read((context) => viewRoadmap(context, { sendsMail })), "en");
  return {
    ...company,
    submissionId,
    read,
    view,
    step: async (id: string) => (await view()).steps.find((step) => step.id === id),
    statuses: async () => (await view()).steps.map(({ status }) => status).join(" "),
    mark: (step: string, facts = {}, actor = company.owner) =>
      company.runAs(actor, "roadmap.mark_step", { step, ...facts }),
    unmark: (step: string) => company.run("roadmap.unmark_step", { step }),
    undo: ({ revision }) => company.run("history.undo", { revision }),
    async facts() {
      const row = await company.row();
      return [row.notarised_on, row.register_court, row.register_number];
    },
    /** Staff pass the next milestone for each set of values, or take another step. */
    async staffDo(staff, allValues: object[], step = "case.advance") {
      for (const values of allValues) {
        const [{ id, version }] = await company.rows("cases");
        expect(verdict(await takeStep(app.platform, staff, { caseId: id, step, version, values }))).toBe(
          "done",
        );
      }
    },
  };
}

export const deed = { notarisedOn: "2026-11-02" };
export const entry = {
  registerCourt: "Amtsgericht Dresden",
  registerNumber: "HRB 40917",
  registeredOn: "2026-11-23",
};
