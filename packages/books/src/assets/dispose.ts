import { type ChangeLine, defineAction, pickField, verbatim } from "@prokura/core";
import { assets } from "@prokura/db";
import { eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../audience";
import { assign, setBy } from "../bank/transactions/assign";
import { partsWords } from "../bank/transactions/words";
import { requireAsShown } from "../invoices/issuing/as-shown";
import { formatMoney } from "../paper/money";
import { percentOf } from "../paper/rounding";
import { rebookAssets } from "./book";
import { assetChoices, assetRef } from "./find";
import { disposalForm, type Given } from "./form";
import { loadAssets, stands } from "./load";
import { type DisposalPlan, planDisposal } from "./plan-disposal";
import { restoreAssets } from "./revert";
import { readDisposal } from "./sentences";
import { assetReport, shownAsset } from "./shown";
import { assetTitle, disposalConsequence, disposalWords, assetLabels as labels, moneyText } from "./words";

function* rowsFor({ asset, columns, retired, sale }: DisposalPlan): Generator<ChangeLine> {
  yield { label: labels.asset, after: verbatim(assetTitle(asset)) };
  yield { label: labels.disposal, after: disposalWords(columns) };
  if (asset.method !== "pool")
    yield { label: labels.bookValue, before: moneyText(retired), after: moneyText(0) };
  if (sale)
    yield {
      label: { de: "Erlös", en: "Proceeds" },
      after: verbatim(`${sale.number} · ${formatMoney(sale.amount, sale.currency)}`),
    };
  if (sale?.parts)
    yield { label: { de: "Gebucht als", en: "Booked as" }, after: partsWords(sale.parts, sale.currency) };
  if (columns.disposal !== "withdrawn") return;
  const value = columns.disposalValue ?? 0;
  yield { label: { de: "Zählt als Einnahme", en: "Counts as income" }, after: moneyText(value) };
  yield {
    label: { de: "Umsatzsteuer darauf", en: "VAT on it" },
    after: moneyText(percentOf(value, columns.disposalRate ?? 0)),
  };
}

export const disposeAsset = defineAction({
  id: "asset.dispose",
  label: { de: "Anlagegut ausbuchen", en: "Dispose of an asset" },
  summary: {
    de: "Ein Anlagegut ausbuchen, weil es verkauft, verschrottet, verloren oder entnommen wurde",
    en: "Take a fixed asset off the books because it was sold, scrapped, lost or withdrawn",
  },
  instructions:
    "A sale needs its transaction or issued invoice. An asset added by mistake is undone, not disposed of.",
  roles: bookkeepers,
  input: z.strictObject({ asset: assetRef, ...(disposalForm.input as z.ZodObject).shape }) as z.ZodType<
    Given & { asset: string }
  >,
  async form(context) {
    const held = (await loadAssets(context, isNull(assets.disposedOn))).filter(stands);
    return [pickField("asset", labels.asset, assetChoices(held), null), ...disposalForm.view({})];
  },
  fromSentence: readDisposal,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreAssets,
  report: assetReport,

  async preview(context, given) {
    const plan = await planDisposal(context, given);
    return {
      title: { de: "Anlagegut ausbuchen", en: "Dispose of the asset" },
      rows: [...rowsFor(plan)],
      consequence: disposalConsequence(plan.asset),
      fields: disposalForm
        .view({ ...disposalForm.read(given), disposedOn: plan.columns.disposedOn })
        .filter(({ path }) => given[path] !== undefined || path === "disposedOn"),
    };
  },

  async run(context, given) {
    const plan = await planDisposal(context, given);
    await requireAsShown(context, undefined, [...rowsFor(plan)]);
    const { asset, columns, sale } = plan;
    if (sale?.parts && columns.saleTransactionId)
      await assign(context, [
        { id: columns.saleTransactionId, parts: sale.parts, keepsVat: true, ...setBy(context) },
      ]);
    await context.tx.update(assets).set(columns).where(eq(assets.id, asset.id));
    await rebookAssets(context, [asset.id]);
    return shownAsset(context, asset.id);
  },
});
