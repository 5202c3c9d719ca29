import { type Filing, type SubmissionRow, submissions } from "@prokura/db";
import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import type { z } from "zod";
import { type Action, type Context, defineAction, type Wording } from "./action";
import type { Desk } from "./desk/declaration";
import type { ElsterMapping } from "./elster";
import type { Handover } from "./filing";
import type { Fields } from "./flow/field";
import type { PlainForm } from "./flow/plain-form";
import type { AnswerSection, OpenPoint } from "./flow/summary";
import { refuseAsNotFound } from "./refusal";
import type { Report } from "./report";
import { restoreRows } from "./runner/restore-rows";
import type { Text } from "./text";

/** All that the preview shows and all that is sent. Submit names its fingerprint. */
export interface Snapshot<Data = unknown> {
  /** What it is about, within its kind. */
  subject: string;
  /** The subject has been submitted and takes no further submission. */
  closed: boolean;
  title: Text;
  recipient?: { name: string; email: string };
  /** In place of a recipient, once the answers are complete: an office is never mailed. */
  handover?: Handover;
  sections: AnswerSection[];
  reports: Report[];
  warnings: Text[];
  missing: OpenPoint[];
  /** What the documents and the letter are made from. */
  data: Data;
}

/** The one test behind `readyToSubmit`, the preview's button and Submit itself. */
export function isReady({ closed, missing, recipient, handover }: Snapshot): boolean {
  return !closed && missing.length === 0 && (recipient ?? handover) !== undefined;
}

export interface DocumentType<Data = unknown> {
  kind: string;
  title: Text;
  /** Without its extension. */
  fileName: string;
  applies(data: Data): boolean;
  render(data: Data, stamp: { at: Date; fingerprint: string }): Promise<Uint8Array>;
}

export interface Envelope {
  reference: string;
  sender: { name: string; email: string };
  /** Staff send it to someone other than the recipient whom its documents name. */
  isRedirected?: boolean;
  /** Set where the submission admits a guest. */
  guestUrl?: string;
}

/** The part of a flow that a guest may see and fill in. */
export interface GuestAccess {
  entry: string;
  fields: readonly string[];
  heading: Text;
}

/** The recipient may join the company, under a login with their address. */
export interface JoinAccess {
  invitationId: string;
  /** The link proves the address, so it is shown to nobody. */
  mailedOnly: boolean;
}

export const guestDays = 14;

export function guestExpiry(submittedAt: Date): Date {
  return new Date(submittedAt.getTime() + guestDays * 24 * 3600 * 1000);
}

export interface JustSubmitted<Data> {
  id: string;
  at: Date;
  data: Data;
  sendsMail: boolean;
}

interface Mailed<Data> {
  goesTo?: undefined;
  letter(data: Data, envelope: Envelope): { subject: string; text: string };
  words: {
    declaration: Text;
    /** The button, where mail can be sent. It names the recipient. */
    send(recipient: string): Text;
    /** The button, where it cannot. */
    prepare: Text;
    /** What to do with a submission that was not sent. */
    handOver(recipient: string): Text;
    nextSteps: Text[];
  };
}

/** Its button and declaration depend on the way that the installation has to the office. */
interface HandedIn<Data> {
  goesTo: Filing["goesTo"];
  /** Lets it go through ELSTER, where the operator supplies ERiC. */
  elster?: ElsterMapping<Data>;
  words: { nextSteps: Text[] };
  /** What the founder records once it is handed in: `handedInOn` and `proof`. */
  proofForm: PlainForm<Fields>;
  /** Where the office answers with a `taxNumber`. */
  taxNumberForm?(submitted?: Data): PlainForm<Fields>;
}

type SubmissionDeclaration<Input, Data> = Door<Input, Data> & (Mailed<Data> | HandedIn<Data>);

interface Door<Input, Data> {
  kind: string;
  /** What such a submission is called. */
  title: Text;
  /** The action that returns the link. */
  link: Wording & Pick<Action, "form">;
  input: z.ZodType<Input>;
  /** Filing and paying ask for the password again. */
  asksPassword: boolean;
  /** How long the law has it kept, from the end of its year, even if the company is deleted. */
  retention: { years: number; basis: string } | "none";
  /** The company's page on which it is filled in, where that is not its room's. */
  formPage?: string;
  snapshot(context: Context, input: Input): Promise<Snapshot<Data>>;
  documents: readonly DocumentType<Data>[];
  /** Makes it a case, where the operator has staff. */
  desk?: Desk;
  /** Runs in Submit's transaction. */
  onSubmit?(context: Context, submitted: JustSubmitted<Data>): Promise<void>;
  /** Gives the recipient a link, which works for as long as this returns something. */
  guest?(context: Context, submitted: Snapshot<Data>): Promise<GuestAccess | JoinAccess | undefined>;
  /** Where that link leads; `guest` unless said. */
  guestPage?: "guest" | "join";
}

export type Submission<Input = unknown, Data = unknown> = SubmissionDeclaration<Input, Data> & {
  action: Action;
};

/** A door: its action stores a draft and returns the link. Only a person's Submit goes through. */
export function defineSubmission<Input, Data>(
  declaration: SubmissionDeclaration<Input, Data>,
): Submission<Input, Data> {
  const action = defineAction({
    ...declaration.link,
    input: declaration.input,
    writes: true,
    risk: "low",
    confirmation: "execute",
    revert: restoreRows,
    async run(context, input) {
      const snapshot = await declaration.snapshot(context, input);
      const { subject, closed, missing } = snapshot;
      const about = { kind: declaration.kind, subject };
      const row =
        (closed && (await findSubmission(context, about, "submitted"))) ||
        (await storeDraft(context, about, input));
      return {
        url: context.url(`/submissions/${row.id}`),
        readyToSubmit: isReady(snapshot),
        missing: missing.map((point) => point.code),
      };
    },
  });
  return { ...declaration, action };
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
