import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite, types } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { lockDataFolder, prepareDataFolder } from "./data-folder";
import type { Driver } from "./database";
import { durably, syncPath } from "./pglite-fsync";
import { tidyUp, upkeepIntervalMs } from "./pglite-upkeep";
import { parsers, serializers } from "./wire-types";

export async function openPglite(dataDir: string, onError: (error: unknown) => void): Promise<Driver> {
  await prepareDataFolder(dataDir);
  const unlock = await lockDataFolder(dataDir);
  const pglite = await start(join(dataDir, "database")).catch(async (error) => {
    await unlock();
    throw error;
  });
  let upkeep = Promise.resolve();
  const timer = setInterval(() => {
    upkeep = tidyUp(pglite).catch(onError);
  }, upkeepIntervalMs).unref();

  return {
    kind: "pglite",
    connection: { pglite },
    drizzle: (config) => drizzle(pglite, config),
    // The folder's lock already keeps every other migrator out.
    migrate: (migrationsFolder) => migrate(drizzle(pglite), { migrationsFolder }),
    async listen(channel, onPayload, onListening) {
      const unlisten = await pglite.listen(channel, onPayload);
      onListening();
      return () => unlisten();
    },
    async close() {
      clearInterval(timer);
      await upkeep;
      await pglite.close().finally(unlock);
    },
  };
}

/** PGlite sends bytes in binary if it is handed them, whatever its types say. As hex, a large file takes seconds. */
const asBinary = { [types.BYTEA]: (bytes: unknown): string => bytes as string };

async function start(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await initialise(folder);
  const pglite = await PGlite.create(folder, {
    ...durably,
    parsers,
    serializers: { ...serializers, ...asBinary },
  });
  await pglite.exec("set time zone 'UTC'");
  return pglite;
}

/** Builds the cluster beside its place and moves it in whole, so that a crash leaves no half of one. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await (await PGlite.create(draft)).close();
  for (const entry of ["", ...(await readdir(draft, { recursive: true }))]) syncPath(join(draft, entry));
  await rename(draft, folder);
  syncPath(dirname(folder));
}
