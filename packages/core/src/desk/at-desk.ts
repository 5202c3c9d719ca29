import { type Database, rowsOf, type Sql } from "@prokura/db";
import { sql } from "drizzle-orm";
import type { Staff } from "../actor";
import { refuseAsNotFound } from "../refusal";

/** A transaction for staff. It names no company, and sees what the `desk_` policies show. */
export function atDesk<Result>(
  db: Database,
  staff: Staff,
  work: (tx: Sql) => Promise<Result>,
): Promise<Result> {
  return db.transaction({ userId: staff.staffId, desk: true }, async (tx) => {
    await requireActive(tx, staff);
    return work(tx);
  });
}

export async function requireActive(tx: Sql, { staffId }: Staff): Promise<void> {
  const [found] = await rowsOf<{ active: boolean }>(tx, sql`select is_active_staff(${staffId}) as active`);
  if (!found?.active) refuseAsNotFound();
}

export async function hasActiveStaff(tx: Sql): Promise<boolean> {
  const [found] = await rowsOf<{ any: boolean }>(tx, sql`select has_active_staff() as any`);
  return found?.any ?? false;
}
