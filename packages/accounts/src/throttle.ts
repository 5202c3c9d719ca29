import { createHmac } from "node:crypto";
import { rateLimits } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq, lt, sql } from "drizzle-orm";

/** Tries allowed in a window that opens with the first of them. */
export const limits = {
  signUpsFromAddress: { tries: 600, seconds: 300 },
  loginsFromAddress: { tries: 600, seconds: 300 },
  /** Per address as well, so that one stranger cannot lock the owner out. */
  guessesFromAddress: { tries: 10, seconds: 300 },
  guessesAtAccount: { tries: 100, seconds: 3600 },
  passwordChecks: { tries: 10, seconds: 300 },
  /** RFC 6238, 5.2: a code counts once. It is good for three steps of 30 seconds. */
  usesOfCode: { tries: 1, seconds: 90 },
  exports: { tries: 10, seconds: 600 },
} as const;

type Limit = keyof typeof limits;
type Host = Pick<Platform, "db" | "secret">;

const longestWindowMs = Math.max(...Object.values(limits).map((limit) => limit.seconds)) * 1000;

/** Hashed, so that the table holds no address and no mistyped login. */
function keyOf({ secret }: Host, limit: Limit, subject: string): string {
  return `${limit} ${createHmac("sha256", secret).update(subject).digest("base64url")}`;
}

/** Counts a try across all instances. Returns the seconds to wait, or 0 if it may go ahead. */
export async function countTry(host: Host, limit: Limit, subject: string): Promise<number> {
  const { tries, seconds } = limits[limit];
  const now = Date.now();
  const { count, lastRequest: openedAt } = rateLimits;
  const expired = sql`${openedAt} <= ${now - seconds * 1000}`;
  const [window] = await host.db.unsafeOwner
    .insert(rateLimits)
    .values({ key: keyOf(host, limit, subject), count: 1, lastRequest: now })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        count: sql`case when ${expired} then 1 else ${count} + 1 end`,
        lastRequest: sql`case when ${expired} then ${now} else ${openedAt} end`,
      },
    })
    .returning({ count, openedAt });
  if (window?.count === 1)
    await host.db.unsafeOwner.delete(rateLimits).where(lt(openedAt, now - longestWindowMs));
  return window && window.count > tries ? Math.ceil((window.openedAt - now) / 1000) + seconds : 0;
}

export async function forgetTries(host: Host, limit: Limit, subject: string): Promise<void> {
  await host.db.unsafeOwner.delete(rateLimits).where(eq(rateLimits.key, keyOf(host, limit, subject)));
}
