import { type Describer, rowIdsOf, verbatim } from "@prokura/core";
import { invoiceImports } from "@prokura/db";
import { inArray } from "drizzle-orm";

const record = { de: "Anderswo ausgestellte Rechnungen", en: "Invoices issued elsewhere" };

export const describeInvoiceImports: Describer = async ({ tx }, changes) => {
  const found = await tx
    .select()
    .from(invoiceImports)
    .where(inArray(invoiceImports.id, rowIdsOf(changes)));
  return ({ rowId, path }) => {
    const { numbers = "", count = 0 } = found.find(({ id }) => id === rowId) ?? {};
    const side = path.length === 0 ? "after" : "before";
    return {
      record,
      lines: [
        { label: { de: "Nummern", en: "Numbers" }, [side]: verbatim(numbers) },
        { label: { de: "Anzahl", en: "Count" }, [side]: verbatim(count.toLocaleString("de")) },
      ],
    };
  };
};
