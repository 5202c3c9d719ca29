import { createStaff } from "@prokura/accounts";
import { openApplication } from "@prokura/cli/application";
import { parseSettings } from "@prokura/services";
import { type RunningServer, scratchEnvironment, startServer } from "@prokura/testing";
import { type Figure, figure, medians } from "./figures";
import { Founder } from "./founder";
import { signIn } from "./queue";

/** A case's page and steps, and the founder's roadmap, through HTTP. */
export async function* caseFigures(): AsyncGenerator<Figure> {
  const scratch = await scratchEnvironment();
  const app = await openApplication(parseSettings({ PROKURA_LOG_LEVEL: "warn", ...scratch.env }));
  const login = await createStaff(app.platform, { name: "Ines Brandt", email: "ines@example.com" });
  const cookie = await signIn(app, login);
  await app.platform.close();
  const server = await startServer({ ...scratch.env, PROKURA_OPS_DESK: "on" });
  try {
    const [small, large] = [await tasksOn(server, cookie, 2), await tasksOn(server, cookie, 50)];
    for (const name of Object.keys(small) as (keyof typeof small)[]) {
      const times = await medians(12, { small: small[name], large: large[name] });
      yield figure(`${name}, 2 founders`, "ms", times.small);
      yield figure(`${name}, 50 founders, against 2`, "ms", times.large, {
        baseline: times.small,
        target: 25,
      });
    }
  } finally {
    await server.stop();
    await scratch.remove();
  }
}

type Task = "case page" | "a milestone and taking it back" | "roadmap page" | "a mark and its removal";

async function tasksOn(
  server: RunningServer,
  cookie: string,
  founders: number,
): Promise<Record<Task, () => Promise<unknown>>> {
  const founder = await Founder.signUp(server, founders);
  await founder.submit();

  async function asStaff(path: string, body?: object): Promise<string> {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(server.url + path, {
      ...sent,
      headers: { cookie, origin: server.url },
      redirect: "error",
    });
    const text = await response.text();
    if (!response.ok || (body && text.includes("problems"))) throw new Error(`${path} answered ${text}`);
    return text;
  }
  // The queue lists the newest last.
  const page = (await asStaff("/admin")).match(/(?<=href=")\/admin\/cases\/[\w-]+/g)?.at(-1);
  let version = 1;
  const step = (step: string): Promise<string> =>
    asStaff(`/api${page}/steps`, { step, version: version++, values: {} });
  const bankAccount = { step: "bankAccount" };
  return {
    "case page": () => asStaff(`${page}`),
    "a milestone and taking it back": () => step("case.advance").then(() => step("case.take_back")),
    "roadmap page": () => founder.load(`/companies/${founder.companyId}/roadmap`),
    "a mark and its removal": () =>
      founder
        .run("roadmap.mark_step", bankAccount)
        .then(() => founder.run("roadmap.unmark_step", bankAccount)),
  };
}
