import { createCompany } from "@prokura/accounts";
import { catalog } from "@prokura/catalog";
import { type Member, runAction } from "@prokura/core";
import { type Sql, users } from "@prokura/db";
import { openPlatform, type Platform, parseSettings } from "@prokura/services";
import { scratchEnvironment } from "@prokura/testing";
import { type Figure, figure, medians } from "./figures";

const [few, many] = [1000, 100_000];

/** One that `grows` is known to take longer among more rows, and has no target. */
export type Calls = Record<string, [action: string, input: object, grows?: "grows"]>;

type Seed = (owner: Sql, companyId: string, count: number) => Promise<void>;

interface Installation {
  platform: Platform;
  owner: Member;
  run(action: string, input: object): Promise<void>;
  remove(): Promise<void>;
}

export async function installationWith(seed: Seed, count: number): Promise<Installation> {
  const { env, remove } = await scratchEnvironment();
  const platform = await openPlatform({ settings: parseSettings(env), catalog, jobs: [], work: false });
  const userId = crypto.randomUUID();
  await platform.db.unsafeOwner
    .insert(users)
    .values({ id: userId, name: "Mara Lindner", email: "mara@example.com" });
  const companyId = await createCompany(platform.db, userId);
  await seed(platform.db.unsafeOwner, companyId, count);
  const owner: Member = { companyId, userId, via: "form" };
  return {
    platform,
    owner,
    async run(action, input) {
      const result = await runAction(platform, owner, { action, input });
      if (result.outcome !== "done") throw new Error(`${action} was not done: ${JSON.stringify(result)}`);
    },
    async remove() {
      await platform.close();
      await remove();
    },
  };
}

/** Each call through the runner, among few rows and among a hundred times as many. */
export async function* growthFigures(what: string, seed: Seed, calls: Calls): AsyncGenerator<Figure> {
  const [small, large] = [await installationWith(seed, few), await installationWith(seed, many)];
  try {
    for (const [name, [action, input, grows]] of Object.entries(calls)) {
      const times = await medians(24, {
        small: () => small.run(action, input),
        large: () => large.run(action, input),
      });
      yield figure(`${what}, ${many} against ${few}: ${name}`, "ms", times.large, {
        baseline: times.small,
        target: grows ? undefined : 2,
      });
    }
  } finally {
    await Promise.all([small.remove(), large.remove()]);
  }
}
