import { deductible, findInvoice, findOffer, sourcesOf, sourcesOfOffer } from "@prokura/books";
import type { Context } from "@prokura/core";
import type { Edited } from "./commands";

export interface EditorView extends Edited {
  revision: number;
  /** The browser makes its preview from these, with the code that makes the PDF. */
  sources: Awaited<ReturnType<typeof sourcesOf>>;
  /** The client's deposit invoices that a final invoice may deduct. */
  deposits: { id: string; number: string; gross: number; currency: string; isDeducted: boolean }[];
}

/** Undefined once the record can no longer be edited. */
export async function viewEditor(context: Context, { noun, id }: Edited): Promise<EditorView | undefined> {
  const about = { noun, id, revision: context.revision };
  if (noun === "offer") {
    const offer = await findOffer(context, id);
    if (offer.status !== "open") return undefined;
    return { ...about, sources: await sourcesOfOffer(context, offer), deposits: [] };
  }
  const draft = await findInvoice(context, id);
  if (draft.status !== "draft") return undefined;
  const deposits = (await deductible(context, draft)).map(({ id, number, gross, currency }) => ({
    id,
    number: number ?? "",
    gross,
    currency,
    isDeducted: draft.depositIds.includes(id),
  }));
  return { ...about, sources: await sourcesOf(context, draft), deposits };
}
