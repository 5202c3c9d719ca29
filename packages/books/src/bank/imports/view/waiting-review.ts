import type { Context } from "@prokura/core";
import { type Import, proposals } from "@prokura/db";
import { and, eq, or, sql } from "drizzle-orm";

/** A request to take this import back, or to undo its last move. Only those who asked or decide can open it. */
export async function reviewAbout(
  { tx, actor: { companyId, userId } }: Context,
  { id, revision }: Pick<Import, "id" | "revision">,
): Promise<{ id: string; canOpen: boolean } | undefined> {
  const { action, input, status, gate } = proposals;
  const isAbout = or(
    and(eq(action, "bank.remove_import"), sql`${input} ->> 'import' = ${id}`),
    and(eq(action, "history.undo"), sql`${input} ->> 'revision' = ${String(revision)}`),
  );
  const [found] = await tx
    .select()
    .from(proposals)
    .where(and(eq(proposals.companyId, companyId), eq(status, "pending"), eq(gate, "review"), isAbout));
  return found && { id: found.id, canOpen: [found.requestedBy, ...found.deciders].includes(userId ?? "") };
}
