import { type ChangeLine, type Describer, touchedColumns } from "@prokura/core";
import { taxSettingsForm } from "./fields";
import { unsetTaxSettings } from "./load";

export const taxSettingsTitle = { de: "Steuereinstellungen", en: "Tax settings" };

type ByYear = Record<string, Record<string, unknown> | null>;

function compareTerms(before: ByYear, after: ByYear): ChangeLine[] {
  return Object.keys({ ...before, ...after }).flatMap((year) =>
    taxSettingsForm.compare(before[year] ?? {}, after[year] ?? {}).map((line) => ({
      ...line,
      label: { de: `${line.label.de} ab ${year}`, en: `${line.label.en} from ${year}` },
    })),
  );
}

/** A change may be of the row, of a column, of one year's terms or of a single term. */
export const describeTaxSettings: Describer = async () => (change) => {
  const nested = (value: unknown): unknown =>
    change.path.slice(1).reduceRight((inner, key) => ({ [key]: inner }), value);
  const [before, after] = touchedColumns({
    ...change,
    before: nested(change.before),
    after: nested(change.after),
  });
  // A new row's defaults were nobody's choice.
  const was = change.path.length === 0 && !change.before ? unsetTaxSettings : before;
  const is = change.path.length === 0 && !change.after ? unsetTaxSettings : after;
  const terms = compareTerms((was.vatTerms ?? {}) as ByYear, (is.vatTerms ?? {}) as ByYear);
  return { record: taxSettingsTitle, lines: [...terms, ...taxSettingsForm.compare(was, is)] };
};
