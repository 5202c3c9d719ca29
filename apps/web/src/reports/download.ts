import { isTrading, loadSeller, type Sheet, sheetAsPdf } from "@prokura/books";
import { anyRole, type Context, reading, refuseAsNotFound } from "@prokura/core";
import { renderPdf } from "@prokura/services/pdf";
import { z } from "zod";
import { csvDownload } from "@/server/csv";
import { companyRoute, download } from "@/server/route";
import { sheetRows } from "./csv";

const address = z.looseObject({ format: z.enum(["csv", "pdf"]) });

/** Gives the sheet as the `format` of its address. `draw` gets the rest of that. */
export function sheetRoute(
  draw: (context: Context, query: Record<string, unknown>) => Promise<Sheet>,
): ReturnType<typeof companyRoute> {
  return companyRoute(async ({ platform, person, request, locale }) => {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const { format, ...given } = address.safeParse(query).data ?? refuseAsNotFound();
    const { sheet, company } = await reading(
      platform,
      { actor: person, roles: anyRole, suits: isTrading },
      async (context) => ({
        sheet: await draw(context, given),
        company: (await loadSeller(context)).company,
      }),
    );
    const name = `${sheet.title[locale]} ${sheet.subtitle[locale]}`;
    if (format === "csv") return csvDownload(name, [sheetRows(sheet)], locale);
    const bytes = await renderPdf(sheetAsPdf(sheet, company.name ?? "", locale, new Date()));
    return download({ fileName: `${name}.pdf`, contentType: "application/pdf", bytes });
  });
}
