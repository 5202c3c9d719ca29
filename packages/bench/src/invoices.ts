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
import { openChat } from "./chat";
import { type Figure, figure, medians } from "./figures";
import { Founder } from "./founder";
import { seedInvoices } from "./invoices-seed";

const [few, many] = [1000, 100_000];

const draft = { client: "10002", description: "Beratung", price: 800 };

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
  /** Hands the data over to a server, after which only the founder reaches it. */
  serve(): Promise<Founder>;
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
      const { id = "" } = await act("invoice.create", draft);
      await act("invoice.issue", { invoice: id });
      while (!(await platform.db.unsafeOwner.$count(invoiceFiles, eq(invoiceFiles.invoiceId, id))))
        await setTimeout(10);
    },
    async serve() {
      await platform.close();
      server = await startServer(scratch.env);
      return new Founder(server.url, cookie, companyId, "invoices");
    },
    async remove() {
      await (server ? server.stop() : platform.close());
      await scratch.remove();
    },
  };
}

async function compare<One>(
  [small, large]: readonly [One, One],
  what: string,
  rounds: number,
  work: (one: One) => Promise<unknown>,
): Promise<Figure> {
  const times = await medians(rounds, { small: () => work(small), large: () => work(large) });
  return figure(`${many} invoices against ${few}, ${what}`, "ms", times.large, {
    baseline: times.small,
    target: 2,
  });
}

/** Lists, pages, the editor and the chat, among few invoices and among a hundred times as many. */
export async function* invoiceFigures(): AsyncGenerator<Figure> {
  const both = [await installationWith(few), await installationWith(many)] as const;
  const filters = Object.entries(filtersOn(dayOf(new Date())));
  try {
    for (const [name, filter] of filters)
      yield await compare(both, `list: ${name}`, 24, (one) => one.list(filter));
    yield await compare(both, "home", 24, (one) => one.home());
    yield await compare(both, "from draft to stored PDF", 8, (one) => one.issue());

    const founders = await Promise.all([both[0].serve(), both[1].serve()]);
    const page = (name: string, path: string): Promise<Figure> =>
      compare(founders, `page: ${name}`, 8, (one) => one.load(`/companies/${one.companyId}${path}`));
    for (const [name, { search = "", ...filter }] of filters)
      yield await page(name, `/invoices?${new URLSearchParams({ ...filter, q: search })}`);
    for (const name of ["home", "offers", "clients"]) yield await page(name, `/${name}`);
    yield await compare(founders, "a new draft and its editor", 8, async (one) =>
      one.load((await one.run("invoice.create", draft)).data?.url ?? ""),
    );

    const chats = await Promise.all([openChat(founders[0]), openChat(founders[1])]);
    yield await compare(chats, "a draft by guided chat", 8, (one) =>
      one.turn("bill Acme 3 days of consulting at 800"),
    );
    for (const chat of chats) chat.close();
  } finally {
    await Promise.all(both.map((one) => one.remove()));
  }
}
