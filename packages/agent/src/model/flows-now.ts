import { type Context, isUndecided, type Room } from "@prokura/core";
import { flowRecords } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import type { Chat } from "../chat";
import { flowsAhead, roomsOf } from "../scope/flows";
import { isFlat, roomIn, withoutFlow } from "../scope/holding";
import type { FlowStanding } from "../scope/route-message";
import type { Scope } from "../scope/scope";
import type { Step } from "./next-step";
import { hasCacheLapsed } from "./rebuild";

/** Where the flows stand when new input arrives. One that has been submitted is let go at once. */
export async function flowsNow(
  context: Context,
  { platform }: Chat,
  { scope, holding, history }: Pick<Step, "scope" | "holding" | "history">,
  page: string | undefined,
): Promise<FlowStanding & Pick<Step, "holding">> {
  const started: Room[] = roomsOf(scope.rooms, context.company.drafts);
  const held = roomIn(scope, holding.flow);
  const open = formOpen(scope, page);
  if (open) {
    const stays = open === held || isFlat(platform);
    return { holding: stays ? holding : withoutFlow(scope, holding), underWay: open };
  }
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

/** A new company is shown the first form without having asked for it. */
function formOpen(scope: Scope, page: string | undefined): Room | undefined {
  return flowsAhead(scope)
    .slice(isUndecided(scope.company) ? 1 : 0)
    .find(({ id }) => id === page);
}
