import type { Context } from "../action";
import { withLaterFacts } from "./carried";
import type { FlowDeclaration } from "./declaration";
import { type Evaluation, evaluate } from "./evaluate";
import { withFilingStatus } from "./frozen";
import { prefilled } from "./prefill";
import { findRecord } from "./records";

/** Writes nothing. Before it is started, a flow shows what it will start with; later facts are stored with the next edit. */
export async function loadEvaluation(context: Context, flow: FlowDeclaration): Promise<Evaluation> {
  const record = await findRecord(context, flow.id);
  if (!flow.prefill || record?.stage === "submitted")
    return withFilingStatus(context, flow.id, evaluate(flow, record));
  const { answers: known } = await prefilled(context, flow);
  return evaluate(flow, record && withLaterFacts(flow.sections, record, known), undefined, known);
}
