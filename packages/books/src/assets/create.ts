import { type ChangeLine, type Context, defineAction, formatDay, type Text, verbatim } from "@prokura/core";
import { assetPurchases, assets } from "@prokura/db";
import { bookkeepers } from "../audience";
import { businessShareWords } from "../bank/transactions/words";
import { requireAsShown } from "../invoices/issuing/as-shown";
import { noteRow } from "../note-row";
import { loadLock } from "../periods/closed";
import { openFrom } from "../periods/lock";
import { periodName } from "../periods/period";
import { takeNumbers } from "../take-numbers";
import { followPurchases, rebookAssets } from "./book";
import { assetForm } from "./form";
import { type AssetPlan, planAsset } from "./plan";
import { purchaseName } from "./purchases";
import { restoreAssets } from "./revert";
import { scheduleOf } from "./schedule";
import { readNewAsset } from "./sentences";
import { assetReport, shownAsset } from "./shown";
import { bookAnew } from "./take";
import { assetOrigins, assetTitle, assetLabels as labels, methodWords, moneyText } from "./words";
import { byYear } from "./years";

const yearsOnCard = 2;

function* notesOn({ takings, row }: AssetPlan, firstDue?: string, firstOpen?: string): Generator<Text> {
  for (const { purchase } of takings.filter(({ parts }) => parts)) {
    yield {
      de: `${purchase.number} wird dafür neu gebucht und zählt nur über das Anlagegut.`,
      en: `${purchase.number} is booked anew for this, and counts only through the asset.`,
    };
  }
  if (row.businessShare < 10) {
    yield {
      de: "Unter 10 % betrieblicher Nutzung gibt es keine Vorsteuer (§ 15 Abs. 1 UStG).",
      en: "With less than 10% business use there is no input tax (§ 15(1) UStG).",
    };
  }
  if (firstDue && firstOpen && firstDue < firstOpen) {
    yield {
      de: `Was auf abgeschlossene Monate entfällt, wird am ${formatDay(firstOpen)} nachgeholt.`,
      en: `What falls in closed months is caught up on ${formatDay(firstOpen)}.`,
    };
  }
}

async function rowsFor(context: Context, plan: AssetPlan): Promise<ChangeLine[]> {
  const { row, cost, acquiredOn, takings, existing, fiscalYearStart } = plan;
  const disposedOn = existing?.disposedOn ?? null;
  const { opensAt, instalments } = scheduleOf({ ...row, cost, acquiredOn, disposedOn }, fiscalYearStart);
  const name = existing ? assetTitle(existing) : `${row.quantity > 1 ? `${row.quantity} × ` : ""}${row.name}`;
  const from = takings.map(({ purchase }) => purchaseName(purchase)).join(", ");
  return [
    { label: labels.asset, after: verbatim(name) },
    from
      ? { label: labels.purchase, after: verbatim(from) }
      : { label: labels.origin, after: assetOrigins[row.origin].label },
    { label: labels.acquiredOn, after: verbatim(formatDay(acquiredOn)) },
    ...(row.businessShare < 100
      ? [{ label: labels.businessShare, after: businessShareWords(row.businessShare) }]
      : []),
    { label: labels.cost, before: existing && moneyText(existing.cost), after: moneyText(cost) },
    { label: labels.method, after: methodWords(row) },
    ...byYear(opensAt, instalments, fiscalYearStart)
      .slice(0, yearsOnCard)
      .map(({ period, amount }) => {
        const { de, en } = periodName(period);
        return { label: { de: `Abschreibung ${de}`, en: `Depreciation in ${en}` }, after: moneyText(amount) };
      }),
    ...[...notesOn(plan, instalments[0]?.day, openFrom(await loadLock(context)))].map(noteRow),
  ];
}

export const createAsset = defineAction({
  id: "asset.create",
  label: { de: "Anlagegut aufnehmen", en: "Add an asset" },
  summary: {
    de: "Eine Anschaffung als Anlagegut aufnehmen und abschreiben",
    en: "Add a purchase as a fixed asset and depreciate it",
  },
  instructions:
    "Give name, kind or years, and the purchase, which must be booked first; asset.list names those that wait. Only another origin needs cost and acquiredOn.",
  roles: bookkeepers,
  input: assetForm.input,
  form: async () => assetForm.view({}),
  fromSentence: readNewAsset,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreAssets,
  report: assetReport,

  async preview(context, given) {
    const plan = await planAsset(context, given);
    return {
      title: plan.existing
        ? { de: "Zum Anlagegut hinzufügen", en: "Add to the asset" }
        : { de: "Anlagegut aufnehmen", en: "Add the asset" },
      rows: await rowsFor(context, plan),
      consequence: {
        de: "Die Abschreibung wird bis zum laufenden Monat gebucht, und danach jeden Monat von selbst.",
        en: "Depreciation is booked up to the current month, and then each month by itself.",
      },
      fields: assetForm
        .view(assetForm.read(given))
        .filter(
          ({ path }) =>
            given[path] !== undefined || (!plan.existing && ["years", "businessShare"].includes(path)),
        ),
    };
  },

  async run(context, given) {
    const plan = await planAsset(context, given);
    await requireAsShown(context, undefined, await rowsFor(context, plan));
    const {
      tx,
      actor: { companyId },
    } = context;
    const { row, takings, existing } = plan;
    const assetId = existing?.id ?? crypto.randomUUID();
    if (!existing)
      await tx
        .insert(assets)
        .values({ ...row, id: assetId, companyId, number: await takeNumbers(context, "asset") });
    for (const taking of takings) {
      await bookAnew(context, taking);
      await tx.insert(assetPurchases).values({ ...taking.claim, assetId, companyId });
    }
    if (takings.length === 0) await rebookAssets(context, [assetId]);
    else
      await followPurchases(
        context,
        takings.map(({ purchase }) => purchase.id),
      );
    return shownAsset(context, assetId);
  },
});
