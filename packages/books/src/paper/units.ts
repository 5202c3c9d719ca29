import type { Text } from "@prokura/core/pure";
import type { Unit } from "@prokura/db";

interface UnitFacts {
  /** UN/ECE Recommendation 20. */
  code: string;
  label: Text;
  plural: Text;
  /** What people type for it, beyond its labels. */
  cues: string[];
}

function unit(code: string, de: string, en: string, cues = ""): UnitFacts {
  const [[deOne = de, deMany = deOne], [enOne = en, enMany = enOne]] = [de.split("|"), en.split("|")];
  const plural = { de: deMany, en: enMany };
  return {
    code,
    label: { de: deOne, en: enOne },
    plural,
    cues: [deMany, enMany, ...(cues.match(/\S+/g) ?? [])],
  };
}

export const units: Record<Unit, UnitFacts> = {
  piece: unit("H87", "Stück", "piece|pieces", "stk st stck stueck pc pcs x mal item items unit units"),
  hour: unit("HUR", "Stunde|Stunden", "hour|hours", "h std hr hrs"),
  day: unit("DAY", "Tag|Tage", "day|days", "d tg tagen pt personentag personentage"),
  week: unit("WEE", "Woche|Wochen", "week|weeks", "wo wk wks"),
  month: unit("MON", "Monat|Monate", "month|months", "mon mt monaten"),
  year: unit("ANN", "Jahr|Jahre", "year|years", "jahren yr yrs"),
  flat: unit("LS", "pauschal", "flat fee", "pauschale psch pausch"),
  km: unit("KMT", "km", "km", "kilometer kilometre kilometres kilometers"),
  kg: unit("KGM", "kg", "kg", "kilo kilos kilogramm kilogram kilograms"),
  m: unit("MTR", "m", "m", "meter metre metres meters lfm"),
  sqm: unit("MTK", "m²", "m²", "qm quadratmeter"),
  litre: unit("LTR", "Liter", "litre|litres", "l ltr liters"),
};

/** "Tag" after 1, and "Tage" after any other quantity. */
export function unitName(name: Unit, quantity: number): Text {
  return Math.abs(quantity) === 1 ? units[name].label : units[name].plural;
}
