import { hasActiveStaff, type Member, refuse, refuseAsForbidden, refuseAsNotFound } from "@prokura/core";
import { companies, conversationLooks, conversationShares, members, type Sql, users } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, max, ne, sql } from "drizzle-orm";
import { z } from "zod";
import { chatOf, notingChat, openChat, readingChat } from "./chat";

export interface Sharing {
  /** The installation has staff who could read it. */
  isOffered: boolean;
  isShared: boolean;
  /** How many of the person's other conversations in this company are shared. They have no page any more. */
  earlier: number;
  lastReadAt: Date | null;
}

export const sharingChange = z.enum(["share", "withdraw", "withdrawEarlier"]);

export async function readSharing(
  platform: Platform,
  member: Member,
  conversationId: string,
): Promise<Sharing> {
  const chat = chatOf(platform, member, conversationId);
  return readingChat(chat, async (context) => {
    await openChat(context, chat);
    return sharingOf(context.tx, member, conversationId);
  });
}

/** For a person at a page alone. It is no action, so no tool, key or job can ask for it. */
export async function changeSharing(
  platform: Platform,
  person: Member,
  { conversationId, change }: { conversationId: string; change: z.infer<typeof sharingChange> },
): Promise<Sharing> {
  if (person.via !== "form") refuseAsForbidden();
  const chat = chatOf(platform, person, conversationId);
  return notingChat(chat, async (context) => {
    const { tx } = context;
    await openChat(context, chat);
    if (change === "share") await share(tx, person, conversationId);
    else {
      const which = (change === "withdraw" ? eq : ne)(conversationShares.conversationId, conversationId);
      await tx
        .delete(conversationShares)
        .where(and(eq(conversationShares.companyId, person.companyId), which));
    }
    return sharingOf(tx, person, conversationId);
  });
}

async function share(tx: Sql, { companyId, userId }: Member, conversationId: string): Promise<void> {
  if (!(await hasActiveStaff(tx))) {
    refuse("noSupport", {
      de: "Diese Installation hat keinen Support, der den Chat lesen könnte. Es wurde nichts geteilt.",
      en: "This installation has no support staff who could read the chat. Nothing was shared.",
    });
  }
  const [own] = await tx
    .select({ memberId: members.id, name: users.name, email: users.email, company: companies.name })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .innerJoin(companies, eq(companies.id, members.companyId))
    .where(and(eq(members.companyId, companyId), eq(members.userId, userId)));
  const { memberId, ...sender } = own ?? refuseAsNotFound();
  // The database's own clock has microseconds, which the cursor of the staff's list would lose.
  const createdAt = sql`date_trunc('milliseconds', now())`;
  await tx
    .insert(conversationShares)
    .values({ conversationId, companyId, memberId, sender, createdAt })
    .onConflictDoNothing();
}

/** Row-level security narrows the shares to the person's own. */
async function sharingOf(tx: Sql, { companyId }: Member, conversationId: string): Promise<Sharing> {
  const shared = await tx
    .select({ id: conversationShares.conversationId })
    .from(conversationShares)
    .where(eq(conversationShares.companyId, companyId));
  const [look] = await tx
    .select({ at: max(conversationLooks.createdAt) })
    .from(conversationLooks)
    .where(eq(conversationLooks.conversationId, conversationId));
  const earlier = shared.filter(({ id }) => id !== conversationId).length;
  return {
    isOffered: await hasActiveStaff(tx),
    isShared: shared.length > earlier,
    earlier,
    lastReadAt: look?.at ?? null,
  };
}
