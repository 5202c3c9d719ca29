import { type Context, Refusal } from "@prokura/core";
import type { Paper } from "@prokura/db";
import { buyerOf, sellerOf } from "../../paper";
import { loadSeller } from "../../settings/load";
import { checkPaper, clientOf } from "../paper-of";
import type { Issued } from "../payments/claim";

/**
 * An import needs no addresses, but a correction is issued here and has to meet § 14 UStG. So it names both parties
 * as they are recorded now, and is refused with what is still missing.
 */
export async function withFullParties(context: Context, imported: Issued, correction: Paper): Promise<Paper> {
  const [client, { company, settings }] = [await clientOf(context, imported), await loadSeller(context)];
  const { country, vatId = client.vatId ?? undefined } = correction.buyer;
  const paper = {
    ...correction,
    seller: sellerOf(company, settings),
    buyer: { ...buyerOf(client), country, vatId },
  };
  // Whether a small invoice's fewer items will do depends on the invoice's own amount (§ 33 UStDV).
  const { missing } = await checkPaper(
    context,
    { ...paper, totals: imported.paper.totals },
    client,
    `/invoices/${imported.id}`,
  );
  const title = { de: "Angabe ergänzen", en: "Add it" };
  const problems = missing
    .filter(({ at }) => at !== "terms")
    .map(({ code, message, url }) => ({ code: "missing", gap: code, message, page: { title, url } }));
  if (problems.length > 0) throw new Refusal(problems);
  return paper;
}
