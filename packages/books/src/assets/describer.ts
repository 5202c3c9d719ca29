import { type ChangeLine, type Describer, rowIdsOf, touchedColumns, verbatim } from "@prokura/core";
import { assets } from "@prokura/db";
import { among } from "../among";
import { assetForm, disposalForm } from "./form";
import { loadPurchases, purchaseName } from "./purchases";
import { assetNumber, assetLabels as labels } from "./words";

type Columns = Record<string, unknown>;

const entered = ({ broughtValue, businessShare, quantity, ...columns }: Columns): Columns => ({
  ...columns,
  bookValue: broughtValue,
  businessShare: businessShare === 100 ? undefined : businessShare,
  quantity: quantity === 1 ? undefined : quantity,
});

const disposed = ({ disposal, disposedOn, disposalValue }: Columns): Columns => ({
  reason: disposal,
  disposedOn,
  value: disposalValue,
});

export const describeAssets: Describer = async ({ tx }, changes) => {
  const rows = await tx
    .select()
    .from(assets)
    .where(among(assets.id, rowIdsOf(changes)));
  const numbers = new Map(rows.map((row) => [row.id, row.number]));
  return (change) => {
    const [before, after] = touchedColumns(change);
    const number = numbers.get(change.rowId) ?? before.number ?? after.number;
    const name = typeof number === "number" ? ` ${assetNumber({ number })}` : "";
    return {
      record: { de: `Anlagegut${name}`, en: `Asset${name}` },
      lines: [
        ...assetForm.compare(entered(before), entered(after)),
        ...disposalForm.compare(disposed(before), disposed(after)),
      ],
    };
  };
};

export const describeAssetPurchases: Describer = async (context, changes) => {
  const ids = changes.flatMap(touchedColumns).map(({ purchaseId }) => purchaseId);
  const purchases = await loadPurchases(
    context,
    ids.filter((id) => typeof id === "string"),
  );
  const names = new Map<unknown, ChangeLine["after"]>(
    purchases.map((one) => [one.id, verbatim(purchaseName(one))]),
  );
  return (change) => {
    const [before, after] = touchedColumns(change).map(({ purchaseId }) => names.get(purchaseId));
    return {
      record: labels.register,
      lines: before || after ? [{ label: labels.purchase, before, after }] : [],
    };
  };
};
