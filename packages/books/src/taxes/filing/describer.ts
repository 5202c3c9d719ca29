import { type Describer, touchedColumns, verbatim } from "@prokura/core";
import type { VatReturnRow } from "@prokura/db";
import { formatMoney } from "../../paper/money";
import { periodName } from "../../periods/period";
import { kennzahlFacts } from "../vat/figures";
import { kindTitle } from "./shown";

export const describeVatReturns: Describer = async () => (change) => {
  const { startsOn, endsOn, payable } = touchedColumns(change)[1] as VatReturnRow;
  return {
    record: kindTitle,
    lines: [
      { label: { de: "Zeitraum", en: "Period" }, after: periodName({ from: startsOn, to: endsOn }) },
      { label: kennzahlFacts[83].label, after: verbatim(formatMoney(payable)) },
    ],
  };
};
