import { createStaff } from "@prokura/accounts";
import { tallyBatch } from "@prokura/agent";
import { openApplication } from "@prokura/cli/application";
import { parseSettings } from "@prokura/services";
import { scratchEnvironment, startServer } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { type Figure, figure, medians } from "./figures";
import { sampleTraceId, seedTraces } from "./health-seed";
import { signIn } from "./queue";

const [few, many] = [300, 30_000];

const pages = {
  "30 days": "",
  "a year": "?days=365",
  traces: "/traces",
  "traces by verdict": "/traces?verdict=wrongFields",
  "traces by action": "/traces?action=company.get",
  "traces by three filters": "/traces?action=company.get&verdict=noFault&mode=guided",
  "filters that exclude each other": "/traces?action=company.get&verdict=nothingRan&mode=model",
  "a deep page": `/traces?before=${new Date(Date.now() - 60 * 24 * 3600 * 1000).toISOString()}_${sampleTraceId}`,
  "one trace": `/traces/${sampleTraceId}`,
};

interface Installation {
  tallyMs: number;
  load(path: string): Promise<string>;
  remove(): Promise<void>;
}

async function installationWith(turns: number): Promise<Installation> {
  const scratch = await scratchEnvironment();
  const app = await openApplication(parseSettings({ PROKURA_LOG_LEVEL: "warn", ...scratch.env }));
  const { db, catalog } = app.platform;
  const cookie = await signIn(
    app,
    await createStaff(app.platform, { name: "Ines Brandt", email: "ines@example.com" }),
  );
  await seedTraces(db.unsafeOwner, [...catalog.actions.keys()], turns);
  const began = performance.now();
  while (await tallyBatch(db));
  const tallyMs = performance.now() - began;
  await db.unsafeOwner.execute(sql`vacuum analyze`);
  await app.platform.close();
  const server = await startServer(scratch.env);
  return {
    tallyMs,
    async load(path) {
      const response = await fetch(`${server.url}/admin/health${path}`, {
        headers: { cookie },
        redirect: "error",
      });
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      return response.text();
    },
    remove: () => server.stop().then(scratch.remove),
  };
}

/** The pages of agent health, after few turns and after a hundred times as many in the same 90 days. */
export async function* healthFigures(): AsyncGenerator<Figure> {
  const [small, large] = [await installationWith(few), await installationWith(many)];
  try {
    yield figure(`tallying a trace, among ${many}`, "ms", large.tallyMs / many);
    for (const [name, path] of Object.entries(pages)) {
      const times = await medians(12, { small: () => small.load(path), large: () => large.load(path) });
      yield figure(`health of ${many} against ${few}: ${name}`, "ms", times.large, {
        baseline: times.small,
        target: 2,
      });
    }
  } finally {
    await Promise.all([small.remove(), large.remove()]);
  }
}
