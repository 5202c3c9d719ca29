import { randomUUID } from "node:crypto";
import { type Database, staff, users } from "@prokura/db";

/** A member of staff who has no login, for what is tested below the screens. */
export async function addStaff(db: Database, name = "Ines Brandt"): Promise<{ staffId: string }> {
  const staffId = randomUUID();
  await db.unsafeOwner.insert(users).values({ id: staffId, name, email: `${staffId}@example.com` });
  await db.unsafeOwner.insert(staff).values({ userId: staffId });
  return { staffId };
}
