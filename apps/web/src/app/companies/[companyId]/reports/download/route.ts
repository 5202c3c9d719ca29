import { drawReport, isTrading, loadSeller, type ReportKind, reportKinds, sheetAsPdf } from "@prokura/books";
import { anyRole, reading, refuseAsNotFound } from "@prokura/core";
import { renderPdf } from "@prokura/services/pdf";
import { z } from "zod";
import { sheetRows } from "@/reports/csv";
import { csvDownload } from "@/server/csv";
import { companyRoute, download } from "@/server/route";

const address = z.looseObject({
  report: z.enum(Object.keys(reportKinds) as ReportKind[]),
  format: z.enum(["csv", "pdf"]),
});

export const GET = companyRoute(async ({ platform, person, request, locale }) => {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const { report, format, ...given } = address.safeParse(query).data ?? refuseAsNotFound();
  const { sheet, company } = await reading(
    platform,
    { actor: person, roles: anyRole, suits: isTrading },
    async (context) => ({
      sheet: await drawReport(context, report, given),
      company: (await loadSeller(context)).company,
    }),
  );
  const name = `${sheet.title[locale]} ${sheet.subtitle[locale]}`;
  if (format === "csv") return csvDownload(name, [sheetRows(sheet)], locale);
  const bytes = await renderPdf(sheetAsPdf(sheet, company.name ?? "", locale, new Date()));
  return download({ fileName: `${name}.pdf`, contentType: "application/pdf", bytes });
});
