import { type Case, deliveries, submissions } from "@prokura/db";
import { eq } from "drizzle-orm";
import { type Action, type Context, defineAction, type Wording } from "../action";
import { fingerprint } from "../fingerprint";
import type { Flow } from "../flow/define-flow";
import { text } from "../flow/fields";
import { plainForm } from "../flow/plain-form";
import { refuse, refuseAsNotFound } from "../refusal";
import { refuseAsEditedSince } from "../runner/restore-rows";
import type { Snapshot } from "../submission";
import { findSubmission } from "../submission-link";
import { type Text, verbatim } from "../text";
import { hasActiveStaff } from "./at-desk";
import { findCase, isClosed, moveCase } from "./cases";
import type { Desk } from "./declaration";
import { holdBack, isHeldBack } from "./hold-back";

interface Reopening extends Wording {
  flow: Flow;
  /** Of the submission that froze it. */
  kind: string;
  desk: Desk;
  consequence: Text;
}

interface Standing {
  recordId: string;
  isFrozen: boolean;
  answers: unknown;
  latest: { id: string };
  liveCase?: Case;
}

const reasonLabel = { de: "Was soll sich ändern?", en: "What needs to change?" };
const form = plainForm({ reason: text({ label: reasonLabel, maxLength: 1000 }) });

/** Unfreezes a submitted flow. Staff review it where they have the case, and otherwise another member does. */
export function defineReopening({ flow, kind, desk, consequence, ...wording }: Reopening): Action {
  async function load(context: Context): Promise<Standing> {
    const { record, answers } = await flow.load(context);
    const about = { kind, subject: record?.id ?? refuseAsEditedSince() };
    const latest = (await findSubmission(context, about, "submitted")) ?? refuseAsNotFound();
    const found = await findCase(context, about);
    const liveCase = found?.submissionId === latest.id && !isClosed(found) ? found : undefined;
    return { recordId: about.subject, isFrozen: record?.stage === "submitted", answers, latest, liveCase };
  }

  async function readReason(context: Context, given: Record<string, unknown>): Promise<string> {
    const { record } = await flow.load(context);
    const why = await desk.whyFinal(context, { kind, subject: record?.id ?? "" });
    if (why) refuse("final", why);
    const needed = { de: "Sagen Sie kurz, was sich ändern soll.", en: "Say briefly what needs to change." };
    return form.read(given).reason ?? refuse("reasonNeeded", needed, { field: "reason" });
  }

  async function reopen(context: Context, standing: Standing, reason?: string): Promise<void> {
    await holdBack(context, standing.latest.id);
    await flow.unfreeze(context, standing.recordId);
    if (!standing.liveCase) return;
    const event = { kind: "reopened", detail: { text: reason } } as const;
    await moveCase(context, desk, standing.liveCase, { state: "returned", message: null, event });
  }

  /** Only the very answers that were submitted can stand as submitted again. */
  async function refreeze(context: Context, { answers, latest, liveCase }: Standing): Promise<void> {
    const [row] = await context.tx.select().from(submissions).where(eq(submissions.id, latest.id));
    const [delivery] = await context.tx
      .select()
      .from(deliveries)
      .where(eq(deliveries.submissionId, latest.id));
    if (delivery && isHeldBack(delivery)) {
      refuse("heldBack", {
        de: "Beim Öffnen wurde der Versand angehalten. Schließen Sie die Angaben neu ab, damit sie hinausgehen.",
        en: "Reopening stopped the delivery. Submit the answers again, so that they go out.",
      });
    }
    const isAsSubmitted = fingerprint((row?.snapshot as Snapshot | undefined)?.data) === fingerprint(answers);
    if (!isAsSubmitted || (row?.handedOver && !liveCase) || liveCase?.message) refuseAsEditedSince();
    await flow.freeze(context);
    if (liveCase) await moveCase(context, desk, liveCase, { state: "open", event: { kind: "refrozen" } });
  }

  return defineAction({
    ...wording,
    input: form.input,
    form: async () => form.view({}),
    writes: true,
    risk: "high",
    confirmation: "review",

    async deskCase(context) {
      const { liveCase } = await load(context);
      return liveCase && (await hasActiveStaff(context.tx)) ? liveCase.id : undefined;
    },

    async preview(context, given) {
      const reason = await readReason(context, given);
      return { title: wording.label, rows: [{ label: reasonLabel, after: verbatim(reason) }], consequence };
    },

    async run(context, given) {
      await reopen(context, await load(context), await readReason(context, given));
      return { reopened: true, url: context.url(`/${flow.declaration.id}`) };
    },

    revert: {
      kind: "restore",
      suits: ({ isNotarised, isRegistered }) => !isNotarised && !isRegistered,
      async run(context, [change]) {
        const standing = await load(context);
        if (change?.rowId !== standing.recordId) refuseAsEditedSince();
        if (standing.isFrozen === (change.before === "submitted")) return;
        await (standing.isFrozen ? reopen : refreeze)(context, standing);
      },
    },
  });
}
