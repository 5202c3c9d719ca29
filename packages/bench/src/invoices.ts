import { setTimeout } from "node:timers/promises";
import { readHome } from "@prokura/books";
import { addDays, dayOf } from "@prokura/core";
import { invoiceFiles } from "@prokura/db";
import { eq } from "drizzle-orm";
import { openChat } from "./chat";
import type { Figure } from "./figures";
import { comparing, few, type Installation, installationWith, many } from "./installation";
import { seedInvoices } from "./invoices-seed";

const compare = comparing("invoices");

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

/** Resolves once the job has stored the PDF. */
async function issue({ act, owner }: Installation): Promise<void> {
  const { id = "" } = await act("invoice.create", draft);
  await act("invoice.issue", { invoice: id });
  while (!(await owner.$count(invoiceFiles, eq(invoiceFiles.invoiceId, id)))) await setTimeout(10);
}

/** Lists, pages, the editor and the chat, among few invoices and among a hundred times as many. */
export async function* invoiceFigures(): AsyncGenerator<Figure> {
  const both = [
    await installationWith(few, seedInvoices),
    await installationWith(many, seedInvoices),
  ] as const;
  const filters = Object.entries(filtersOn(dayOf(new Date())));
  try {
    for (const [name, filter] of filters)
      yield await compare(both, `list: ${name}`, 24, (one) => one.act("invoice.list", filter));
    yield await compare(both, "home", 24, (one) => one.read(readHome));
    yield await compare(both, "from draft to stored PDF", 8, issue);

    const founders = await Promise.all([both[0].serve("invoices"), both[1].serve("invoices")]);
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
