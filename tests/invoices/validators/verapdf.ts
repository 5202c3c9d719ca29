import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";

/** A test may skip without it, but never in CI. */
export function hasVeraPdf(): boolean {
  if (process.env.PATH?.split(delimiter).some((folder) => existsSync(join(folder, "verapdf")))) return true;
  if (process.env.CI) throw new Error("verapdf is not on PATH, and CI may not skip its test.");
  console.warn("Skipping the PDF/A test: verapdf is not on PATH.");
  return false;
}

/** veraPDF's verdict on each file as PDF/A-3b, by name: `PASS`, or `FAIL` with the clauses that it breaks. */
export async function pdfaVerdicts(files: Record<string, Uint8Array>): Promise<Record<string, string>> {
  const folder = await mkdtemp(join(tmpdir(), "prokura-pdfa-"));
  try {
    for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, `${name}.pdf`), bytes);
    const report = await new Promise<string>((resolve, reject) =>
      // It exits with 1 if a file fails.
      execFile("verapdf", ["-f", "3b", "--format", "text", "-v", folder], (error, stdout) =>
        error && error.code !== 1 ? reject(error) : resolve(stdout),
      ),
    );
    const verdicts = [...report.matchAll(/^(\w+) (.+)\.pdf.*((?:\n +FAIL .+)*)/gm)];
    return Object.fromEntries(
      verdicts.map(([, verdict, path, clauses]) => [
        basename(path),
        verdict + clauses.replace(/\s+FAIL/g, ""),
      ]),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
