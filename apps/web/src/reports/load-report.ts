import { type DrawnReport, drawReport, type ReportKind } from "@prokura/books";
import { type Context, isRefusal, type Text } from "@prokura/core";

/** Where the period cannot be read, the usual one stands below the error. */
export async function loadReport(
  context: Context,
  kind: ReportKind,
  query: Record<string, unknown>,
): Promise<{ report: DrawnReport; problem?: { typed: string; message: Text } }> {
  try {
    return { report: await drawReport(context, kind, query) };
  } catch (error) {
    const [problem] = isRefusal(error) ? error.problems : [];
    if (problem?.field !== "period") throw error;
    const report = await drawReport(context, kind, { ...query, period: undefined });
    return { report, problem: { typed: String(query.period), message: problem.message } };
  }
}
