import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { EricDocument } from "@prokura/services";

export interface Order extends EricDocument {
  library: string;
  /** Where ERiC writes its log. */
  folder: string;
  /** Without it, ERiC only validates. `protocol` is the file that it prints to. */
  signing?: { certificate: string; pin: string; protocol: string };
}

/** All that the child said before it ended, in whatever way. */
export interface Report {
  /** From here on, something may have left the machine. */
  begun?: true;
  code?: number;
  /** ERiC's words for the code, or why it could not be called. */
  text?: string;
  result?: string;
  ticket?: string;
  headerError?: string;
  payloadErrors?: string;
  timedOut?: true;
}

/** Of the server's settings, no secret reaches the library. */
const passedOn = /^(PATH|HOME|LANG|TZ|(DY)?LD_LIBRARY_PATH|(https?|no)_proxy)$/i;

/** The order goes down a pipe, because other users of a machine can read a process's arguments. */
export async function runChild(order: Order, patienceMs: number): Promise<Report> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => passedOn.test(name)));
  const child = fork(fileURLToPath(new URL("./child.mjs", import.meta.url)), {
    cwd: order.folder,
    env: env as NodeJS.ProcessEnv,
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const report: Report = {};
  child.on("message", (said: Report) => Object.assign(report, said));
  const closed = once(child, "close");
  const timer = setTimeout(() => {
    report.timedOut = true;
    child.kill("SIGKILL");
  }, patienceMs);
  // A child that is gone before it has its order is reported by its end.
  if (child.pid) child.send(order, () => {});
  await closed.catch((error: Error) => Object.assign(report, { text: error.message }));
  clearTimeout(timer);
  return report;
}
