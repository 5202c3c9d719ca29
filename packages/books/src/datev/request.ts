import { type Context, dayOf, type FieldView, field, type Problem, plainForm } from "@prokura/core";
import type { Chart } from "@prokura/db";
import { pathWith } from "../path-with";
import { monthOf, type Period, periodBefore, periodKey } from "../periods/period";
import { readPeriod } from "../periods/read-period";
import { columnFields } from "../taxes/settings/fields";
import { loadTaxSettings } from "../taxes/settings/load";

const { chart, datevAdvisor, datevClient } = columnFields;

export const settingFields = { chart: { ...chart, forModel: undefined }, datevAdvisor, datevClient };

const form = plainForm({
  period: field.text({ label: { de: "Zeitraum", en: "Period" }, maxLength: 80 }),
  ...settingFields,
});

/** As it was typed, or as an address has it. */
export type DatevInput = Record<string, unknown>;

export interface DatevRequest {
  period: Period;
  chart: Chart;
  advisorNumber?: number;
  clientNumber?: number;
}

export const numbersMissing: Problem = {
  code: "datevNumbersMissing",
  message: {
    de: "DATEV ordnet die Datei über zwei Nummern zu: die Beraternummer der Kanzlei und Ihre Mandantennummer dort. Fragen Sie Ihren Steuerberater nach beiden. Hat er hier Zugang, kann er sie selbst angeben.",
    en: "DATEV files the export by two numbers: the firm's advisor number (Beraternummer) and your client number there (Mandantennummer). Ask your tax advisor for both. If they have access here, they can give them themselves.",
  },
};

async function usualInput(context: Context): Promise<DatevInput & { period: string }> {
  const lastMonth = periodBefore(monthOf(dayOf(new Date())));
  return { ...(await loadTaxSettings(context)), period: periodKey(lastMonth) };
}

export async function requestFields(context: Context): Promise<FieldView[]> {
  return form.view(await usualInput(context));
}

/** What is not given is last month, and what the tax settings say. Nothing is stored. */
export async function readRequest(context: Context, given: DatevInput): Promise<DatevRequest> {
  const usual = await usualInput(context);
  const said = Object.entries(given).filter(([, value]) => String(value ?? "").trim() !== "");
  const { period = usual.period, chart = "skr03", ...numbers } = form.read(Object.fromEntries(said), usual);
  return {
    period: readPeriod(period, dayOf(new Date())),
    chart,
    advisorNumber: numbers.datevAdvisor,
    clientNumber: numbers.datevClient,
  };
}

/** Below the company's address. */
export function datevPath(
  { period, chart, advisorNumber, clientNumber }: DatevRequest,
  page: "" | "/download" = "",
): string {
  const query = { period: periodKey(period), chart, datevAdvisor: advisorNumber, datevClient: clientNumber };
  return pathWith(`/taxes/datev${page}`, query);
}

/** The page, and the file itself once the tax settings have both numbers. */
export async function datevLinksFor(
  context: Context,
  period: Period,
): Promise<{ page: string; download?: string }> {
  const request = await readRequest(context, { period: periodKey(period) });
  const isReady = request.advisorNumber && request.clientNumber;
  return { page: datevPath(request), download: isReady ? datevPath(request, "/download") : undefined };
}
