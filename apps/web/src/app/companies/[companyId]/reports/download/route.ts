import { drawReport, type ReportKind, reportKinds } from "@prokura/books";
import { refuseAsNotFound } from "@prokura/core";
import { z } from "zod";
import { sheetRoute } from "@/reports/download";

const kind = z.enum(Object.keys(reportKinds) as ReportKind[]);

export const GET = sheetRoute((context, { report, ...given }) =>
  drawReport(context, kind.safeParse(report).data ?? refuseAsNotFound(), given),
);
