import { refuse, refuseAsNotFound, type Staff } from "@prokura/core";
import { caseEvents, cases, type Database, type Sql, staff, users } from "@prokura/db";
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { signOutEverywhere } from "./sessions";

export interface StaffMember {
  id: string;
  name: string;
  email: string;
  createdAt: Date;
  deactivatedAt: Date | null;
  openCases: number;
}

const isOpen = inArray(cases.state, ["open", "returned"]);

/** Takes a transaction at the desk, or the owner's connection. */
export function listStaff(tx: Sql): Promise<StaffMember[]> {
  return tx
    .select({
      id: users.id,
      name: users.name,
      email: users.email,
      createdAt: staff.createdAt,
      deactivatedAt: staff.deactivatedAt,
      openCases: tx.$count(cases, and(eq(cases.assigneeId, staff.userId), isOpen)),
    })
    .from(staff)
    .innerJoin(users, eq(users.id, staff.userId))
    .orderBy(users.name, users.email);
}

export async function findStaff(db: Database, email: string): Promise<StaffMember> {
  const found = (await listStaff(db.unsafeOwner)).find(
    (member) => member.email === email.trim().toLowerCase(),
  );
  return (
    found ??
    refuse("noSuchStaff", {
      de: `Niemand im Team hat die Adresse ${email}. „prokura admin list“ nennt alle.`,
      en: `No member of staff has the address ${email}. “prokura admin list” names them all.`,
    })
  );
}

/** Locks the active members, so that two cannot deactivate each other at once. Without `by`, the operator acts. */
async function lockActive(tx: Sql, by: Staff | undefined): Promise<string[]> {
  const rows = await tx
    .select()
    .from(staff)
    .where(isNull(staff.deactivatedAt))
    .orderBy(staff.userId)
    .for("no key update");
  const active = rows.map(({ userId }) => userId);
  return !by || active.includes(by.staffId) ? active : refuseAsNotFound();
}

/** Staff cannot deactivate themselves, so only the operator can leave nobody. */
export function deactivateStaff(
  db: Database,
  { id }: Pick<StaffMember, "id">,
  by?: Staff,
): Promise<{ unassigned: number; stillActive: number }> {
  return db.unsafeOwner.transaction(async (tx) => {
    const active = await lockActive(tx, by);
    if (id === by?.staffId) {
      refuse("ownAccount", {
        de: "Ihr eigenes Konto kann nur jemand anderes aus dem Team deaktivieren.",
        en: "Only another member of staff can deactivate your own account.",
      });
    }
    const stillActive = active.filter((other) => other !== id).length;
    if (!active.includes(id)) return { unassigned: 0, stillActive };
    await tx.update(staff).set({ deactivatedAt: new Date() }).where(eq(staff.userId, id));
    await signOutEverywhere(tx, id);
    return { unassigned: await unassign(tx, id, by?.staffId ?? id), stillActive };
  });
}

/** Where the operator acts, the timeline has the member give up the case themselves. */
async function unassign(tx: Sql, assigneeId: string, staffId: string): Promise<number> {
  const theirs = and(eq(cases.assigneeId, assigneeId), isOpen);
  await tx.execute(sql`insert into ${caseEvents} (company_id, case_id, kind, staff_id, detail)
    select company_id, id, 'assigned', ${staffId}::uuid, '{"assigneeId": null}' from ${cases} where ${theirs}`);
  const freed = await tx
    .update(cases)
    .set({ assigneeId: null, version: sql`${cases.version} + 1` })
    .where(theirs)
    .returning({ id: cases.id });
  return freed.length;
}

/** Their password and second factor are as before. Their cases do not come back. */
export function reactivateStaff(db: Database, { id }: Pick<StaffMember, "id">, by?: Staff): Promise<void> {
  return db.unsafeOwner.transaction(async (tx) => {
    await lockActive(tx, by);
    await tx.update(staff).set({ deactivatedAt: null }).where(eq(staff.userId, id));
  });
}
