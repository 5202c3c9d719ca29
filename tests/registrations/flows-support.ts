import { anyRole, isEntitled, reading, runCommand, viewFlow } from "@prokura/core";
import { expect } from "vitest";
import { deed, onTheRoad } from "../roadmap/support";
import { newCompany } from "../runner/support";
import type { TestApp } from "../support/app";

/** A company with ways to work in any of its forms as the browser does. */
function withForms(app: TestApp, company) {
  const read = (work) => reading(app.platform, { actor: company.owner, roles: anyRole }, work);
  const roomOf = (id) => app.platform.catalog.rooms.find((room) => room.id === id);
  const view = (id) => read((context) => viewFlow(context, roomOf(id), roomOf(id).flow));
  const evaluation = (id) => read(roomOf(id).flow.load);
  return {
    ...company,
    view,
    evaluation,
    answers: async (id) => (await evaluation(id)).sheet.plainAnswers(),
    forms: () =>
      read(async (context) =>
        context.catalog.rooms.filter((room) => room.flow && isEntitled(room, context)).map(({ id }) => id),
      ),
    field: async (id, path) =>
      (await view(id)).sections
        .flatMap(({ entries }) => entries.flatMap(({ fields }) => fields))
        .find((field) => field.path === path),
    save: async (id, answers) =>
      runCommand(app.platform, company.owner, roomOf(id), { answers }, { seen: (await view(id)).revision }),
    async fill(id, calls) {
      for (const [action, input] of calls)
        expect(await company.run(`${id}.${action}`, input)).toMatchObject({ outcome: "done" });
    },
  };
}

export const blank = async (app: TestApp) => withForms(app, await newCompany(app));

/** A UG that was founded here, and whose deed is signed. */
export async function notarised(app: TestApp) {
  const company = await onTheRoad(app);
  await company.mark("notary", deed);
  return withForms(app, company);
}
