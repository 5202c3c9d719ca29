import { once } from "node:events";
import { MessageChannel } from "node:worker_threads";
import { Refusal, refuse } from "@prokura/core/pure";
import { Piscina } from "piscina";
// Its native library has to outlive every worker that uses it.
import "sharp";
import type { Order, Outcome } from "./worker";

export interface Limits {
  seconds: number;
  /** Of a worker's heap. */
  megabytes: number;
}

export interface Pool {
  run<Message>(name: string, input: unknown, onMessage?: (message: Message) => unknown): Promise<unknown>;
}

/** Those who queue more than this at once wait their turn. */
const threads = 2;
const idleMs = 30_000;
const pools = new WeakMap<AbortSignal, Pool>();

export function poolUntil(closing: AbortSignal): Pool {
  const pool = pools.get(closing) ?? openPool(closing, { seconds: 180, megabytes: 512 });
  pools.set(closing, pool);
  return pool;
}

export function openPool(closing: AbortSignal, { seconds, megabytes }: Limits): Pool {
  const workers = new Piscina<Order, Outcome>({
    filename: new URL("./load-worker.mjs", import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: idleMs,
    // An idle worker must still run its timers, which end what a task has left behind.
    atomics: "disabled",
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
  });
  // A worker that dies between tasks has harmed nobody, and the next task starts another.
  workers.on("error", () => {});
  closing.addEventListener("abort", () => void workers.destroy());

  return {
    async run(name, input, onMessage) {
      closing.throwIfAborted();
      const { port1: inbox, port2: port } = new MessageChannel();
      const unread = new Int32Array(new SharedArrayBuffer(4));
      const stop = new AbortController();
      let [handling, timer]: [Promise<unknown>, NodeJS.Timeout?] = [Promise.resolve()];

      // The first message says that the task has begun, so that waiting in line costs it no time.
      inbox.once("message", () => {
        timer = setTimeout(() => stop.abort(tookTooLong(seconds)), seconds * 1000);
        inbox.on("message", (message) => {
          handling = handling.then(async () => {
            await onMessage?.(message);
            Atomics.sub(unread, 0, 1);
            Atomics.notify(unread, 0);
          });
          handling.catch((error) => stop.abort(error));
        });
      });

      try {
        const [outcome] = await Promise.all([
          workers.run({ name, input, port, unread }, { transferList: [port], signal: stop.signal }),
          once(inbox, "close"),
        ]);
        await handling;
        if ("problems" in outcome) throw new Refusal(outcome.problems);
        return outcome.output;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") refuseAsTooDemanding();
        throw stop.signal.reason ?? error;
      } finally {
        clearTimeout(timer);
        inbox.close();
        await handling.catch(() => {});
      }
    },
  };
}

function tookTooLong(seconds: number): Refusal {
  const message = {
    de: `Das Lesen wurde nach ${seconds} Sekunden abgebrochen. Teilen Sie die Datei in kleinere auf.`,
    en: `Reading was stopped after ${seconds} seconds. Split the file into smaller ones.`,
  };
  return new Refusal([{ code: "tookTooLong", message }]);
}

function refuseAsTooDemanding(): never {
  refuse("outOfMemory", {
    de: "Zum Lesen dieser Datei reicht der Arbeitsspeicher nicht. Teilen Sie sie in kleinere auf.",
    en: "There is not enough memory to read this file. Split it into smaller ones.",
  });
}
