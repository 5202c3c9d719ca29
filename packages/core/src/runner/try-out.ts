import type { Action } from "../action";
import { isRefusal } from "../refusal";
import { guardsOf } from "./guard";
import { type Access, type Host, reading, writing } from "./transactions";

const rolledBack = Symbol("rolled back");

/**
 * Runs a write and rolls it back, so that nobody is asked to approve what a guard will refuse.
 * Any other refusal is left to the action's card.
 */
export async function tryOut(host: Host, access: Access, action: Action, input: unknown): Promise<void> {
  if (action.prepare) return;
  for (const guard of guardsOf(host.catalog)) {
    if (!guard.watches.test(action.id) || !(await reading(host, access, guard.isUp))) continue;
    await writing(host, access, { action: action.id, gate: "review" }, async (context) => {
      await action.run(context, input, undefined);
      throw rolledBack;
    }).catch((error) => {
      if (isRefusal(error) ? error.problems[0]?.code === guard.code : error !== rolledBack) throw error;
    });
  }
}
