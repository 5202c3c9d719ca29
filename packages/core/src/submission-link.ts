import { type SubmissionRow, submissions } from "@prokura/db";
import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import type { z } from "zod";
import { type Action, type Context, defineAction, type Read } from "./action";
import { refuseAsNotFound } from "./refusal";
import { restoreRows } from "./runner/restore-rows";
import type { Door, Snapshot } from "./submission";
import type { Text } from "./text";

/** For a link whose call is not itself the draft's input: it names records loosely, or several of them. */
export interface LinkRequest<Input, Request, Prepared> {
  input: z.ZodType<Request>;
  /** Slow work, such as rendering what is to be enclosed. */
  prepare?(read: Read, request: Request): Promise<Prepared>;
  /** Stores what was prepared. Each input names its record for good. `more`: how many were left for a later call. */
  drafts(context: Context, request: Request, prepared: Prepared): Promise<{ inputs: Input[]; more?: number }>;
}

export interface SubmissionLink {
  url: string;
  /** Of several: all of them are. */
  readyToSubmit: boolean;
  missing: string[];
  count?: number;
  more?: number;
  /** What the person should know of a transfer, a return or a business's own mails, for the first few that have any. */
  notes?: { about: Text; says: Text[] }[];
}

interface Draft {
  id: string;
  snapshot: Snapshot;
}

const mostNotes = 5;

/** The one test behind `readyToSubmit`, the preview's button and Submit itself. */
export function isReady({ closed, missing, recipient, handover, transfer }: Snapshot): boolean {
  return !closed && missing.length === 0 && (recipient ?? handover ?? transfer) !== undefined;
}

export function linkAction<Input, Data, Request, Prepared>(
  door: Door<Input, Data, Request, Prepared>,
): Action {
  const { request } = door;
  return defineAction<unknown, SubmissionLink, unknown>({
    ...door.link,
    input: request?.input ?? door.input,
    writes: true,
    risk: "low",
    confirmation: "execute",
    revert: restoreRows,
    prepare: request?.prepare,
    async run(context, given, prepared) {
      const { inputs, more } = (await request?.drafts(context, given as Request, prepared as Prepared)) ?? {
        inputs: [given as Input],
      };
      const drafts: Draft[] = [];
      for (const input of inputs) {
        const snapshot = await door.snapshot(context, input);
        const about = { kind: door.kind, subject: snapshot.subject };
        const { id } =
          (snapshot.closed && (await findSubmission(context, about, "submitted"))) ||
          (await storeDraft(context, about, input));
        drafts.push({ id, snapshot });
      }
      return { ...linkTo(context, drafts), ...(more ? { more } : {}) };
    },
  });
}

function linkTo({ url }: Context, drafts: Draft[]): SubmissionLink {
  const ids = drafts.map(({ id }) => id);
  const snapshots = drafts.map(({ snapshot }) => snapshot);
  const missing = snapshots.flatMap((one) => one.missing.map(({ code }) => code));
  const notes = snapshots
    .filter(({ mail, transfer, aside }) => mail ?? transfer ?? aside)
    .map((one) => ({
      about: one.title,
      says: [...one.missing.map(({ message }) => message), ...one.warnings, ...(one.aside?.warnings ?? [])],
    }))
    .filter(({ says }) => says.length > 0);
  return {
    readyToSubmit: snapshots.every(isReady),
    ...(ids.length === 1
      ? { url: url(`/submissions/${ids[0]}`), missing }
      : { url: url(`/send?ids=${ids.join()}`), missing: [...new Set(missing)], count: ids.length }),
    ...(notes.length > 0 && { notes: notes.slice(0, mostNotes) }),
  };
}

type About = Pick<SubmissionRow, "kind" | "subject">;

/** The subject's draft, or its latest submission. */
export async function findSubmission(
  { tx, actor }: Context,
  { kind, subject }: About,
  stage: "draft" | "submitted",
): Promise<Pick<SubmissionRow, "id" | "reference"> | undefined> {
  const inStage = (stage === "draft" ? isNull : isNotNull)(submissions.submittedAt);
  const [row] = await tx
    .select({ id: submissions.id, reference: submissions.reference })
    .from(submissions)
    .where(
      and(
        eq(submissions.companyId, actor.companyId),
        eq(submissions.kind, kind),
        eq(submissions.subject, subject),
        inStage,
      ),
    )
    .orderBy(desc(submissions.submittedAt))
    .limit(1);
  return row;
}

async function storeDraft({ tx, actor }: Context, about: About, input: unknown): Promise<{ id: string }> {
  const { id, companyId, kind, subject, submittedAt } = submissions;
  const latest = { input, preparedBy: actor.userId };
  const [row] = await tx
    .insert(submissions)
    .values({ companyId: actor.companyId, ...about, ...latest })
    .onConflictDoUpdate({ target: [companyId, kind, subject], targetWhere: isNull(submittedAt), set: latest })
    .returning({ id });
  return row ?? refuseAsNotFound();
}
