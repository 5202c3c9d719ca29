import { checkInvoice, deductible, findInvoice, findOffer, sourcesOf, sourcesOfOffer } from "@prokura/books";
import { type Gap, type Gaps, gapsIn } from "@prokura/books/paper";
import { type Context, type Locale, type Localized, localize } from "@prokura/core";
import type { Edited } from "./commands";

export interface EditorView extends Edited {
  revision: number;
  /** The browser makes its preview from these, with the code that makes the PDF. */
  sources: Awaited<ReturnType<typeof sourcesOf>>;
  /** Those that the paper alone does not show, such as a deposit that is unpaid. */
  gaps: Localized<Gaps>;
  /** The client's deposit invoices that a final invoice may deduct. */
  deposits: { id: string; number: string; gross: number; currency: string; isDeducted: boolean }[];
}

/** Undefined once the record can no longer be edited. */
export async function viewEditor(
  context: Context,
  { noun, id }: Edited,
  locale: Locale,
): Promise<EditorView | undefined> {
  const about = { noun, id, revision: context.revision };
  if (noun === "offer") {
    const offer = await findOffer(context, id);
    if (offer.status !== "open") return undefined;
    return {
      ...about,
      sources: await sourcesOfOffer(context, offer),
      gaps: { missing: [], warnings: [] },
      deposits: [],
    };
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
  const { paper, client, missing, warnings } = await checkInvoice(context, draft);
  const onPaper = Object.values(gapsIn(paper, { format: client.format })).flat();
  const further = (gaps: Gap[]): Gap[] =>
    gaps.filter(({ code }) => !onPaper.some((one) => one.code === code));
  const gaps = localize({ missing: further(missing), warnings: further(warnings) }, locale);
  return { ...about, sources: await sourcesOf(context, draft), gaps, deposits };
}
