import { type Context, eachLocale, listOf } from "@prokura/core";
import type { Invoice, Paper } from "@prokura/db";
import { cancellationIn, owedBy } from "../ledger/journal";
import { taxedElsewhere } from "../opening/late-invoice";
import { formatMoney, type Gap, gap } from "../paper";
import { asDeducted, deductible } from "./deposits";
import { loadClaim } from "./payments/claim";
import { entryWords } from "./payments/words";

const mostNamed = 5;

/** A deposit that its final invoice does not deduct is taxed twice (§ 14(5), § 14c UStG). It may be for another job. */
async function undeducted(context: Context, draft: Invoice): Promise<Gap[]> {
  if (draft.kind === "deposit") return [];
  const others = (await deductible(context, draft)).filter(({ id }) => !draft.depositIds.includes(id));
  const left = (await asDeducted(context, others)).filter(({ rates }) => rates.some(({ net }) => net > 0));
  if (left.length === 0) return [];
  const { de, en } = listOf(left.slice(0, mostNamed).map(({ number }) => number));
  return [
    gap(
      "depositsNotDeducted",
      "terms.deposits",
      `Für diesen Kunden gibt es Abschläge, die hier nicht abgezogen werden: ${de}. Gehören sie zu diesem Auftrag, ziehen Sie sie in einer Schlussrechnung ab, sonst schulden Sie die Steuer doppelt.`,
      `This client has deposits that are not deducted here: ${en}. If they belong to this job, deduct them in a final invoice, or you will owe the VAT twice.`,
    ),
  ];
}

/** Credits, cash discounts and write-offs go with a cancelled invoice, so its replacement asks for them again. */
async function cancelledReductions(context: Context, { replacesId }: Invoice): Promise<Gap[]> {
  if (!replacesId) return [];
  const { entries, invoice } = await loadClaim(context, replacesId);
  const { revision } = cancellationIn(entries) ?? {};
  const reversed = entries.filter((entry) => entry.revision === revision).map(({ reversesId }) => reversesId);
  const reductions = entries
    .slice(1)
    .flatMap(({ id, kind, postings }) =>
      reversed.includes(id) && kind !== "clearing"
        ? { words: entryWords({ kind }), amount: formatMoney(-owedBy(postings).original, invoice.currency) }
        : [],
    );
  if (reductions.length === 0) return [];
  const { de, en } = eachLocale((locale) =>
    reductions.map(({ words, amount }) => `${words[locale]} ${amount}`).join("; "),
  );
  return [
    gap(
      "reductionsCancelled",
      "terms.lines",
      `Mit ${invoice.number} wurde auch aufgehoben: ${de}. Soll das weiter gelten, mindern Sie diesen Entwurf, oder erfassen Sie es nach dem Ausstellen neu.`,
      `Cancelled along with ${invoice.number}: ${en}. If that is still to apply, reduce this draft, or record it again after issuing.`,
    ),
  ];
}

/** What a draft's paper alone cannot tell. */
export async function draftWarnings(context: Context, draft: Invoice, paper: Paper): Promise<Gap[]> {
  return [
    ...(await undeducted(context, draft)),
    ...(await cancelledReductions(context, draft)),
    ...(await taxedElsewhere(context, paper)),
  ];
}
