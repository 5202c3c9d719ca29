import type { PGlite } from "@electric-sql/pglite";
import type { DrizzleConfig } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** Drizzle, on either driver. */
export type Sql = PgDatabase<PgQueryResultHKT>;

/** Whose rows a transaction may see. With neither id it sees none but the public directories. */
export interface Scope {
  companyId?: string;
  userId?: string | null;
  /** For staff: what the `desk_` policies show, if the user is an active member. */
  desk?: boolean;
  readOnly?: boolean;
}

export type Unsubscribe = () => Promise<void>;

export interface Database {
  readonly kind: "pglite" | "postgres";
  /** Runs `work` as the non-owner role, so row-level security applies to every statement in it. */
  transaction<T>(scope: Scope, work: (tx: Sql) => Promise<T>): Promise<T>;
  /** The owner's connection, outside row-level security: for the login tables and the operator's commands. */
  readonly unsafeOwner: Sql;
  /** For a library that brings its own SQL and driver. */
  readonly connection: { pglite: PGlite } | { url: string };
  /**
   * Hears `pg_notify` from every instance, once the notifying transaction has committed.
   * `onListening` is called at the start and again after each lost connection is restored.
   */
  listen(
    channel: string,
    onPayload: (payload: string) => void,
    onListening?: () => void,
  ): Promise<Unsubscribe>;
  close(): Promise<void>;
}

/** What differs between the two databases. */
export interface Driver extends Pick<Database, "kind" | "connection" | "close"> {
  drizzle(config: DrizzleConfig): Sql;
  migrate(migrationsFolder: string): Promise<void>;
  listen(
    channel: string,
    onPayload: (payload: string) => void,
    onListening: () => void,
  ): Promise<Unsubscribe>;
}
