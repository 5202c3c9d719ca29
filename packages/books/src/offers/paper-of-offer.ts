import { type Context, dayOf, refuseAsNotFound } from "@prokura/core";
import { billingSettings, clients, companies, type Offer, type Paper } from "@prokura/db";
import { eq } from "drizzle-orm";
import { makePaper } from "../paper";

/** An offer is never frozen: it says what its terms, the client and the settings say now. */
export async function paperOfOffer(
  { tx }: Context,
  { clientId, number, terms }: Pick<Offer, "clientId" | "number" | "terms">,
): Promise<Paper> {
  const [found] = await tx
    .select({ client: clients, company: companies, settings: billingSettings })
    .from(clients)
    .innerJoin(companies, eq(companies.id, clients.companyId))
    .leftJoin(billingSettings, eq(billingSettings.companyId, clients.companyId))
    .where(eq(clients.id, clientId));
  const { client, company, settings } = found ?? refuseAsNotFound();
  const today = dayOf(new Date());
  return makePaper({ kind: "offer", number, terms, client, company, settings: settings ?? {}, today });
}
