import { type Delivery, files, type Sql } from "@prokura/db";
import { eq } from "drizzle-orm";
import type { Context } from "./action";
import { stalledAfterMs } from "./desk/hold-back";
import type { FieldView } from "./flow/view";
import { refuseAsNotFound } from "./refusal";
import type { Locale, Text } from "./text";

/** How many mails one call prepares, one page shows and one press sends. */
export const mailsAtOnce = 50;

/** A business's own mail. Its words are part of the snapshot, so what was read is what goes out. */
export interface OwnMail {
  /** The name that it carries, and where replies go. Without an address, they go to whoever sends it. */
  from: { name: string; email?: string };
  subject: string;
  text: string;
  language: Locale;
  /** The recipient's address on record, if any. One that differs from it stands out. */
  usualEmail?: string;
  /** The person passes it on themselves, such as by post, so it needs no address and is never mailed. */
  isByHand?: boolean;
  /** The number of what it is about, which serves as its reference. */
  number: string;
  /** The company's page of that record. */
  page: string;
}

/** The call that changes a draft, and what a person may add to it. */
export interface Revision {
  input: Record<string, unknown>;
  fields: FieldView[];
}

/** A submission that is a business's own mail: one of many, without a declaration, and never a case. */
export interface Correspondence<Input, Data> {
  revision(input: Input, shown: { mail: OwnMail; data: Data }): Revision;
  /** False once a mail that did not go out is overtaken, so that it is not tried again. */
  isWanted(tx: Sql, data: Data): Promise<boolean>;
}

/** A stored file that goes out byte for byte. The snapshot holds its hash, so Submit names it. */
export interface Enclosure {
  kind: string;
  title: Text;
  fileName: string;
  fileId: string;
  sha256: string;
}

export async function enclose({ tx }: Context, file: Omit<Enclosure, "sha256">): Promise<Enclosure> {
  const [stored] = await tx.select({ sha256: files.sha256 }).from(files).where(eq(files.id, file.fileId));
  return { ...file, ...(stored ?? refuseAsNotFound()) };
}

export type DeliveryOutcome = Pick<Delivery, "state" | "cause" | "updatedAt">;

export function isStalled({ updatedAt }: DeliveryOutcome): boolean {
  return Date.now() - updatedAt.getTime() > stalledAfterMs;
}

/** A delivery that has long said "sending" was interrupted, and may or may not have arrived. */
export function outcomeOf(row: DeliveryOutcome): DeliveryOutcome {
  const { state, cause, updatedAt } = row;
  const isLost = state === "sending" && isStalled(row);
  return isLost ? { state: "uncertain", cause: "interrupted", updatedAt } : { state, cause, updatedAt };
}
