import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Eric, EricFailure, EricSettings } from "@prokura/services";
import { watchIdentity } from "./identity";
import { readFailure } from "./read-failure";
import { type Report, runChild } from "./run-child";

const mostValidations = 4;

export function openEric(settings: EricSettings, { validateMs = 20_000, sendMs = 90_000 } = {}): Eric {
  const { library, certificate, pin } = settings;
  let validations = 0;

  async function failure(report: Report, folder: string): Promise<EricFailure> {
    const log = await readFile(join(folder, "eric.log"), "utf8").catch(() => "");
    return readFailure(report, log.replaceAll(pin, "…").trim().slice(-4000));
  }

  return {
    identity: watchIdentity(settings),

    async validate(document) {
      if (validations >= mostValidations)
        return { outcome: "refused", cause: "busy", errors: [], detail: "" };
      validations++;
      return inScratchFolder(async (folder) => {
        const report = await runChild({ ...document, library, folder }, validateMs);
        return report.code === 0 ? ({ outcome: "valid" } as const) : failure(report, folder);
      }).finally(() => validations--);
    },

    send: (document) =>
      inScratchFolder(async (folder) => {
        const signing = { certificate, pin, protocol: join(folder, "protocol.pdf") };
        const report = await runChild({ ...document, library, folder, signing }, sendMs);
        if (report.code !== 0 || !report.ticket) return failure(report, folder);
        const protocol = await readFile(signing.protocol).catch(() => undefined);
        return { outcome: "sent", ticket: report.ticket, protocol } as const;
      }),
  };
}

/** ERiC's log and protocol hold personal data, so they last no longer than the call. */
async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "prokura-eric-"));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
