import { createStaff } from "@prokura/accounts";
import { type Application, openApplication } from "@prokura/cli/application";
import { parseSettings } from "@prokura/services";
import { type QueueFilter, queueViews, readQueue } from "@prokura/signoff/queue";
import { authenticatorCode, type RunningServer, scratchEnvironment, startServer } from "@prokura/testing";
import { type Figure, figure, medians } from "./figures";
import { seedCases } from "./queue-seed";

const [few, many] = [1000, 100_000];

function filtersFor(colleague: string): Record<string, QueueFilter> {
  const twentyDaysAgo = (Date.now() - 20 * 24 * 3600 * 1000) * 1000;
  return {
    "mine, our turn": queueViews.ourTurn,
    unassigned: queueViews.unassigned,
    overdue: queueViews.overdue,
    "all open": queueViews.open,
    closed: queueViews.closed,
    "all, our turn": { turn: "ours" },
    "a colleague's": { whose: colleague },
    "a milestone": { status: "notarised" },
    "a rare kind": { kind: "rare" },
    "three filters": { whose: "unassigned", status: "received", overdue: "yes" },
    "filters that exclude each other": { whose: "mine", status: "withNotary", turn: "founder" },
    "a deep page": { whose: "all", after: `open.${twentyDaysAgo}_${colleague}` },
    "search for a reference": { q: "c4ca-4238" },
    "search for a surname": { q: "gruenberger" },
    "search for a full name": { q: "Jörg Weißmann" },
    "search for an address": { q: "mara77@example.com" },
    "search for a common word": { q: "gmbh" },
    "search for one letter": { q: "s" },
    "search without a hit": { q: "xylophon gmbh" },
  };
}

export async function signIn(
  { auth }: Application,
  body: { email: string; password: string },
): Promise<string> {
  const cookiesOf = ({ headers }: { headers: Headers }): string =>
    headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0] ?? "")
      .filter((pair) => !pair.endsWith("="))
      .join("; ");
  const headers = new Headers({
    cookie: cookiesOf(await auth.api.signInEmail({ body, returnHeaders: true })),
  });
  const challenge = await auth.api.viewChallenge({ headers });
  const code = authenticatorCode(challenge?.enrolment?.totpSecret ?? "");
  return cookiesOf(await auth.api.verifyTOTP({ body: { code }, headers, returnHeaders: true }));
}

interface Installation {
  filters: Record<string, QueueFilter>;
  read(filter: QueueFilter): Promise<unknown>;
  /** Hands the data over to a server, after which only `load` works. */
  serve(): Promise<void>;
  load(filter: QueueFilter): Promise<unknown>;
  remove(): Promise<void>;
}

async function installationWith(cases: number): Promise<Installation> {
  const scratch = await scratchEnvironment();
  const app = await openApplication(parseSettings({ PROKURA_LOG_LEVEL: "warn", ...scratch.env }));
  const login = await createStaff(app.platform, { name: "Ines Brandt", email: "ines@example.com" });
  const cookie = await signIn(app, login);
  let server: RunningServer | undefined;
  return {
    filters: filtersFor(await seedCases(app.platform.db.unsafeOwner, login.id, cases)),
    read: (filter) => readQueue(app.platform, { staffId: login.id }, filter),
    async serve() {
      await app.platform.close();
      server = await startServer(scratch.env);
    },
    async load(filter) {
      const url = `${server?.url}/admin?${new URLSearchParams(filter)}`;
      const response = await fetch(url, { headers: { cookie }, redirect: "error" });
      if (!response.ok) throw new Error(`${url} answered ${response.status}`);
      return response.text();
    },
    async remove() {
      await (server ? server.stop() : app.platform.close());
      await scratch.remove();
    },
  };
}

/** Each view, filter and search with its counts, among few cases and among a hundred times as many. */
export async function* queueFigures(): AsyncGenerator<Figure> {
  const [small, large] = [await installationWith(few), await installationWith(many)];
  async function* compare(label: string, way: "read" | "load"): AsyncGenerator<Figure> {
    for (const name of Object.keys(small.filters)) {
      const times = await medians(12, {
        small: () => small[way](small.filters[name] ?? {}),
        large: () => large[way](large.filters[name] ?? {}),
      });
      yield figure(`${label} of ${many} against ${few}: ${name}`, "ms", times.large, {
        baseline: times.small,
        target: 2,
      });
    }
  }
  try {
    yield* compare("queue", "read");
    await Promise.all([small.serve(), large.serve()]);
    yield* compare("queue page", "load");
  } finally {
    await Promise.all([small.remove(), large.remove()]);
  }
}
