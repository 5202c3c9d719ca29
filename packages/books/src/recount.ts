import { type Context, dayOf, type Revert, restoreRows, rowIdsOf } from "@prokura/core";
import { type Change, clients, invoices, offers } from "@prokura/db";
import { and, eq, inArray, or, type SQL } from "drizzle-orm";
import { isDraft, saveDraft } from "./invoices/drafts/store";
import { makePaper } from "./paper";
import { loadSeller } from "./settings/load";

// The total that lists show for a draft or an offer also depends on its client, the settings and its deposits.
// It is not in the trail, so it is never restored or in conflict: whatever may change it works it out again.

function among({ actor }: Context, table: typeof invoices | typeof offers, ids?: string[]): SQL | undefined {
  return ids
    ? or(inArray(table.id, ids), inArray(table.clientId, ids))
    : eq(table.companyId, actor.companyId);
}

/** `ids` are of documents or of their clients. Without any, all of the company's are meant. */
export async function recountDrafts(context: Context, ids?: string[]): Promise<void> {
  const drafts = await context.tx
    .select()
    .from(invoices)
    .where(and(isDraft, among(context, invoices, ids)));
  for (const draft of drafts) await saveDraft(context, draft, {});
}

async function recountOffers(context: Context, ids?: string[]): Promise<void> {
  const { tx } = context;
  const shared = { ...(await loadSeller(context)), kind: "offer", today: dayOf(new Date()) } as const;
  const rows = await tx
    .select({ id: offers.id, terms: offers.terms, stored: offers.gross, client: clients })
    .from(offers)
    .innerJoin(clients, eq(clients.id, offers.clientId))
    .where(among(context, offers, ids));
  for (const { id, terms, stored, client } of rows) {
    const { gross } = makePaper({ ...shared, terms, client }).totals;
    if (gross !== stored) await tx.update(offers).set({ gross }).where(eq(offers.id, id));
  }
}

export async function recount(context: Context, ids?: string[]): Promise<void> {
  await recountDrafts(context, ids);
  await recountOffers(context, ids);
}

function touchesAll({ tableName, path: [column] }: Change): boolean {
  return tableName === "billing_settings" && (!column || column === "small_business");
}

export const restoreAndRecount: Revert = {
  kind: "restore",
  async run(context, changes) {
    await restoreRows.run(context, changes);
    await recount(context, changes.some(touchesAll) ? undefined : rowIdsOf(changes));
  },
};
