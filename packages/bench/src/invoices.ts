import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { createCompany } from "@prokura/accounts";
import { readHome } from "@prokura/books";
import { openApplication } from "@prokura/cli/application";
import { addDays, anyRole, dayOf, reading, runAction } from "@prokura/core";
import { invoiceFiles } from "@prokura/db";
import { parseSettings } from "@prokura/services";
import { type RunningServer, scratchEnvironment, startServer } from "@prokura/testing";
import { eq } from "drizzle-orm";
import { type Figure, figure, medians } from "./figures";
import { seedInvoices } from "./invoices-seed";

const [few, many] = [1000, 100_000];

type Filter = Record<string, string>;

function filtersOn(today: string): Record<string, Filter> {
  const lastYear = Number(today.slice(0, 4)) - 1;
  const period = { from: addDays(today, -500), to: addDays(today, -20) };
  return {
    all: {},
    drafts: { status: "draft" },
    open: { status: "open" },
    overdue: { status: "overdue" },
    paid: { status: "paid" },
    "written off": { status: "writtenOff" },
    "a period": period,
    "overdue in a period": { status: "overdue", ...period },
    "the largest client": { client: "10001" },
    "a small client": { client: "10002" },
    "three filters": { client: "10001", status: "paid", ...period },
    "a deep page": { after: `${addDays(today, -900)}_RE` },
    "search for a number": { search: `RE-${lastYear}-0123` },
    "search for a part of one": { search: "123" },
    "search for a year's series": { search: `RE-${lastYear - 1}` },
    "search for an amount": { search: "1.190,00" },
    "search for the largest client": { search: "acme" },
    "search for a misspelt client": { search: "kranch" },
    "search for many clients": { search: "s" },
    "search without a hit": { search: "xylophon" },
  };
}

interface Installation {
  list(filter: Filter): Promise<unknown>;
  home(): Promise<unknown>;
  /** Resolves once the job has stored the PDF. */
  issue(): Promise<void>;
  /** Hands the data over to a server, after which only `load` works. */
  serve(): Promise<void>;
  load(path: string): Promise<unknown>;
  remove(): Promise<void>;
}

async function installationWith(invoices: number): Promise<Installation> {
  const scratch = await scratchEnvironment();
  const { platform, auth } = await openApplication(
    parseSettings({ PROKURA_LOG_LEVEL: "warn", ...scratch.env }),
  );
  const body = { name: "Mara Lindner", email: "mara@example.com", password: randomUUID() };
  const { headers, response } = await auth.api.signUpEmail({ body, returnHeaders: true });
  const cookie = headers.getSetCookie()[0]?.split(";")[0] ?? "";
  const companyId = await createCompany(platform.db, response.user.id);
  const actor = { companyId, userId: response.user.id, via: "form" } as const;
  await seedInvoices(platform.db.unsafeOwner, companyId, invoices);

  /** A refused call would be quick and mean nothing, so it ends the run. */
  async function act(action: string, input: object): Promise<{ id?: string }> {
    const result = await runAction(platform, actor, { action, input });
    if (result.outcome !== "done") throw new Error(`${action}: ${JSON.stringify(result)}`);
    return result.data;
  }
  let server: RunningServer | undefined;
  return {
    list: (filter) => act("invoice.list", filter),
    home: () => reading(platform, { actor, roles: anyRole }, readHome),
    async issue() {
      const { id = "" } = await act("invoice.create", {
        client: "10002",
        description: "Beratung",
        price: 800,
      });
      await act("invoice.issue", { invoice: id });
      while (!(await platform.db.unsafeOwner.$count(invoiceFiles, eq(invoiceFiles.invoiceId, id))))
        await setTimeout(10);
    },
    async serve() {
      await platform.close();
      server = await startServer(scratch.env);
    },
    async load(path) {
      const page = await fetch(`${server?.url}/companies/${companyId}${path}`, {
        headers: { cookie },
        redirect: "error",
      });
      if (!page.ok) throw new Error(`${path} answered ${page.status}`);
      return page.text();
    },
    async remove() {
      await (server ? server.stop() : platform.close());
      await scratch.remove();
    },
  };
}

/** Each list and search with its totals, and the home page, among few invoices and among a hundred times as many. */
export async function* invoiceFigures(): AsyncGenerator<Figure> {
  const [small, large] = [await installationWith(few), await installationWith(many)];
  const filters = Object.entries(filtersOn(dayOf(new Date())));
  async function compare(
    what: string,
    rounds: number,
    work: (one: Installation) => Promise<unknown>,
  ): Promise<Figure> {
    const times = await medians(rounds, { small: () => work(small), large: () => work(large) });
    return figure(`${many} invoices against ${few}, ${what}`, "ms", times.large, {
      baseline: times.small,
      target: 2,
    });
  }
  try {
    for (const [name, filter] of filters) yield await compare(`list: ${name}`, 24, (one) => one.list(filter));
    yield await compare("home", 24, (one) => one.home());
    yield await compare("from draft to stored PDF", 8, (one) => one.issue());

    await Promise.all([small.serve(), large.serve()]);
    for (const [name, { search = "", ...filter }] of filters) {
      const path = `/invoices?${new URLSearchParams({ ...filter, q: search })}`;
      yield await compare(`page: ${name}`, 8, (one) => one.load(path));
    }
    yield await compare("page: home", 8, (one) => one.load("/home"));
  } finally {
    await Promise.all([small.remove(), large.remove()]);
  }
}
