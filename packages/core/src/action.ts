import type { AuditEntry, Change, Sql } from "@prokura/db";
import type { z } from "zod";
import type { Actor } from "./actor";
import type { Catalog } from "./catalog";
import type { Audience, Standing } from "./entitlement";
import type { FieldView } from "./flow/view";
import type { JobQueue } from "./job";
import type { Card, Report } from "./report";
import type { Reading, Sentence } from "./sentence";
import type { Text } from "./text";

/** What a write says of itself in the audit trail, beyond who made it. */
export type AuditNote = Pick<AuditEntry, "action"> &
  Partial<Omit<AuditEntry, "companyId" | "revision" | "conversationId" | "createdAt">>;

export interface Context extends Standing {
  tx: Sql;
  actor: Actor;
  /** The company's revision: the latest one for a read, the one being made for a write. */
  revision: number;
  /** In a write: the audit entry that it will leave. */
  entry?: AuditNote;
  jobs: JobQueue;
  catalog: Catalog;
  /** The address of one of this company's pages. All of them need a login. */
  url(path: string): string;
}

export type Read = <Found>(work: (context: Context) => Promise<Found>) => Promise<Found>;

/** Reads one of a tax advisor's clients. */
export type ReadClient = <Found>(
  companyId: string,
  work: (context: Context) => Promise<Found>,
) => Promise<Found>;

/** How a write is taken back, given the values that it changed. */
export type Revert = {
  run(context: Context, changes: Change[]): Promise<unknown>;
  /** The action that taking it back amounts to. The stricter gate and roles of the two then apply. */
  amountsTo?: string;
  /** Whom taking it back suits, where the action itself takes the company out of its room. */
  suits?: Audience["suits"];
} & (
  | { kind: "restore" }
  /** Where the law forbids erasing: a counter-entry, which `outcome` describes. */
  | { kind: "compensate"; outcome: Text }
);

/** The words of a contract. */
export interface Wording extends Partial<Audience> {
  /** Public: `noun.verb_phrase`. */
  id: string;
  /** For people: on buttons, in the chat's activity line and in the history. */
  label: Text;
  /** For the model and the catalog: one line. */
  summary: Text;
  /** For the model, sent only while the action is offered. */
  instructions?: string;
  /** Actions that it is mistaken for, each with the question that tells them apart. */
  collidesWith?: Record<string, Text>;
  /** How guided mode finds its input in a typed sentence, where the labels of its form would not do. */
  fromSentence?(context: Context, sentence: Sentence): Promise<Reading>;
}

interface Contract<Input, Output, Prepared> extends Wording {
  input: z.ZodType<Input>;
  /** An action that is always offered with it and already explains the same fields. */
  fieldsAsIn?: string;
  /**
   * How guided mode asks a person for the input. Each `path` is a key of it, and takes the text that was entered;
   * each `value` is what applies if that key is left out. A flow's own actions need none.
   * `known` is the input so far, unchecked, where a page has some.
   */
  form?(context: Context, known?: unknown): Promise<FieldView[]>;
  /** The case whose staff review it, in place of another member. */
  deskCase?(context: Context, input: Input): Promise<string | undefined>;
  /** Slow work, such as rendering, done before the transaction opens. `clients` refuses outside a practice. */
  prepare?(read: Read, input: Input, clients: () => Promise<ReadClient>): Promise<Prepared>;
  run(context: Context, input: Input, prepared: Prepared): Promise<Output>;
  report?(output: Output): Report;
}

type Gate<Input> =
  | { confirmation: "execute" }
  | { confirmation: "confirm" | "review"; preview(context: Context, input: Input): Promise<Card> };

type Effect<Input> =
  /** Runs in a read-only transaction. */
  { writes: false } | ({ writes: true; risk: "low" | "medium" | "high"; revert: Revert } & Gate<Input>);

export type Action<Input = unknown, Output extends object = object, Prepared = unknown> = Contract<
  Input,
  Output,
  Prepared
> &
  Effect<Input>;

export function defineAction<Input, Output extends object, Prepared = undefined>(
  action: Action<Input, Output, Prepared>,
): Action<Input, Output, Prepared> {
  return action;
}
