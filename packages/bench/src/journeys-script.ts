import { toolName } from "@prokura/agent";
import { catalog } from "@prokura/catalog";
import { call, type Reply, say, twoFounderUg } from "@prokura/testing";

export type Calls = [id: string, input?: object][];

export const wholeUgCalls: Calls = twoFounderUg.map(([action, input]) => [`incorporation.${action}`, input]);

/**
 * A scripted model that knows which calls each message needs. It makes them once it holds their tools,
 * and moves to their room first if it does not, so a miss of the router costs it a call as it would a real one.
 */
export function knowing(callsFor: (message: string) => Calls | undefined): Reply {
  return ({ lastUserText, toolNames, toolResults, body }) => {
    const newest = body.messages.findLast(({ role }) => role === "user")?.content;
    // Where the scope has changed, the fresh record follows the results.
    const isResult = Array.isArray(newest) && newest.some(({ type }) => type === "tool_result");
    const hasActed = isResult && toolResults.some(({ name }) => name !== "load_context");
    const calls = hasActed ? [] : (callsFor(lastUserText.split("\n").at(-1) ?? "") ?? []);
    if (calls.length === 0) return say("That is done. What would you like to do next?");
    const [missing] = calls.find(([id]) => !toolNames.includes(toolName(id))) ?? [];
    if (missing)
      return call("load_context", { room: catalog.actions.get(missing)?.room.id, need: toolName(missing) });
    return calls.map(([id, input]) => call(toolName(id), input));
  };
}
