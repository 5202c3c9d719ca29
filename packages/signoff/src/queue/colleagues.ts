import { atDesk, refuse, type Staff } from "@prokura/core";
import { type Sql, staff, users } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq, isNull } from "drizzle-orm";

export interface Colleague {
  id: string;
  name: string;
  /** Only the active can be given a case. The others may still hold some. */
  isActive: boolean;
}

/** All staff by name, including whoever asks. */
export function listColleagues({ db }: Platform, asker: Staff): Promise<Colleague[]> {
  return atDesk(db, asker, colleaguesIn);
}

export async function colleaguesIn(tx: Sql): Promise<Colleague[]> {
  const found = await tx
    .select({ id: users.id, name: users.name, isActive: isNull(staff.deactivatedAt).mapWith(Boolean) })
    .from(staff)
    .innerJoin(users, eq(users.id, staff.userId));
  return found.sort((one, other) => one.name.localeCompare(other.name, "de"));
}

export async function requireAssignable(tx: Sql, assigneeId: string | null): Promise<void> {
  if (assigneeId === null) return;
  if ((await colleaguesIn(tx)).some(({ id, isActive }) => id === assigneeId && isActive)) return;
  refuse(
    "notActiveStaff",
    {
      de: "Diese Person ist nicht oder nicht mehr im Team. Wählen Sie jemand anderen.",
      en: "That person is not an active member of staff. Choose someone else.",
    },
    { field: "assigneeId" },
  );
}
