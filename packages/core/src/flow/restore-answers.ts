import type { Revert } from "../action";
import { refuseAsEditedSince, restoreRows } from "../runner/restore-rows";
import { carryOver } from "./carry-over";
import type { FlowDeclaration } from "./declaration";
import { findRecord, refuseIfSubmitted } from "./records";

/** Restores a flow's record, unless it has been submitted or replaced since. */
export function restoreAnswers(flow: FlowDeclaration): Revert {
  return {
    kind: "restore",
    async run(context, changes) {
      const current = await findRecord(context, flow.id);
      refuseIfSubmitted(current);
      const ofRecord = changes.filter((change) => change.tableName === "flow_records");
      const editsAnswers = ofRecord.some((change) => change.path[0] === "answers");
      if (current ? ofRecord.some((change) => change.rowId !== current.id) : editsAnswers)
        refuseAsEditedSince();
      await restoreRows.run(
        context,
        changes.filter((change) => change.tableName !== "companies"),
      );
      await carryOver(context, flow, current, await findRecord(context, flow.id));
    },
  };
}
