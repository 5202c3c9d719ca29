import {
  dayOf,
  defineCatalog,
  defineFlow,
  defineRoom,
  field,
  readHistory,
  reading,
  section,
  verbatim,
} from "@prokura/core";
import { takeFilingStep } from "@prokura/signoff";
import { beforeAll, expect } from "vitest";
import { defineRegistration } from "../../packages/formation/src/registrations/define-registration";
import { type Company, verdict } from "../runner/support";
import { openPage } from "../signoff/support";
import type { TestApp } from "../support/app";

const wording = (id: string) => ({ id, label: verbatim(id), summary: verbatim(id) });

/** The smallest room that ends at an office. */
function roomFor(id: string, goesTo: "taxOffice" | "tradeOffice") {
  const flow = defineFlow({
    id,
    title: verbatim(id),
    sections: {
      business: section({
        title: verbatim("Business"),
        update: wording(`${id}.update`),
        fields: {
          name: field.text({ label: verbatim("Name") }),
          taxOfficeNumber: field.text({ label: verbatim("Office"), optional: true }),
          registerNumber: field.text({ label: verbatim("Register number"), optional: true }),
        },
      }),
    },
    checks: [
      () => [{ code: "waiver", level: "informs", at: "business", message: verbatim("Binds for five years") }],
    ],
    get: wording(`${id}.get`),
    start: wording(`${id}.start`),
    abandon: { ...wording(`${id}.abandon`), consequence: verbatim("") },
    submitWith: `${id}.link`,
    tells: ({ business }) => ({ registerNumber: business.registerNumber }),
  });
  const registration = defineRegistration({
    flow,
    goesTo,
    title: verbatim("Fragebogen"),
    link: wording(`${id}.link`),
    name: ({ business }) => business.name,
    office: () => "Amt Musterstadt",
    sheet: ({ business: { name } }) => [
      {
        heading: "Allgemeine Angaben",
        rows: [{ label: "Firma", value: name.replace("ł", "l"), original: name }],
      },
    ],
    enclosures: () => [verbatim("Gesellschaftsvertrag")],
    nextSteps: [],
  });
  return defineRoom({
    ...wording(id),
    title: verbatim(id),
    prompt: "",
    roles: ["owner", "member"],
    flow,
    actions: [],
    submissions: [registration],
  });
}

/** In place of the real registrations. */
export function useSmallRooms(app: TestApp): void {
  beforeAll(() => {
    const others = app.platform.catalog.rooms.filter(
      (room) => !room.submissions?.some(({ goesTo }) => goesTo),
    );
    app.platform.catalog = defineCatalog([
      ...others,
      roomFor("tax", "taxOffice"),
      roomFor("shop", "tradeOffice"),
    ]);
  });
}

export const ticket = { handedInOn: dayOf(new Date()), proof: "ep0023k7x1example" };
export const berlinNumber = { local: "21/815/08150", full: "1121081508150" };

/** Answers the form, presses Submit, and gives ways to go on from its receipt. */
export async function frozen(
  app: TestApp,
  company: Company,
  room = "tax",
  answers = {},
  platform = app.platform,
) {
  await company.run(`${room}.start`);
  expect(
    verdict(
      await company.run(`${room}.update`, { name: "Kowałski Bau GmbH", taxOfficeNumber: "1121", ...answers }),
    ),
  ).toBe("done");
  const page = await openPage(platform, company, `${room}.link`);
  expect(await page.press()).toBe("submitted");
  return {
    ...page,
    filing: async () => (await company.rows("filings")).find((row) => row.submission_id === page.id),
    status: async () => (await company.runAs(company.agent, `${room}.get`)).state.status,
    offered: async () => (await page.view()).filing.steps.map(({ id }) => id.replace("filing.", "")),
    step: async (name, values = {}, person = company.owner) =>
      verdict(
        await takeFilingStep(platform, person, { submissionId: page.id, step: `filing.${name}`, values }),
      ),
  };
}

export const historyOf = (app: TestApp, company: Company) =>
  reading(app.platform, { actor: company.owner, roles: ["owner"] }, (context) => readHistory(context, {}));
