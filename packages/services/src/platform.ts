import { setMaxListeners } from "node:events";
import type { Catalog, Job, JobQueue, Library, Router } from "@prokura/core";
import { type Database, openDatabase } from "@prokura/db";
import type { Eric } from "./eric";
import type { OpenQueue } from "./job-queue";
import { type Live, openLive } from "./live";
import { createLog, type Logger } from "./log";
import { sharedSecret } from "./secret";
import type { Settings } from "./settings";

/** What a process opens once and hands to everything it runs. */
export interface Platform {
  settings: Settings;
  db: Database;
  jobs: JobQueue;
  live: Live;
  catalog: Catalog;
  /** Playbooks and knowledge articles, read at first use. */
  readonly library: Library;
  /** Loaded at first use. */
  readonly router: Router;
  /** Where the operator supplies it. */
  eric?: Eric;
  secret: string;
  log: Logger;
  /** Aborted when shutdown begins, while the database is still open. */
  closing: AbortSignal;
  /** Lets work outlive its request. Shutdown waits for it, so it must end soon after `closing`. */
  inBackground(work: Promise<void>): void;
  /** `drain` runs after `closing` is aborted, and the database stays open for it. */
  close(drain?: () => Promise<unknown>): Promise<void>;
}

export interface PlatformOptions {
  settings: Settings;
  catalog: Catalog;
  loadRouter?(): Router;
  eric?: Eric;
  jobs: readonly Job<unknown, Platform>[];
  /** False for a process that may queue jobs but runs none. */
  work?: boolean;
}

export async function openPlatform({
  settings,
  catalog,
  loadRouter,
  eric,
  jobs,
  work = true,
}: PlatformOptions): Promise<Platform> {
  const log = createLog(settings.logLevel);
  const db = await openDatabase({
    url: settings.databaseUrl,
    dataDir: settings.dataDir,
    onError: (err) => log.error({ err }, "Database upkeep failed"),
  });
  const shutdown = new AbortController();
  setMaxListeners(0, shutdown.signal);
  const background = new Set<Promise<unknown>>();
  let queue: OpenQueue<Platform> | undefined;
  let router: Router | undefined;
  let closed: Promise<void> | undefined;

  function close(drain?: () => Promise<unknown>): Promise<void> {
    shutdown.abort();
    // The queue comes second, because background work may leave a job for the next instance.
    closed ??= Promise.allSettled([drain?.(), Promise.all(background).then(() => queue?.close())]).then(() =>
      db.close(),
    );
    return closed;
  }

  function inBackground(work: Promise<void>): void {
    const settled = work
      .catch((err) => log.error({ err }, "Background work failed"))
      .finally(() => background.delete(settled));
    background.add(settled);
  }

  try {
    const { openQueue } = await import("./job-queue");
    queue = await openQueue(db, jobs, { log, work });
    // It reads files, so the bundle of the screens must not follow this import.
    const { loadLibrary } = await import(/* turbopackIgnore: true */ "./library");
    let library: Library | undefined;
    const platform: Platform = {
      settings,
      db,
      jobs: queue,
      live: await openLive(db, log),
      catalog,
      eric,
      get router() {
        router ??= loadRouter?.() ?? {
          intents: new Map(),
          route: () => ({ candidates: [], unsure: true }),
          shortlist: () => [],
        };
        return router;
      },
      get library() {
        library ??= loadLibrary();
        return library;
      },
      secret: settings.secret ?? (await sharedSecret(db)),
      log,
      closing: shutdown.signal,
      inBackground,
      close,
    };
    if (work) await queue.work(platform);
    return platform;
  } catch (error) {
    await close();
    throw error;
  }
}
