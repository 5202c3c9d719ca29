import { type Database, type Sql, sessions, staff } from "@prokura/db";
import type { GenericEndpointContext, Session } from "better-auth";
import { APIError } from "better-auth/api";
import { eq } from "drizzle-orm";
import { endChallenges } from "./keys";

const workingDayMs = 10 * 3600 * 1000;

/** Runs before any session is stored, by whichever route. */
export function limitStaffSession(
  db: Database,
): (session: Session, call: GenericEndpointContext | null) => Promise<{ data: Session }> {
  return async (session, call) => {
    // Signing up and changing a password run in a transaction, which holds the embedded database.
    if (call?.path === "/sign-up/email") return { data: session };
    if (call?.path === "/change-password") {
      // It asks for no code, so it gives staff no more time than they have.
      const present = call.context.session;
      const { expiresAt } = present?.user.twoFactorEnabled ? present.session : session;
      return { data: { ...session, expiresAt } };
    }
    const [member] = await db.unsafeOwner.select().from(staff).where(eq(staff.userId, session.userId));
    if (!member) return { data: session };
    if (member.deactivatedAt)
      throw new APIError("FORBIDDEN", { code: "STAFF_DEACTIVATED", message: "This account is deactivated." });
    return { data: { ...session, expiresAt: new Date(Date.now() + workingDayMs) } };
  };
}

export async function signOutEverywhere(tx: Sql, userId: string): Promise<void> {
  await tx.delete(sessions).where(eq(sessions.userId, userId));
  await endChallenges(tx, userId);
}
