import { dayOf, type ElsterForm, type ElsterMapping } from "@prokura/core";
import { elsterTrials, type Sql } from "@prokura/db";
import type { Eric, Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";

export interface Channel {
  eric: Eric;
  herstellerId: string;
  identity: string;
}

/** The operator's ERiC, whether or not it has been tried. Undefined without one, or while its files cannot be read. */
export async function installedChannel({ eric, settings }: Platform): Promise<Channel | undefined> {
  const identity = await eric?.identity();
  if (!eric || !identity || !settings.eric) return undefined;
  return { eric, identity, herstellerId: settings.eric.herstellerId };
}

/** Only once ELSTER has taken a test case of this version of the form from this very library, ID and certificate. */
export async function provenChannel(
  platform: Platform,
  tx: Sql,
  mapping: ElsterMapping,
  answers: unknown,
): Promise<{ channel: Channel; form: ElsterForm } | undefined> {
  const channel = await installedChannel(platform);
  if (!channel) return undefined;
  const form = mapping.fill(answers, { herstellerId: channel.herstellerId, today: dayOf(new Date()) });
  const isTried = and(
    eq(elsterTrials.dataVersion, form.schema.dataVersion),
    eq(elsterTrials.identity, channel.identity),
  );
  return (await tx.$count(elsterTrials, isTried)) > 0 ? { channel, form } : undefined;
}

export async function switchOff(tx: Sql): Promise<void> {
  await tx.delete(elsterTrials);
}

/** A certificate can be locked by wrong PINs, so it is never tried with the same one again. */
export function isPinRefused(cause: string): boolean {
  return cause === "wrongPin" || cause === "lockedPin";
}
