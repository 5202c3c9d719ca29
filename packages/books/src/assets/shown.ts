import { type Context, type Day, type Report, type Text, verbatim } from "@prokura/core";
import { periodName } from "../periods/period";
import { shownMoney } from "../terms/shown";
import { viewAsset } from "./view";
import { assetNumber, assetPath, disposalWords, assetLabels as labels, methodWords } from "./words";

/** For the model. Amounts are euros. */
export interface ShownAsset {
  id: string;
  number: string;
  name: string;
  acquiredOn: Day;
  method: Text;
  cost: number;
  bookValue: number;
  disposal?: Text;
  years: { year: Text; depreciation: number }[];
  url: string;
}

export async function shownAsset(context: Context, id: string): Promise<ShownAsset> {
  const asset = await viewAsset(context, id);
  return {
    id,
    number: assetNumber(asset),
    name: asset.name,
    acquiredOn: asset.acquiredOn,
    method: methodWords(asset),
    cost: asset.cost / 100,
    bookValue: asset.bookValue / 100,
    disposal: disposalWords(asset),
    years: asset.schedule.map(({ period, amount }) => ({
      year: periodName(period),
      depreciation: amount / 100,
    })),
    url: context.url(assetPath(asset)),
  };
}

export function assetReport({ number, name, method, cost, bookValue, disposal, url }: ShownAsset): Report {
  return {
    title: verbatim(`${number} · ${name}`),
    url,
    rows: [
      { label: labels.cost, detail: method, value: shownMoney(cost, "EUR") },
      { label: labels.bookValue, detail: disposal, value: shownMoney(bookValue, "EUR"), total: true },
    ],
  };
}
