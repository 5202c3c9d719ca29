import { takeStep, viewCase, viewOwnCase } from "@prokura/signoff/desk";
import { expect } from "vitest";
import { verdict } from "../runner/support";
import { openPage, readyCompany } from "../signoff/support";

export const facts = {
  withNotary: {},
  notarised: { notarisedOn: "2.11.2026" },
  deposited: {},
  registered: {
    registerCourt: "Amtsgericht Dresden",
    registerNumber: "hrb12345",
    registeredOn: "2026-11-20",
  },
  completed: {},
};

/** A founder who has pressed Submit, and ways to work on their case. */
export async function submittedCase(app, staff, platform = app.platform) {
  const company = await readyCompany(app);
  const submit = async () => {
    const page = await openPage(platform, company);
    expect(await page.press()).toBe("submitted");
    return page;
  };
  const page = await submit();
  const row = async () => (await company.rows("cases"))[0];
  const caseId = (await row())?.id;
  const step = async (name, values = {}, by = staff) =>
    verdict(
      await takeStep(platform, by, { caseId, step: `case.${name}`, version: (await row()).version, values }),
    );
  return {
    company,
    page,
    caseId,
    row,
    submit,
    step,
    view: (by = staff) => viewCase(platform, by, caseId),
    own: () => viewOwnCase(platform, company.owner, "incorporation"),
    events: async () => (await company.rows("case_events")).map(({ kind }) => kind),
    async advanceTo(last) {
      for (const [id, values] of Object.entries(facts)) {
        if (!(id in (await row()).passed)) expect(await step("advance", values)).toBe("done");
        if (id === last) return;
      }
    },
    /** Resolves once the outbox holds nothing more to send. */
    settled: () =>
      expect
        .poll(
          async () => (await company.rows("deliveries")).filter(({ state }) => /queued|sending/.test(state)),
          {
            timeout: 30_000,
          },
        )
        .toEqual([]),
  };
}

/** The same application under other settings. Its jobs still run under the first. */
export function withSettings(app, changes) {
  return Object.create(app.platform, { settings: { value: { ...app.platform.settings, ...changes } } });
}
