import { withEntities } from "@prokura/testing";
import { expect } from "vitest";
import type { Company } from "../runner/support";
import { openPage } from "../signoff/support";
import type { TestApp } from "../support/app";
import { fillTwoFounderUg } from "../support/incorporation";

export const ida = { holder: "newPerson", firstName: "Ida", lastName: "Sommer" };

/** Łukasz (1) and Şebnem (2) hold 20 % each, Kranich (4) 40 % and Fuchsbau (5) 20 %. */
export async function submitWithEntities(app: TestApp, company: Company): Promise<void> {
  await fillTwoFounderUg(app, company.founder);
  for (const [action, input] of withEntities)
    expect((await company.run(action, input)).problems).toBeUndefined();
  await submit(app, company);
}

export async function submit(app: TestApp, company: Company): Promise<void> {
  const page = await openPage(app.platform, company);
  expect(page.link.data.missing).toEqual([]);
  await page.press();
  expect(await company.record()).toMatchObject({ stage: "submitted" });
}
