import { type Cents, eachLocale, formatDay, type Text, verbatim } from "@prokura/core/pure";
import type { Asset } from "@prokura/db";
import { formatMoney } from "../paper/money";

export const assetNumber = ({ number }: Pick<Asset, "number">): string => `A-${number}`;
export const assetPath = ({ id }: Pick<Asset, "id">): string => `/ledger/assets/${id}`;
export const registerPath = "/ledger/assets";

export function assetTitle(asset: Pick<Asset, "number" | "name" | "quantity">): string {
  return `${assetNumber(asset)} · ${asset.quantity > 1 ? `${asset.quantity} × ` : ""}${asset.name}`;
}

export const moneyText = (amount: Cents): Text => verbatim(formatMoney(amount));

export const assetLabels = {
  register: { de: "Anlagenverzeichnis", en: "Asset register" },
  asset: { de: "Anlagegut", en: "Asset" },
  name: { de: "Bezeichnung", en: "Name" },
  purchase: { de: "Kauf", en: "Purchase" },
  origin: { de: "Herkunft", en: "Origin" },
  acquiredOn: { de: "Angeschafft am", en: "Acquired on" },
  cost: { de: "Anschaffungskosten", en: "Cost" },
  businessShare: { de: "Betrieblicher Anteil", en: "Business share" },
  method: { de: "Art der Abschreibung", en: "Method" },
  depreciation: { de: "Abschreibung", en: "Depreciation" },
  accumulated: { de: "Bisher abgeschrieben", en: "Accumulated" },
  retired: { de: "Abgang", en: "Retired" },
  bookValue: { de: "Buchwert", en: "Book value" },
  disposal: { de: "Abgang", en: "Disposal" },
  waiting: { de: "Noch kein Anlagegut", en: "Not an asset yet" },
  none: { de: "Für diese Zeit steht nichts im Verzeichnis.", en: "The register has nothing for this time." },
} satisfies Record<string, Text>;

export const assetOrigins = {
  purchase: { label: { de: "Kauf in diesen Büchern", en: "Purchase in these books" } },
  private: {
    label: { de: "Einlage aus dem Privatvermögen", en: "Put in from private property" },
    cues: ["Privateinlage", "Einlage", "private contribution"],
  },
  earlier: {
    label: { de: "Aus früheren Büchern", en: "From earlier books" },
    cues: ["Restbuchwert", "Altbestand", "brought forward"],
  },
} satisfies Record<Asset["origin"], object>;

export const methods = {
  linear: { label: { de: "Linear", en: "Straight-line" } },
  lowValue: {
    label: { de: "Sofort, als GWG", en: "At once, as a low-value asset" },
    cues: ["GWG", "low value"],
  },
  pool: { label: { de: "Sammelposten", en: "Pool" } },
  firstYear: { label: { de: "Ganz im ersten Jahr", en: "In full in its first year" } },
} satisfies Record<Asset["method"], object>;

export const disposals = {
  sold: {
    label: { de: "Verkauft", en: "Sold" },
    cues: ["Verkauf", "verkaufen", "veräußert", "sale", "sell"],
  },
  scrapped: {
    label: { de: "Verschrottet", en: "Scrapped" },
    cues: ["verschrotten", "entsorgt", "kaputt", "defekt", "scrap", "broken"],
  },
  lost: {
    label: { de: "Verloren oder gestohlen", en: "Lost" },
    cues: ["verloren", "gestohlen", "geklaut", "stolen"],
  },
  withdrawn: {
    label: { de: "Privat entnommen", en: "Withdrawn" },
    cues: ["Entnahme", "entnommen", "entnehmen", "withdraw"],
  },
} satisfies Record<NonNullable<Asset["disposal"]>, object>;

/** "Straight-line over 7 years" */
export function methodWords({ method, years }: Pick<Asset, "method" | "years">): Text {
  if (method !== "linear") return methods[method].label;
  return years === 1
    ? { de: "Linear über 12 Monate", en: "Straight-line over 12 months" }
    : { de: `Linear über ${years} Jahre`, en: `Straight-line over ${years} years` };
}

/** "Sold, 30.06.2027" */
export function disposalWords({
  disposal,
  disposedOn,
}: Pick<Asset, "disposal" | "disposedOn">): Text | undefined {
  if (!disposal || !disposedOn) return undefined;
  return eachLocale((locale) => `${disposals[disposal].label[locale]}, ${formatDay(disposedOn)}`);
}

export function disposalConsequence({ method }: Pick<Asset, "method">): Text {
  return method === "pool"
    ? {
        de: "Der Sammelposten wird weiter aufgelöst wie bisher (§ 6 Abs. 2a EStG).",
        en: "The pool goes on being written off as before (§ 6(2a) EStG).",
      }
    : {
        de: "Die Abschreibung endet mit dem Monat des Abgangs, und der Restwert mindert den Gewinn.",
        en: "Depreciation ends with the month of the disposal, and what is left lowers profit.",
      };
}
