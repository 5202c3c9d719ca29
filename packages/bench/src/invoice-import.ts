import { previewInvoiceImport } from "@prokura/books";
import { addDays, formatAmount, formatDay } from "@prokura/core";
import { type Figure, figure } from "./figures";
import { onNewSite } from "./import-site";

const sizes = [300, 3000] as const;

/** Ten invoices a client, over two years. Four in five are paid. */
function listOf(count: number): Uint8Array {
  const rows = Array.from({ length: count }, (_, at) => {
    const day = addDays("2024-01-01", Math.floor((at * 730) / count));
    const [net, paidOn] = [
      formatAmount(50_00 + ((at * 7919) % 4000_00)),
      at % 5 ? formatDay(addDays(day, 12)) : "",
    ];
    return [`R-${at + 1}`, formatDay(day), `Kunde ${at % (count / 10)} GmbH`, net, 19, paidOn].join(";");
  });
  return Buffer.from(["Nummer;Datum;Kunde;Netto;Steuersatz;Bezahlt am", ...rows].join("\n"));
}

function timesFor(count: number): Promise<Record<string, number>> {
  return onNewSite(async (site) => {
    const times: Record<string, number> = {};
    async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
      const began = performance.now();
      const result = await work();
      times[name] = performance.now() - began;
      return result;
    }
    await site.preview(listOf(count), "invoices");
    const { preview, sums } = await timed("preview", () => site.read(previewInvoiceImport));
    if (sums.count !== count) throw new Error(`The preview has ${sums.count} invoices, not ${count}.`);
    const revision = await timed("import", () => site.write("invoice.import", { preview }));
    await timed("undo", () => site.write("history.undo", { revision }));
    return times;
  });
}

export async function* invoiceImportFigures(): AsyncGenerator<Figure> {
  const [few, many] = sizes;
  const [small, large] = [await timesFor(few), await timesFor(many)];
  for (const [step, time] of Object.entries(large)) {
    const against = { baseline: small[step], target: (1.5 * many) / few };
    yield figure(`invoices from a list: ${step}, ${many} against ${few}`, "ms", time, against);
  }
}
