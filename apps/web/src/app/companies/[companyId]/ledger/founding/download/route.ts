import { isTrading, loadSeller, openingSheet, readFounding, sheetAsPdf } from "@prokura/books";
import { anyRole, reading, refuseAsNotFound } from "@prokura/core";
import { renderPdf } from "@prokura/services/pdf";
import { companyRoute, download } from "@/server/route";

export const GET = companyRoute(async ({ platform, person, locale }) => {
  const { sheet, company } = await reading(
    platform,
    { actor: person, roles: anyRole, suits: isTrading },
    async (context) => ({
      sheet: openingSheet((await readFounding(context)) ?? refuseAsNotFound()),
      company: (await loadSeller(context)).company,
    }),
  );
  const bytes = await renderPdf(sheetAsPdf(sheet, company.name ?? "", locale, new Date()));
  const fileName = `${sheet.title[locale]} ${sheet.subtitle[locale]}.pdf`;
  return download({ fileName, contentType: "application/pdf", bytes });
});
