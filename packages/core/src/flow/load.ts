import type { Context } from "../action";
import type { FlowDeclaration } from "./declaration";
import { type Evaluation, evaluate } from "./evaluate";
import { prefilled } from "./prefill";
import { findRecord } from "./records";

/** Before it is started, a flow shows what it will start with. */
export async function loadEvaluation(context: Context, flow: FlowDeclaration): Promise<Evaluation> {
  const record = await findRecord(context, flow.id);
  return evaluate(flow, record, undefined, record ? undefined : (await prefilled(context, flow)).answers);
}
