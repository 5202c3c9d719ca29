import { existingGmbh, freelanceTranslator } from "@prokura/testing";
import { expect } from "vitest";
import { newCompany, verdict } from "../runner/support";
import type { TestApp } from "../support/app";

/** No element is known for an email address. */
const withoutEmail = (calls) =>
  JSON.parse(JSON.stringify(calls, (key, value) => (key === "email" ? undefined : value)));

const samples = {
  corporate_tax: withoutEmail(existingGmbh),
  freelancer_tax: withoutEmail(freelanceTranslator),
};

/** A company with complete answers, all of which have a place in ELSTER's data. */
export async function answered(app: TestApp, room = "freelancer_tax", calls = samples[room]) {
  const company = await newCompany(app);
  for (const [action, input] of calls) {
    expect([action, verdict(await company.run(`${room}.${action}`, input))]).toEqual([action, "done"]);
  }
  return company;
}
