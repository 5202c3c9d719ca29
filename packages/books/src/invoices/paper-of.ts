import { type Context, dayOf, refuseAsNotFound } from "@prokura/core";
import { type Client, clients, type Invoice, type Paper } from "@prokura/db";
import { eq } from "drizzle-orm";
import { fontWarnings } from "../documents/font-warnings";
import { type Gap, gapsIn, layoutOf, makePaper, type PaperSources } from "../paper";
import { loadSeller } from "../settings/load";
import { closedGaps } from "./closed-gaps";
import { asDeducted, deductible } from "./deposits";
import { draftWarnings } from "./draft-warnings";
import { depositGaps } from "./issuing/deposits";

/** A row will do, and so will one that is not stored yet. */
type Papered = Pick<Invoice, "kind" | "terms" | "clientId"> &
  Partial<Pick<Invoice, "id" | "depositIds" | "paper">>;

export async function clientOf({ tx }: Context, { clientId }: { clientId: string }): Promise<Client> {
  const [client = refuseAsNotFound()] = await tx.select().from(clients).where(eq(clients.id, clientId));
  return client;
}

/** What `makePaper` needs for a draft. A deposit that was cancelled or deducted elsewhere since is left out. */
export async function sourcesOf(
  context: Context,
  invoice: Papered,
): Promise<PaperSources & { client: Client }> {
  const { kind, terms, depositIds = [] } = invoice;
  const deposits =
    depositIds.length > 0 ? await asDeducted(context, await deductible(context, invoice, depositIds)) : [];
  const client = await clientOf(context, invoice);
  return { kind, terms, client, ...(await loadSeller(context)), deposits, today: dayOf(new Date()) };
}

/** The frozen paper of an issued invoice, or what a draft would say if it were issued now. */
export async function paperOf(context: Context, invoice: Papered): Promise<Paper> {
  return invoice.paper ?? makePaper(await sourcesOf(context, invoice));
}

/** A gap with the page on which it is mended. */
export type PlacedGap = Gap & { url: string };

export interface Checked {
  paper: Paper;
  client: Client;
  missing: PlacedGap[];
  warnings: PlacedGap[];
}

/** `gapsIn` for the format that the client gets. `path` is the document's own page. */
export async function checkPaper(
  context: Context,
  paper: Paper,
  client: Client,
  path: string,
): Promise<Checked> {
  const paths = {
    terms: path,
    client: `/clients/${client.id}`,
    company: "/settings",
    settings: "/invoices/settings",
  };
  const placed = (gaps: Gap[]): PlacedGap[] =>
    gaps.map((gap) => ({ ...gap, url: context.url(paths[gap.at]) }));
  const { missing, warnings } = gapsIn(paper, { format: client.format });
  const unprintable = await fontWarnings(layoutOf(paper));
  return { paper, client, missing: placed(missing), warnings: placed([...warnings, ...unprintable]) };
}

/** An invoice's paper and client, and for a draft what stands between it and issuing. */
export async function checkInvoice(context: Context, invoice: Invoice): Promise<Checked> {
  if (invoice.paper)
    return { paper: invoice.paper, client: await clientOf(context, invoice), missing: [], warnings: [] };
  const sources = await sourcesOf(context, invoice);
  const path = `/invoices/${invoice.id}`;
  const checked = await checkPaper(context, makePaper(sources), sources.client, path);
  const here = (gaps: Gap[]): PlacedGap[] => gaps.map((gap) => ({ ...gap, url: context.url(path) }));
  const closed = await closedGaps(context, invoice, checked.paper);
  return {
    ...checked,
    missing: [
      ...checked.missing,
      ...here([...(await depositGaps(context, invoice, checked.paper)), ...closed.missing]),
    ],
    warnings: [
      ...checked.warnings,
      ...here([...(await draftWarnings(context, invoice, checked.paper)), ...closed.warnings]),
    ],
  };
}
