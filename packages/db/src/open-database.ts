import { AsyncResource } from "node:async_hooks";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type SQL, sql } from "drizzle-orm";
import type { Database, Scope } from "./database";
import { guardNesting } from "./nesting-guard";

export interface DatabaseOptions {
  /** A PostgreSQL server. Without one, the database is embedded in `dataDir`. */
  url?: string;
  dataDir: string;
  /** Hears failures of background upkeep. */
  onError?: (error: unknown) => void;
}

/** Opens the database and brings it up to date. Only the driver in use is loaded. */
export async function openDatabase({
  url,
  dataDir,
  onError = console.error,
}: DatabaseOptions): Promise<Database> {
  const driver = url
    ? (await import("./postgres-driver")).openPostgres(url)
    : await (await import("./pglite-driver")).openPglite(dataDir, onError);
  try {
    await driver.migrate(join(dirname(fileURLToPath(import.meta.url)), "../../../drizzle"));
  } catch (error) {
    await driver.close();
    throw error;
  }

  const { owner, refuseNesting } = guardNesting(driver);
  return {
    kind: driver.kind,
    connection: driver.connection,
    unsafeOwner: owner,
    transaction: (scope, work) =>
      owner.transaction(async (tx) => {
        await tx.execute(enter(scope));
        return work(tx);
      }),
    async listen(channel, onPayload, onListening = () => {}) {
      refuseNesting();
      // Bound here, or PGlite would run the listener in the context of whoever notified.
      return driver.listen(channel, AsyncResource.bind(onPayload), AsyncResource.bind(onListening));
    },
    close: driver.close,
  };
}

function enter({ companyId, userId, desk, readOnly }: Scope): SQL {
  return sql`select set_config('role', 'prokura_app', true),
    set_config('prokura.company', ${companyId ?? ""}, true),
    set_config('prokura.user', ${userId ?? ""}, true),
    set_config('prokura.desk', ${desk ? "on" : ""}, true),
    set_config('transaction_read_only', ${readOnly ? "on" : "off"}, true)`;
}
