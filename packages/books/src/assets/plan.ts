import {
  addDays,
  type Cents,
  type Context,
  type Day,
  dayOf,
  formatDay,
  refuse,
  sum,
  type Text,
} from "@prokura/core";
import type { Asset } from "@prokura/db";
import { checkedShare, loadTaxStatus } from "../bank/transactions/parts";
import { includedTax } from "../ledger/part-shares";
import { loadOpening, openingPath } from "../opening/load";
import { formatMoney } from "../paper/money";
import { percentOf, scale } from "../paper/rounding";
import { refuseIfClosed } from "../periods/closed";
import { chooseMethod, requireWithinLimits } from "./choose-method";
import { findAsset, findPurchases } from "./find";
import { type AssetValues, assetForm, type Given } from "./form";
import { refuseIfInClosedTotals } from "./in-totals";
import type { Purchase } from "./purchases";
import { netPriceOf, pieceOf, type Taking, takingOf } from "./take";
import type { ValuedAsset } from "./valuation";
import { loadStock, type Stock, unclaimedWords } from "./waiting";
import { assetNumber } from "./words";

type Decided = Pick<
  Asset,
  | "name"
  | "origin"
  | "method"
  | "years"
  | "quantity"
  | "businessShare"
  | "acquiredOn"
  | "cost"
  | "broughtOn"
  | "broughtValue"
>;

export interface AssetPlan {
  row: Decided;
  /** As it will stand. */
  cost: Cents;
  acquiredOn: Day;
  takings: Taking[];
  /** The asset that the purchases are added to, in place of a new one. */
  existing?: ValuedAsset;
  fiscalYearStart: number;
}

function fault(field: string, code: string, message: Text): never {
  refuse(code, message, { field });
}

const nameIn = ({ name }: AssetValues): string =>
  name ?? fault("name", "nameNeeded", { de: "Geben Sie an, was es ist.", en: "Say what it is." });

function refuseForPurchase({ waiting }: Stock): never {
  const message = {
    de: "Mit welchem Umsatz oder welcher Eingangsrechnung wurde es gekauft? Erfassen Sie den Kauf zuerst, wenn er noch fehlt. Für eine Einlage oder ein Anlagegut aus früheren Büchern wählen Sie diese Herkunft.",
    en: "With which transaction or bill was it bought? Record the purchase first if it is missing. For something put in privately or from earlier books, choose that origin.",
  };
  const choices = waiting
    .slice(-20)
    .map((one) => ({ value: one.purchase.number, label: unclaimedWords(one) }));
  refuse("purchaseNeeded", message, { field: "purchase", choices });
}

async function purchasesFor(context: Context, values: AssetValues, stock: Stock): Promise<Purchase[]> {
  const purchases = await findPurchases(context, values.purchase ?? "");
  if (purchases.length === 0) refuseForPurchase(stock);
  if (purchases.length > 1 && values.cost !== undefined) {
    fault("cost", "costOfSeveral", {
      de: "Von mehreren Käufen zählt alles. Lassen Sie die Anschaffungskosten leer.",
      en: "Of several purchases, all counts. Leave the cost empty.",
    });
  }
  return purchases;
}

function requireCost(cost: Cents): Cents {
  if (cost > 0) return cost;
  fault("purchase", "nothingToDepreciate", {
    de: "Damit bliebe nichts abzuschreiben. Eine Erstattung fügen Sie dem Anlagegut hinzu, zu dem sie gehört.",
    en: "That would leave nothing to depreciate. Add a refund to the asset that it belongs to.",
  });
}

async function planBought(
  context: Context,
  values: AssetValues,
  stock: Stock,
): Promise<Omit<AssetPlan, "fiscalYearStart">> {
  const existing = values.addTo ? findAsset(stock.assets, values.addTo, "addTo") : undefined;
  const held = stock.assets.flatMap(({ holdings }) => holdings);
  const pieces = (await purchasesFor(context, values, stock)).map((one) =>
    pieceOf(context, one, held, values.cost),
  );
  const first = pieces.find(({ billed }) => billed > 0);
  const businessShare = existing?.businessShare ?? values.businessShare ?? first?.businessShare ?? 100;
  const quantity = existing?.quantity ?? (values.quantity || 1);
  const price = (existing?.price ?? 0) + scale(sum(pieces.map(netPriceOf)), [], [quantity]);
  requireCost(price);
  const acquiredOn = existing?.acquiredOn ?? values.acquiredOn ?? first?.purchase.day ?? dayOf(new Date());
  if (existing) requireWithinLimits(existing.method, { price, acquiredOn });
  const method = existing ?? chooseMethod({ ...values, price, acquiredOn }, stock);
  const isLowValue = existing
    ? existing.isExpensed
    : method.method === "lowValue" && pieces.every(({ category }) => category === "smallEquipment");
  const takings = pieces.map((piece) => takingOf(piece, held, { businessShare, isLowValue }));
  if (
    existing &&
    (existing.origin !== "purchase" ||
      takings.some(({ claim }) => (claim.account === "smallEquipment") !== isLowValue))
  ) {
    fault("addTo", "cannotBeAdded", {
      de: `Zu ${assetNumber(existing)} lässt sich dieser Kauf nicht hinzufügen. Nehmen Sie ihn als eigenes Anlagegut auf.`,
      en: `This purchase cannot be added to ${assetNumber(existing)}. Make it an asset of its own.`,
    });
  }
  for (const { purchase, parts } of takings)
    if (parts) await refuseIfClosed(context, purchase.bookedOn, "purchase");
  const row: Decided = {
    method: method.method,
    years: method.years,
    name: existing?.name ?? nameIn(values),
    origin: "purchase",
    quantity,
    businessShare,
    acquiredOn: values.acquiredOn ?? null,
    cost: null,
    broughtOn: null,
    broughtValue: null,
  };
  const cost = requireCost((existing?.cost ?? 0) + sum(takings.map((one) => one.cost)));
  return { row, cost, acquiredOn, takings, existing };
}

async function startAfter(context: Context, acquiredOn: Day): Promise<Day> {
  const startsOn = (await loadOpening(context))?.startsOn;
  if (startsOn && acquiredOn < startsOn) return startsOn;
  if (startsOn) {
    fault("acquiredOn", "notBeforeStart", {
      de: `Diese Bücher beginnen am ${formatDay(startsOn)}. Was seither angeschafft wurde, ist ein Kauf oder eine Einlage.`,
      en: `These books begin on ${formatDay(startsOn)}. What was acquired since then is a purchase, or was put in privately.`,
    });
  }
  const message = {
    de: "Legen Sie zuerst fest, an welchem Tag diese Bücher beginnen.",
    en: "First set the day on which these books begin.",
  };
  const page = {
    title: { de: "Startdatum festlegen", en: "Set the start date" },
    url: context.url(openingPath),
  };
  refuse("startUnknown", message, { page });
}

/** The same thing would otherwise be in the books twice. */
function requireNoPurchaseOf(cost: Cents, day: Day, { waiting }: Stock): void {
  const same = waiting.find(
    ({ amount, purchase }) =>
      amount === cost && purchase.day >= addDays(day, -31) && purchase.day <= addDays(day, 31),
  );
  if (!same) return;
  const { number } = same.purchase;
  fault("origin", "purchaseExists", {
    de: `Dieser Kauf steht schon als ${number} in den Büchern. Nehmen Sie ihn von dort auf, sonst zählte er doppelt.`,
    en: `This purchase is in the books already, as ${number}. Make the asset from that, or it would count twice.`,
  });
}

async function planBroughtIn(
  context: Context,
  values: AssetValues & { origin: "private" | "earlier" },
  stock: Stock,
): Promise<Omit<AssetPlan, "fiscalYearStart">> {
  const { origin, businessShare = 100, bookValue } = values;
  const name = nameIn(values);
  const whole =
    values.cost ||
    fault(
      "cost",
      "costNeeded",
      origin === "private"
        ? {
            de: "Geben Sie an, was es bei der Einlage wert war.",
            en: "Say what it was worth when it was put in.",
          }
        : { de: "Geben Sie an, was es ursprünglich gekostet hat.", en: "Say what it cost originally." },
    );
  const acquiredOn =
    values.acquiredOn ??
    fault("acquiredOn", "dayNeeded", {
      de: "Geben Sie an, seit wann es zum Betrieb gehört.",
      en: "Say since when the business has had it.",
    });
  const [cost, quantity] = [requireCost(percentOf(whole, businessShare)), values.quantity || 1];
  requireNoPurchaseOf(cost, acquiredOn, stock);
  if ((bookValue ?? 0) > cost) {
    fault("bookValue", "valueExceedsCost", {
      de: `Der Buchwert kann nicht über den betrieblichen Anschaffungskosten von ${formatMoney(cost)} liegen.`,
      en: `The book value cannot be above the business's cost of ${formatMoney(cost)}.`,
    });
  }
  const hasTax = origin === "earlier" && (await loadTaxStatus(context)).smallBusiness;
  const net = whole - (hasTax ? includedTax({ amount: whole, category: "equipment", vat: "vat19" }) : 0);
  // Whatever still has a book value was not written off at once.
  const chosen = values.method ?? (bookValue ? "linear" : undefined);
  const method = chooseMethod(
    { ...values, method: chosen, price: scale(net, [], [quantity]), acquiredOn },
    stock,
  );
  const broughtOn = origin === "earlier" ? await startAfter(context, acquiredOn) : null;
  const row = {
    ...method,
    name,
    origin,
    quantity,
    businessShare,
    acquiredOn,
    cost,
    broughtOn,
    broughtValue: bookValue ?? null,
  };
  return { row, cost, acquiredOn, takings: [] };
}

export async function planAsset(context: Context, given: Given): Promise<AssetPlan> {
  const values = assetForm.read(given);
  checkedShare("equipment", values.businessShare);
  const { origin = values.bookValue === undefined ? "purchase" : "earlier" } = values;
  if (origin !== "purchase" && (values.purchase ?? values.addTo)) {
    fault("origin", "originWithPurchase", {
      de: "Ein Kauf aus diesen Büchern ist weder eine Einlage, noch hat er einen früheren Buchwert. Geben Sie nur eines davon an.",
      en: "A purchase in these books was not put in privately, and has no earlier book value. Give only one of them.",
    });
  }
  if (origin !== "earlier" && values.bookValue !== undefined) {
    fault("bookValue", "valueWithoutHistory", {
      de: "Einen Buchwert am Startdatum hat nur ein Anlagegut aus früheren Büchern.",
      en: "Only an asset from earlier books has a book value on the start date.",
    });
  }
  const stock = await loadStock(context);
  const plan =
    origin === "purchase"
      ? await planBought(context, values, stock)
      : await planBroughtIn(context, { ...values, origin }, stock);
  const { row, cost, acquiredOn, takings } = plan;
  const isExpensed = takings[0]?.claim.account === "smallEquipment";
  if (!isExpensed) await refuseIfInClosedTotals(context, { ...row, cost, acquiredOn, disposedOn: null });
  return { ...plan, fiscalYearStart: stock.fiscalYearStart };
}
