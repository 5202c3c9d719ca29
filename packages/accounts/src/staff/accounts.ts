import { refuse } from "@prokura/core";
import { credentials, type Sql, secondFactors, staff, users } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { hashPassword } from "better-auth/crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { freshKeys } from "./keys";
import { readablePassword } from "./random-text";
import type { StaffMember } from "./roster";
import { signOutEverywhere } from "./sessions";

type Host = Pick<Platform, "db" | "secret">;

export interface StaffLogin extends Pick<StaffMember, "id" | "name" | "email"> {
  password: string;
}

/** Hashing is slow, so it happens before the transaction that stores the result. */
async function freshSecrets(
  secret: string,
): Promise<{ password: string; store(tx: Sql, userId: string): Promise<void> }> {
  const password = readablePassword();
  const [hash, keys] = await Promise.all([hashPassword(password), freshKeys(secret)]);
  return {
    password,
    async store(tx, userId) {
      await tx.delete(credentials).where(eq(credentials.userId, userId));
      await tx.delete(secondFactors).where(eq(secondFactors.userId, userId));
      await tx
        .insert(credentials)
        .values({ userId, accountId: userId, providerId: "credential", password: hash });
      await tx.insert(secondFactors).values({ userId, ...keys });
    },
  };
}

/** Always a new account: addresses are not verified, so an existing one could be anybody's. */
export async function createStaff(
  { db, secret }: Host,
  typed: { name: string; email: string },
): Promise<StaffLogin> {
  const [name, email] = [typed.name.trim(), typed.email.trim().toLowerCase()];
  if (!z.email().max(254).safeParse(email).success) {
    refuse("invalidEmail", {
      de: "Geben Sie eine E-Mail-Adresse wie name@example.com ein.",
      en: "Enter an email address such as name@example.com.",
    });
  }
  if (!/^\P{Cc}{1,200}$/u.test(name)) {
    refuse("invalidName", {
      de: "Ein Name hat 1 bis 200 Zeichen in einer Zeile.",
      en: "A name has 1 to 200 characters on one line.",
    });
  }
  const { password, store } = await freshSecrets(secret);
  return db.unsafeOwner.transaction(async (tx) => {
    const [user] = await tx
      .insert(users)
      .values({ name, email, twoFactorEnabled: true })
      .onConflictDoNothing()
      .returning();
    if (!user) return refuseAsTaken(tx, email);
    await tx.insert(staff).values({ userId: user.id });
    await store(tx, user.id);
    return { id: user.id, name, email, password };
  });
}

async function refuseAsTaken(tx: Sql, email: string): Promise<never> {
  const [member] = await tx
    .select()
    .from(staff)
    .innerJoin(users, eq(users.id, staff.userId))
    .where(eq(users.email, email));
  if (member) {
    refuse("alreadyStaff", {
      de: `${email} gehört schon zum Team. Ein neues Passwort gibt „prokura admin reset“.`,
      en: `${email} is a member of staff already. For a new password, use “prokura admin reset”.`,
    });
  }
  refuse("addressTaken", {
    de: `Mit ${email} hat sich schon jemand registriert. Adressen werden nicht geprüft, daher wird dieses Konto kein Teamkonto. Nehmen Sie eine andere Adresse.`,
    en: `Someone has already signed up with ${email}. Addresses are not verified, so that account cannot become staff. Use another address.`,
  });
}

/** The old password, key, recovery codes and sessions stop working. The next sign-in enrols again. */
export async function resetStaff(
  { db, secret }: Host,
  { id, name, email }: StaffMember,
): Promise<StaffLogin> {
  const { password, store } = await freshSecrets(secret);
  await db.unsafeOwner.transaction(async (tx) => {
    await store(tx, id);
    await signOutEverywhere(tx, id);
  });
  return { id, name, email, password };
}
