import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freePort } from "./free-port";
import { scratchEnvironment } from "./scratch-database";

type Environment = Record<string, string>;

export interface RunningServer {
  url: string;
  /** Runs `prokura …` beside the server, on its data, and resolves once it has ended. */
  command(...args: string[]): Promise<{ code: number; stdout: string; stderr: string }>;
  /** Kills the server without warning and starts it again on the same data. */
  crashAndRestart(): Promise<void>;
  stop(): Promise<void>;
}

const checkout = fileURLToPath(new URL("../../..", import.meta.url));

/** The built product on an empty database. Of the shell's settings, only PATH reaches it. */
export async function startServer(settings: Environment = {}): Promise<RunningServer> {
  const [scratch, port] = await Promise.all([scratchEnvironment(), freePort()]);
  const url = `http://127.0.0.1:${port}`;
  const env = {
    NODE_ENV: "production" as const,
    PATH: process.env.PATH,
    PORT: String(port),
    PROKURA_LOG_LEVEL: "warn",
    ...scratch.env,
    ...settings,
  };
  const prokura = ["scripts/run.mjs", "prokura"];

  async function launch(): Promise<ChildProcess> {
    const child = spawn(process.execPath, [...prokura, "start"], {
      cwd: checkout,
      env,
      stdio: ["ignore", "ignore", 2],
    });
    while (!(await fetch(`${url}/api/health`).catch(() => undefined))?.ok) {
      if (child.exitCode !== null) throw new Error("The server did not start.");
      await setTimeout(100);
    }
    return child;
  }

  let server = await launch();
  async function end(signal: NodeJS.Signals): Promise<void> {
    if (server.kill(signal)) await once(server, "exit");
  }
  return {
    url,
    async command(...args) {
      const child = spawn(process.execPath, [...prokura, ...args], { cwd: checkout, env });
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "exit"),
      ]);
      return { code, stdout, stderr };
    },
    async crashAndRestart() {
      await end("SIGKILL");
      server = await launch();
    },
    stop: () => end("SIGTERM").then(scratch.remove),
  };
}
