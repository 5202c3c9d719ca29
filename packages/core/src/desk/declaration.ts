import type { Case, Passed, Sql } from "@prokura/db";
import type { Context } from "../action";
import type { Fields } from "../flow/field";
import type { PlainForm } from "../flow/plain-form";
import type { Text } from "../text";

export interface Milestone {
  id: string;
  /** Where the case stands once it is passed. */
  label: Text;
  /** What staff record with it. */
  form?: PlainForm<Fields>;
  /** Passing it sends the submission to its recipient, unless it has gone there already. */
  sends?: boolean;
  /** Who is to act next, and after how many days staff look again. The last milestone has none. */
  next?: { turn: NonNullable<Case["turn"]>; days: number };
  /** The founder's email. */
  news(progress: Pick<Case, "title" | "recipient" | "passed">): Text;
}

export type Recipient = Required<Case["recipient"]> & { detail: string };

/** How staff follow a kind of submission. When a case goes back to the founder, its submission no longer stands. */
export interface Desk {
  /** What the recipient is, such as "Notary". */
  recipient: Text;
  /** In the order in which they are passed. */
  milestones: readonly Milestone[];
  /** The company's page on which the founder follows the case, where that is not the receipt. */
  page?: string;
  /** Where a directory knows others to send it to. */
  findRecipients?(tx: Sql, text: string): Promise<Recipient[]>;
  /** Refuses facts that contradict each other. */
  check?(passed: Passed): void;
  /** Why the answers can no longer change, once that is so. */
  whyFinal(context: Context, about: Pick<Case, "kind" | "subject">): Promise<Text | undefined>;
  /** Runs in the transaction that passed a milestone or took one back. */
  onProgress?(context: Context, before: Passed, moved: Case): Promise<void>;
}
