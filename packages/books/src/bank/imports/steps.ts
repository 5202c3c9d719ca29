import { setImmediate } from "node:timers/promises";
import { type Access, type Context, type Host, isRefusal, noting, refuse } from "@prokura/core";
import { type Import, imports } from "@prokura/db";
import { and, eq } from "drizzle-orm";

/** Runs one piece of long work. In a job each is a transaction of its own, so that nobody waits for the whole. */
export type Step = <Result>(work: (context: Context) => Promise<Result>) => Promise<Result>;

export type Version = Pick<Import, "id" | "version">;

export function asJob(companyId: string): Access {
  return { actor: { companyId, userId: null, via: "job", actions: [] }, roles: [] };
}

/** Steps on one version of a preview. Once there is a later one, or none, the next step is refused. */
export function stepsOn(host: Host, companyId: string, { id, version }: Version): Step {
  return async (work) => {
    // The embedded database answers without a turn of the event loop, in which pages are served.
    await setImmediate();
    return noting(host, asJob(companyId), async (context) => {
      const isCurrent = and(eq(imports.id, id), eq(imports.version, version));
      const touched = await context.tx
        .update(imports)
        .set({ touchedAt: new Date() })
        .where(isCurrent)
        .returning({ id: imports.id });
      if (touched.length > 0) return work(context);
      refuse("superseded", {
        de: "Die Vorschau wurde inzwischen ersetzt.",
        en: "The preview has been replaced.",
      });
    });
  };
}

export function isSuperseded(error: unknown): boolean {
  return isRefusal(error) && error.problems[0]?.code === "superseded";
}

export async function noteOn({ tx }: Context, id: string, values: Partial<Import>): Promise<void> {
  await tx
    .update(imports)
    .set({ ...values, touchedAt: new Date() })
    .where(eq(imports.id, id));
}
