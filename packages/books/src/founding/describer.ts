import { type Describer, touchedColumns } from "@prokura/core";
import { deedForm, valuesOf } from "./form";
import { foundingWords } from "./words";

export const describeFounding: Describer = async () => (change) => {
  const [before, after] = touchedColumns(change);
  return { record: foundingWords.title, lines: deedForm.compare(valuesOf(before), valuesOf(after)) };
};
