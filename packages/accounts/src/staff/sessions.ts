import { type Database, type Sql, sessions, staff } from "@prokura/db";
import type { GenericEndpointContext, Session } from "better-auth";
import { APIError } from "better-auth/api";
import { eq } from "drizzle-orm";
import { endChallenges } from "./keys";

const workingDayMs = 10 * 3600 * 1000;

/** Runs before any session is stored, by whichever route. */
export function limitStaffSession(db: Database) {
  return async (session: Session, call: GenericEndpointContext | null): Promise<{ data: Session }> => {
    // A new account is no member of staff, and its transaction holds the embedded database.
    if (call?.path === "/sign-up/email") return { data: session };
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
