import { randomUUID } from "node:crypto";
import { createCompany } from "@prokura/accounts";
import { openApplication } from "@prokura/cli/application";
import { anyRole, type Context, reading, runAction } from "@prokura/core";
import type { Sql } from "@prokura/db";
import { parseSettings } from "@prokura/services";
import { type RunningServer, scratchEnvironment, startServer } from "@prokura/testing";
import { type Figure, figure, medians } from "./figures";
import { Founder } from "./founder";

export const [few, many] = [1000, 100_000];

/** One company on a database of its own. */
export interface Installation {
  owner: Sql;
  act(action: string, input: object): Promise<{ id?: string }>;
  read(work: (context: Context) => Promise<unknown>): Promise<unknown>;
  /** Hands the data over to a server, after which only the founder reaches it. */
  serve(room: string): Promise<Founder>;
  remove(): Promise<void>;
}

type Seed = (owner: Sql, companyId: string, count: number) => Promise<void>;

export async function installationWith(count: number, seed: Seed): Promise<Installation> {
  const scratch = await scratchEnvironment();
  const { platform, auth } = await openApplication(
    parseSettings({ PROKURA_LOG_LEVEL: "warn", ...scratch.env }),
  );
  const body = { name: "Mara Lindner", email: "mara@example.com", password: randomUUID() };
  const { headers, response } = await auth.api.signUpEmail({ body, returnHeaders: true });
  const cookie = headers.getSetCookie()[0]?.split(";")[0] ?? "";
  const companyId = await createCompany(platform.db, response.user.id);
  const actor = { companyId, userId: response.user.id, via: "form" } as const;
  await seed(platform.db.unsafeOwner, companyId, count);

  let server: RunningServer | undefined;
  return {
    owner: platform.db.unsafeOwner,
    // A refused call would be quick and mean nothing, so it ends the run.
    async act(action, input) {
      const result = await runAction(platform, actor, { action, input });
      if (result.outcome !== "done") throw new Error(`${action}: ${JSON.stringify(result)}`);
      return result.data;
    },
    read: (work) => reading(platform, { actor, roles: anyRole }, work),
    async serve(room) {
      await platform.close();
      server = await startServer(scratch.env);
      return new Founder(server.url, cookie, companyId, room);
    },
    async remove() {
      await (server ? server.stop() : platform.close());
      await scratch.remove();
    },
  };
}

type Compare = <One>(
  both: readonly [One, One],
  what: string,
  rounds: number,
  work: (one: One, round: number) => Promise<unknown>,
) => Promise<Figure>;

/** The same work among few of `records` and among many. A `target` of null sets none. */
export function comparing(
  records: string,
  target: number | null = 2,
  sizes: readonly [number, number] = [few, many],
): Compare {
  return async ([small, large], what, rounds, work) => {
    const times = await medians(rounds, {
      small: (round) => work(small, round),
      large: (round) => work(large, round),
    });
    return figure(`${sizes[1]} ${records} against ${sizes[0]}, ${what}`, "ms", times.large, {
      baseline: times.small,
      target: target ?? undefined,
    });
  };
}
