import { flowRecords } from "@prokura/db";
import { z } from "zod";
import { type Action, defineAction } from "../action";
import { caseOfRecord, withdrawCaseOf } from "../desk/cases";
import { sum } from "../money";
import { carryOver } from "./carry-over";
import type { FlowDeclaration } from "./declaration";
import { draftDocuments } from "./draft-documents";
import { evaluate } from "./evaluate";
import { loadEvaluation } from "./load";
import { adviceIn } from "./note";
import { prefilled } from "./prefill";
import { findRecord, requireDraft, updateRecord } from "./records";
import { restoreAnswers } from "./restore-answers";

export const noInput = z.strictObject({});

/** The actions on a flow's record as a whole: read it, start it, give it up. */
export function recordActions(flow: FlowDeclaration): Record<"get" | "start" | "abandon", Action> {
  const revert = restoreAnswers(flow);

  const get = defineAction({
    ...flow.get,
    input: noInput,
    writes: false,
    async run(context) {
      const evaluation = await loadEvaluation(context, flow);
      const documents = await draftDocuments(context, evaluation);
      const fromStaff =
        evaluation.record && ((await caseOfRecord(context, evaluation.record.id))?.message ?? undefined);
      return {
        answers: evaluation.sheet.plainAnswers(),
        advice: adviceIn(evaluation.notes),
        documents,
        fromStaff,
      };
    },
  });

  const start = defineAction({
    ...flow.start,
    input: noInput,
    writes: true,
    risk: "low",
    confirmation: "execute",
    revert: { ...revert, amountsTo: flow.abandon.id },
    async run(context) {
      const { tx, actor } = context;
      const start = await prefilled(context, flow);
      const created = await tx
        .insert(flowRecords)
        .values({
          companyId: actor.companyId,
          flow: flow.id,
          ...start,
          carried: flow.prefill && start.answers,
        })
        .onConflictDoNothing()
        .returning({ id: flowRecords.id });
      return { resumed: created.length === 0 };
    },
  });

  const abandon = defineAction({
    ...flow.abandon,
    input: noInput,
    writes: true,
    risk: "medium",
    confirmation: "confirm",
    revert,
    async preview(context) {
      const { sheet } = evaluate(flow, requireDraft(await findRecord(context, flow.id)));
      const rows = sheet.sectionsOn().map(([key, { title }]) => {
        const count = sum(sheet.entriesOf(key).map((entry) => Object.keys(entry.stored).length));
        return { label: title, before: { de: `Angaben: ${count}`, en: `Answers: ${count}` } };
      });
      return { title: flow.abandon.label, rows, consequence: flow.abandon.consequence };
    },
    async run(context) {
      const record = requireDraft(await findRecord(context, flow.id));
      await updateRecord(context, record.id, { stage: "abandoned" });
      await carryOver(context, flow, record, undefined);
      await withdrawCaseOf(context, record.id);
      return { abandoned: true };
    },
  });

  return { get, start, abandon };
}
