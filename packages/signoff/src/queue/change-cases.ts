import { eachLocale, type NewCaseEvent, type Problem, Refusal, refuse, type Staff } from "@prokura/core";
import { type Case, caseEvents, cases, type Sql } from "@prokura/db";
import { inArray, sql } from "drizzle-orm";
import { z } from "zod";

/** A case as a page showed it. */
export type SeenCase = Pick<Case, "id" | "version">;

export interface CasesChanged {
  outcome: "done";
  /** Leaves out those that were so already. */
  changed: number;
  /** A problem for each case that was left alone. Its `field` is the case's id. */
  skipped: Problem[];
}

export interface CaseChange {
  set: Pick<Case, "assigneeId"> | Pick<Case, "followUpOn">;
  event: NewCaseEvent;
}

export const mostCasesAtOnce = 500;

const reasons = {
  notFound: { de: "Diesen Fall gibt es nicht mehr.", en: "This case no longer exists." },
  caseChanged: {
    de: "Der Fall wurde inzwischen geändert. Prüfen Sie den neuen Stand und versuchen Sie es noch einmal.",
    en: "The case has changed in the meantime. Check where it stands now and try again.",
  },
  caseClosed: {
    de: "Der Fall ist geschlossen und braucht keine Wiedervorlage.",
    en: "The case is closed and needs no follow-up.",
  },
};

/** Changes those that are still as they were seen. If every one has to be skipped, that is a refusal. */
export async function changeCases(
  tx: Sql,
  staff: Staff,
  seen: SeenCase[],
  change: CaseChange,
): Promise<CasesChanged> {
  const versions = new Map(seen.map(({ id, version }) => [id, version]));
  requireWithinLimit(versions.size);
  const ids = [...versions.keys()].filter((id) => z.guid().safeParse(id).success);
  // Locked in one order, so that two overlapping selections cannot deadlock.
  const found = await tx
    .select()
    .from(cases)
    .where(inArray(cases.id, ids))
    .orderBy(cases.id)
    .for("no key update");

  const due: Case[] = [];
  const skipped: Problem[] = [];
  for (const [id, version] of versions) {
    const row = found.find((one) => one.id === id);
    if (!row) skipped.push({ code: "notFound", message: reasons.notFound, field: id });
    else if (Object.entries(change.set).every(([name, value]) => row[name as keyof Case] === value)) continue;
    else if (row.version !== version) skipped.push(skip(row, "caseChanged"));
    else if ("followUpOn" in change.set && row.turn === null) skipped.push(skip(row, "caseClosed"));
    else due.push(row);
  }
  if (skipped.length === versions.size) throw new Refusal(skipped);
  await applyChange(tx, staff, due, change);
  return { outcome: "done", changed: due.length, skipped };
}

/** To cases that this transaction has locked. */
export async function applyChange(
  tx: Sql,
  { staffId }: Staff,
  locked: Pick<Case, "id" | "companyId">[],
  { set, event }: CaseChange,
): Promise<void> {
  if (locked.length === 0) return;
  const ids = locked.map(({ id }) => id);
  await tx
    .update(cases)
    .set({ ...set, version: sql`${cases.version} + 1` })
    .where(inArray(cases.id, ids));
  await tx
    .insert(caseEvents)
    .values(locked.map(({ id, companyId }) => ({ caseId: id, companyId, staffId, ...event })));
}

function skip({ id, title, reference }: Case, code: keyof typeof reasons): Problem {
  const message = eachLocale((locale) => `${title} (${reference}): ${reasons[code][locale]}`);
  return { code, message, field: id };
}

function requireWithinLimit(count: number): void {
  if (count === 0) {
    refuse("noCases", { de: "Wählen Sie mindestens einen Fall aus.", en: "Select at least one case." });
  }
  if (count > mostCasesAtOnce) {
    refuse("tooManyCases", {
      de: `Das sind ${count} Fälle. Wählen Sie höchstens ${mostCasesAtOnce} auf einmal aus.`,
      en: `That is ${count} cases. Select at most ${mostCasesAtOnce} at once.`,
    });
  }
}
