import { type Cents, type Day, refuse, type Text } from "@prokura/core";
import type { Asset } from "@prokura/db";
import { formatMoney } from "../paper/money";
import { fiscalYearOf } from "../reports/scope";
import type { AssetValues } from "./form";
import { limitsOn, type UsualLife, usualLives } from "./law";
import type { Stock } from "./waiting";
import { assetNumber } from "./words";

interface Candidate extends Pick<AssetValues, "method" | "kind" | "years"> {
  price: Cents;
  acquiredOn: Day;
}

function fault(code: string, message: Text): never {
  refuse(code, message, { field: "method" });
}

function fitsPool({ price, acquiredOn }: Pick<Candidate, "price" | "acquiredOn">): boolean {
  const { listed, pool } = limitsOn(acquiredOn);
  return price > listed && price <= pool;
}

export function requireWithinLimits(
  method: Asset["method"],
  candidate: Pick<Candidate, "price" | "acquiredOn">,
): void {
  const { price, acquiredOn } = candidate;
  const limits = limitsOn(acquiredOn);
  const [piece, listed, lowValue, pool] = [price, limits.listed, limits.lowValue, limits.pool].map((one) =>
    formatMoney(one),
  );
  if (method === "lowValue" && price > limits.lowValue) {
    fault("overLowValueLimit", {
      de: `Ein Stück kostet ${piece} netto. Sofort abschreiben lässt sich nur bis ${lowValue} (§ 6 Abs. 2 EStG). Sind es mehrere Stücke, geben Sie die Anzahl an.`,
      en: `One piece costs ${piece} net. Only up to ${lowValue} can be written off at once (§ 6(2) EStG). If it is several pieces, give their number.`,
    });
  }
  if (method === "pool" && !fitsPool(candidate)) {
    fault("outsidePool", {
      de: `Ein Stück kostet ${piece} netto. In den Sammelposten kommt, was über ${listed} und bis ${pool} kostet (§ 6 Abs. 2a EStG).`,
      en: `One piece costs ${piece} net. The pool takes what costs over ${listed} and up to ${pool} (§ 6(2a) EStG).`,
    });
  }
}

function refuseForLife(): never {
  const message = {
    de: "Was für ein Gegenstand ist es? Wählen Sie die Art, oder geben Sie die Nutzungsdauer in Jahren an.",
    en: "What sort of thing is it? Choose its kind, or give its useful life in years.",
  };
  const choices = Object.entries(usualLives).map(([value, { label }]) => ({ value, label }));
  refuse("lifeNeeded", message, { field: "kind", choices });
}

/** Without a choice, the quickest that needs none: a low-value asset at once, unless a life is given or the year has a pool. */
export function chooseMethod(
  candidate: Candidate,
  { assets, fiscalYearStart }: Stock,
): Pick<Asset, "method" | "years"> {
  const { price, acquiredOn, kind } = candidate;
  const year = fiscalYearOf(acquiredOn, fiscalYearStart);
  const alike = fitsPool(candidate)
    ? assets.filter(
        (one) =>
          one.acquiredOn >= year.from &&
          one.acquiredOn <= year.to &&
          (one.method === "pool" || fitsPool(one)),
      )
    : [];
  const isLowValue = price <= limitsOn(acquiredOn).lowValue && !candidate.years;
  const usual = alike.some(({ method }) => method === "pool") ? "pool" : isLowValue ? "lowValue" : "linear";
  const { method = usual } = candidate;
  requireWithinLimits(method, candidate);
  const life: UsualLife | undefined = kind && usualLives[kind];
  if (method === "firstYear" && !life?.isDigital) {
    fault("notDigital", {
      de: "Ganz im ersten Jahr lassen sich nur Computer, ihr Zubehör und Software abschreiben. Wählen Sie diese Art, wenn es so etwas ist.",
      en: "Only computers, their peripherals and software can be written off in full in their first year. Choose that kind if it is one.",
    });
  }
  const differing = alike.find((one) => (one.method === "pool") !== (method === "pool"));
  if (differing) {
    const number = assetNumber(differing);
    const state =
      differing.method === "pool"
        ? { de: "ist darin", en: "is in it" }
        : { de: "ist nicht darin", en: "is not in it" };
    fault("poolIsForAll", {
      de: `Der Sammelposten gilt für alle Anschaffungen eines Jahres in seinen Grenzen oder für keine (§ 6 Abs. 2a Satz 5 EStG). ${number} ${state.de}.`,
      en: `The pool is for all of a year's purchases within its limits, or for none (§ 6(2a) sentence 5 EStG). ${number} ${state.en}.`,
    });
  }
  if (method !== "linear") return { method, years: null };
  return { method, years: candidate.years || (kind ? usualLives[kind].years : refuseForLife()) };
}
