import { members } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { openBank } from "../bank/support";
import { openBusiness } from "../invoices/support";
import { newCompany } from "../runner/support";

/** A checked payment for office supplies, which needs a receipt. */
export const purchase = (party: string, amount: number, more = {}) => ({
  party,
  amount: -amount,
  status: "checked",
  parts: [{ amount: -amount, category: "office", vat: "vat19" }],
  ...more,
});

/** A business with these purchases, which has the person as its advisor. `advisor` is that person in it. */
export async function newClient(app, { userId }, name: string, purchases: object[], owner?: string) {
  const business = await openBusiness(app, await newCompany(app, owner), { details: { name } });
  const bank = await openBank(app, business);
  if (purchases.length > 0) await bank.putAll(purchases);
  await app.platform.db.unsafeOwner
    .insert(members)
    .values({ companyId: business.id, userId, role: "advisor" });
  return { ...business, ...bank, advisor: { ...business.owner, userId } };
}

/** For tests that act as the founder: the business gets another owner, and the founder becomes its advisor. */
export async function advisedByFounder(company, app) {
  const { put } = await openBank(app, await openBusiness(app, company));
  await put(purchase("Quendel Bedarf GmbH", 11900));
  await company.join("owner");
  await app.platform.db.unsafeOwner
    .update(members)
    .set({ role: "advisor" })
    .where(and(eq(members.companyId, company.id), eq(members.userId, company.owner.userId)));
  return {};
}

export const advisorScenarios = { "advisor.prepare_document_request": { given: advisedByFounder } };
