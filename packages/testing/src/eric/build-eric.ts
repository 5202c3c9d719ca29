import { execFile, spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export type EricScript =
  | "accept"
  | "hang"
  | "crash"
  | "crashAtEnd"
  /** `says` becomes the server's words, or for a schema violation the log. */
  | { code: number; says?: string }
  /** Messages by the element that they are about. */
  | { rules: Record<string, string> };

export interface EricStandIn {
  settings: { library: string; herstellerId: string; certificate: string; pin: string };
  env: Record<string, string>;
  /** What it does from now on when asked to validate, or to send. */
  on(call: "validate" | "send", script: EricScript): Promise<void>;
  /** The functions that were called, without those of buffers. Misuse shows up here too. */
  calls(): Promise<string[]>;
  /** The documents that reached "ELSTER", whether or not the sender learnt of it. */
  sent(): Promise<string[]>;
  /** Forgets scripts, calls and documents. */
  reset(): Promise<void>;
  remove(): Promise<void>;
}

/** A test may skip without a C compiler, but never in CI. */
export function canBuildEric(): boolean {
  if (spawnSync("cc", ["--version"]).status === 0) return true;
  if (process.env.CI) throw new Error("There is no `cc`, and CI may not skip the tests that need it.");
  console.warn("Skipping the tests of ELSTER: there is no `cc` to compile the stand-in for ERiC.");
  return false;
}

export async function buildEric({ release = 44 } = {}): Promise<EricStandIn> {
  const folder = await mkdtemp(join(tmpdir(), "prokura-stand-in-"));
  const at = (name: string): string => join(folder, name);
  const settings = { library: at("libericapi.so"), herstellerId: "12345", certificate: at("operator.pfx") };
  const pin = "Pin918273";
  const source = fileURLToPath(new URL("./stand-in.c", import.meta.url));
  const flags = ["-shared", "-fPIC", `-DRELEASE=${release}`, "-o", settings.library];
  await promisify(execFile)("cc", [...flags, source]);
  await writeFile(settings.certificate, pin);
  const lines = async (name: string): Promise<string[]> =>
    (await readFile(at(name), "utf8").catch(() => "")).split("\n").filter(Boolean);

  return {
    settings: { ...settings, pin },
    env: {
      PROKURA_ERIC_LIBRARY: settings.library,
      PROKURA_ERIC_HERSTELLER_ID: settings.herstellerId,
      PROKURA_ERIC_CERTIFICATE: settings.certificate,
      PROKURA_ERIC_PIN: pin,
    },
    on: (call, script) => writeFile(at(call), spell(script)),
    calls: () => lines("calls"),
    sent: () => lines("sent"),
    async reset() {
      for (const name of ["validate", "send", "calls", "sent"]) await rm(at(name), { force: true });
    },
    remove: () => rm(folder, { recursive: true }),
  };
}

function spell(script: EricScript): string {
  if (typeof script === "string") return script;
  if ("code" in script) return `${script.code} ${script.says ?? ""}`;
  const errors = Object.entries(script.rules).map(
    ([field, text]) =>
      `<FehlerRegelpruefung><Feldidentifikator>${field}</Feldidentifikator><Text>${text}</Text></FehlerRegelpruefung>`,
  );
  return `610001002 <EricBearbeiteVorgang>${errors.join("")}</EricBearbeiteVorgang>`;
}
