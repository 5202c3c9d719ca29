import { type Describer, rowIdsOf } from "@prokura/core";
import { imports } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { importLabels, transactionsCounted } from "./words";

/** The trail has only its status, which says whether its transactions came or went. */
export const describeImports: Describer = async ({ tx }, changes) => {
  const found = await tx
    .select()
    .from(imports)
    .where(inArray(imports.id, rowIdsOf(changes)));
  return ({ rowId, after }) => {
    const { name = "", count = 0 } = found.find(({ id }) => id === rowId) ?? {};
    const record = { de: `${importLabels.file.de} „${name}“`, en: `${importLabels.file.en} “${name}”` };
    return {
      record,
      lines: [
        {
          label: importLabels.transactions,
          [after === "removed" ? "before" : "after"]: transactionsCounted(count),
        },
      ],
    };
  };
};
