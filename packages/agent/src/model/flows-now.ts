import type { Context } from "@prokura/core";
import { flowRecords } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import type { Chat } from "../chat";
import { roomIn, withoutFlow } from "../scope/holding";
import type { FlowStanding } from "../scope/route-message";
import type { Step } from "./next-step";
import { hasCacheLapsed } from "./rebuild";

/** Where the flows stand when new input arrives. One that has been submitted is let go at once. */
export async function flowsNow(
  context: Context,
  { platform }: Chat,
  { scope, holding, history }: Pick<Step, "scope" | "holding" | "history">,
): Promise<FlowStanding & Pick<Step, "holding">> {
  const { drafts } = context.company;
  const started = scope.rooms.filter(({ flow }) => flow && drafts.includes(flow.declaration.id));
  const held = roomIn(scope, holding.flow);
  if (held && started.includes(held)) return { holding, underWay: held };
  const [underWay] = started;
  if (!held?.flow || platform.settings.scoping !== "router") return { holding, underWay };

  const records = await context.tx
    .select({ stage: flowRecords.stage })
    .from(flowRecords)
    .where(
      and(eq(flowRecords.companyId, context.actor.companyId), eq(flowRecords.flow, held.flow.declaration.id)),
    );
  if (records.some(({ stage }) => stage === "submitted"))
    return { holding: withoutFlow(scope, holding), underWay };
  // One that was only talked about may yet be started, so it stays for as long as it is read from the cache.
  const isAbandoned = records.length > 0;
  return { holding, underWay, mayLeaveFlow: isAbandoned || hasCacheLapsed(history) };
}
