import { billingSettings, companies } from "@prokura/db";
import { acme, elbwabe, elbwabeSettings } from "@prokura/testing";
import { eq } from "drizzle-orm";
import { newCompany } from "../runner/support";
import type { TestApp } from "../support/app";

export { acme, elbwabe, elbwabeSettings };

/** 2,400 net and 2,856 gross. */
export const threeDays = { description: "Beratung", quantity: 3, unit: "day", price: 800 };

/** Makes a new company ready to issue, and gives it the client Acme. */
export async function openBusiness(app: TestApp, company, { details = {}, settings = {} } = {}) {
  const db = app.platform.db.unsafeOwner;
  await db
    .update(companies)
    .set({ ...elbwabe, ...details })
    .where(eq(companies.id, company.id));
  await db.insert(billingSettings).values({ ...elbwabeSettings, ...settings, companyId: company.id });

  /** The data of an action that must succeed. */
  async function done(action: string, input: object = {}) {
    const result = await company.run(action, input);
    if (result.outcome !== "done") throw new Error(`${action}: ${JSON.stringify(result)}`);
    return result.data;
  }
  async function addClient(input: object) {
    await done("client.create", input);
    return (await company.rows("clients", "number")).at(-1);
  }
  const client = await addClient(acme);
  return {
    ...(company as Awaited<ReturnType<typeof newCompany>>),
    client,
    done,
    addClient,
    /** The id of a new draft: three days for Acme, unless said. */
    draft: async (input: object = {}): Promise<string> =>
      (await done("invoice.create", { client: client.id, lines: [threeDays], ...input })).id,
  };
}

export type Business = Awaited<ReturnType<typeof openBusiness>>;

export async function newBusiness(app: TestApp, changes?: { details?: object; settings?: object }) {
  return openBusiness(app, await newCompany(app), changes);
}
