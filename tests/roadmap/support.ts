import { expect } from "vitest";
import type { Company } from "../runner/support";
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
