import { elsterChecks } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import type { Context } from "../action";
import type { Evaluation } from "./evaluate";
import type { Note } from "./note";
import { summarize } from "./summary";

/** For the form: what ERiC said at the last preview, beside each answer that has not been changed since. */
export async function withObjections(
  { tx, actor, catalog }: Context,
  evaluation: Evaluation,
): Promise<Evaluation> {
  const { record } = evaluation;
  const submission = record?.stage === "draft" ? catalog.submissions.get(record.flow)?.submission : undefined;
  if (!record || !submission?.goesTo || !submission.elster) return evaluation;
  const [check] = await tx
    .select()
    .from(elsterChecks)
    .where(
      and(
        eq(elsterChecks.companyId, actor.companyId),
        eq(elsterChecks.kind, submission.kind),
        eq(elsterChecks.subject, record.id),
      ),
    );
  if (!check?.errors.length) return evaluation;
  const rows = summarize(evaluation).flatMap(({ entries }) => entries.flatMap((entry) => entry.rows));
  const objections = check.errors.flatMap(({ path, answer, message }): Note[] => {
    if (!path || !rows.some((row) => row.path === path && row.value?.de === answer)) return [];
    const words = {
      de: `ELSTER bei der letzten Prüfung: ${message}`,
      en: `ELSTER, at the last check: ${message}`,
    };
    return [{ code: "elsterObjects", level: "warns", at: path, message: words }];
  });
  return { ...evaluation, notes: [...evaluation.notes, ...objections] };
}
