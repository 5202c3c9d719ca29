import { type Sql, secondFactors, users, verifications } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import { and, eq, isNull } from "drizzle-orm";
import { randomText, recoveryCode } from "./random-text";

type Host = Pick<Platform, "db" | "secret">;

/** What a member needs to set up their authenticator app. */
export interface Enrolment {
  totpSecret: string;
  totpUri: string;
  recoveryCodes: string[];
}

const base32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
/** Tells better-auth that the key is stored as authenticator apps take it. */
const prefix = "base32:";

/** A key of 160 bits (RFC 4226, 4) and ten recovery codes, in the form that better-auth reads. */
export async function freshKeys(key: string): Promise<{ secret: string; backupCodes: string }> {
  return {
    secret: await symmetricEncrypt({ key, data: prefix + randomText(base32, 32) }),
    backupCodes: await symmetricEncrypt({
      key,
      data: JSON.stringify(Array.from({ length: 10 }, recoveryCode)),
    }),
  };
}

const awaitsEnrolment = (userId: string) =>
  and(eq(secondFactors.userId, userId), isNull(secondFactors.enrolledAt));

/** Undefined once the member has enrolled: from then on, nothing shows the key. */
export async function pendingEnrolment(
  { db, secret: key }: Host,
  userId: string,
): Promise<Enrolment | undefined> {
  const [stored] = await db.unsafeOwner
    .select({ secret: secondFactors.secret, backupCodes: secondFactors.backupCodes, email: users.email })
    .from(secondFactors)
    .innerJoin(users, eq(users.id, secondFactors.userId))
    .where(awaitsEnrolment(userId));
  if (!stored) return undefined;
  const totpSecret = (await symmetricDecrypt({ key, data: stored.secret })).slice(prefix.length);
  return {
    totpSecret,
    totpUri: `otpauth://totp/Prokura:${encodeURIComponent(stored.email)}?secret=${totpSecret}&issuer=Prokura`,
    recoveryCodes: JSON.parse(await symmetricDecrypt({ key, data: stored.backupCodes })),
  };
}

/** Each sign-in before enrolment gets its own key, so that nobody keeps a copy of the one that counts. */
export async function restartEnrolment({ db, secret }: Host, userId: string): Promise<void> {
  const keys = await freshKeys(secret);
  await db.unsafeOwner.transaction(async (tx) => {
    const replaced = await tx.update(secondFactors).set(keys).where(awaitsEnrolment(userId)).returning();
    if (replaced.length > 0) await endChallenges(tx, userId);
  });
}

export async function completeEnrolment({ db }: Host, userId: string): Promise<void> {
  await db.unsafeOwner.update(secondFactors).set({ enrolledAt: new Date() }).where(awaitsEnrolment(userId));
}

/** For sample staff, whose key is printed instead of shown. */
export async function enrolAtOnce(host: Host, userId: string): Promise<Enrolment | undefined> {
  const enrolment = await pendingEnrolment(host, userId);
  await completeEnrolment(host, userId);
  return enrolment;
}

/** A challenge is a sign-in that has got past the password. */
export async function endChallenges(tx: Sql, userId: string): Promise<void> {
  await tx.delete(verifications).where(eq(verifications.value, userId));
}
