import type { MessagePort } from "node:worker_threads";
import { isRefusal, type Problem } from "@prokura/core/pure";
import { type Send, type TaskName, tasks } from "./tasks";

export interface Order {
  name: string;
  input: unknown;
  port: MessagePort;
  /** How many messages the caller has yet to deal with. */
  unread: Int32Array;
}

/** A thrown `Refusal` would lose its problems between threads. */
export type Outcome = { output: unknown } | { problems: Problem[] };

const mostUnread = 2;

export async function work({ name, input, port, unread }: Order): Promise<Outcome> {
  const send: Send<unknown> = (message) => {
    Atomics.add(unread, 0, 1);
    port.postMessage(message);
    while (Atomics.load(unread, 0) > mostUnread) Atomics.wait(unread, 0, mostUnread + 1);
  };
  try {
    const task: (input: never, send: Send<unknown>) => unknown = await tasks[name as TaskName]();
    port.postMessage("begun");
    return { output: await task(input as never, send) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { problems: error.problems };
  } finally {
    port.close();
  }
}
