import { defineAction, field, plainForm, type Report, type Text, verbatim } from "@prokura/core";
import { joined } from "../bank/list/words";
import { pathWith } from "../path-with";
import { type Period, periodKey, periodName } from "../periods/period";
import { sheetWords } from "../reports/words";
import { shownMoney } from "../terms/shown";
import { assetsNamed } from "./find";
import { type RegisterLine, readRegister, totalsOfLines, unexplainedCautions } from "./register";
import { readRegisterRequest } from "./sentences";
import { additionPath, unclaimedWords } from "./waiting";
import { assetLabels as labels, registerPath } from "./words";

const mostListed = 50;

const listForm = plainForm({
  period: field.text({
    label: { de: "Jahr", en: "Year" },
    help: { de: "Leer für das laufende Geschäftsjahr.", en: "Leave empty for the current fiscal year." },
    forModel: "2027. Default: this fiscal year",
    maxLength: 80,
    optional: true,
  }),
  asset: field.text({ label: labels.asset, forModel: "Only those of this number or name", optional: true }),
});

type Euros = Record<"cost" | "depreciation" | "plannedForPeriod" | "accumulated" | "bookValue", number>;

interface ShownRegister {
  title: Text;
  assets: (Euros & { name: string; detail: Text; url: string })[];
  count: number;
  totals: Euros;
  /** Purchases that are in no asset yet, and whatever else is not depreciated. */
  waiting: { purchase?: string; what: Text; url: string }[];
  url: string;
  pdf: string;
  csv: string;
}

function inEuros({
  cost,
  depreciation,
  planned,
  accumulated,
  bookValue,
}: ReturnType<typeof totalsOfLines>): Euros {
  const cents = { cost, depreciation, plannedForPeriod: planned, accumulated, bookValue };
  return Object.fromEntries(Object.entries(cents).map(([name, amount]) => [name, amount / 100])) as Euros;
}

export function registerFile(period: Period, format: "csv" | "pdf"): string {
  return pathWith(`${registerPath}/download`, { format, period: periodKey(period) });
}

function narrowed(lines: RegisterLine[], name?: string): RegisterLine[] {
  if (!name) return lines;
  const named = new Set(
    assetsNamed(
      lines.flatMap(({ asset }) => asset ?? []),
      name,
    ),
  );
  return lines.filter(({ asset }) => asset && named.has(asset));
}

function registerReport({ title, assets, count, totals, waiting, url, pdf, csv }: ShownRegister): Report {
  const shown = ["cost", "depreciation", "bookValue"] as const;
  const cellsOf = (line: Euros): Text[] => shown.map((name) => shownMoney(line[name], "EUR"));
  const table = {
    columns: [{ label: labels.asset }, ...shown.map((name) => ({ label: labels[name], isFigure: true }))],
    rows: [
      ...assets.map((line) => ({ url: line.url, cells: [verbatim(line.name), ...cellsOf(line)] })),
      { cells: [sheetWords.total, ...cellsOf(totals)] },
    ],
  };
  const more = {
    de: `Das sind ${assets.length} von ${count}.`,
    en: `These are ${assets.length} of ${count}.`,
  };
  return {
    title,
    url,
    table: count > 0 ? table : undefined,
    links: [
      ...waiting.map(({ what, url }) => ({ label: what, url, warning: labels.waiting })),
      { label: { de: "Als PDF", en: "As a PDF" }, url: pdf },
      { label: { de: "Als CSV", en: "As CSV" }, url: csv },
    ],
    remarks: count === 0 ? [labels.none] : count > assets.length ? [more] : [],
  };
}

export const listAssets = defineAction({
  id: "asset.list",
  label: { de: "Anlagenverzeichnis ansehen", en: "Look at the asset register" },
  summary: {
    de: "Das Anlagenverzeichnis mit Abschreibungen und Restbuchwerten ansehen",
    en: "Show the fixed asset register with depreciation and book values",
  },
  instructions: "Amounts are euros. depreciation is what the period has so far. Name what is `waiting`.",
  input: listForm.input,
  form: async () => listForm.view({}),
  fromSentence: readRegisterRequest,
  writes: false,
  report: registerReport,

  async run(context, given): Promise<ShownRegister> {
    const { url } = context;
    const values = listForm.read(given);
    const register = await readRegister(context, values.period);
    const { period } = register;
    const lines = narrowed(
      register.groups.flatMap(({ lines }) => lines),
      values.asset,
    );
    return {
      title: joined([labels.register, periodName(period)], ", "),
      assets: lines
        .slice(0, mostListed)
        .map((line) => ({ name: line.title, detail: line.detail, ...inEuros(line), url: url(line.path) })),
      count: lines.length,
      totals: inEuros(totalsOfLines(lines)),
      waiting: [
        ...register.waiting.slice(0, mostListed).map((one) => ({
          purchase: one.purchase.number,
          what: unclaimedWords(one),
          url: url(additionPath(one)),
        })),
        ...unexplainedCautions(register).map(({ words, path }) => ({ what: words, url: url(path) })),
      ],
      url: url(pathWith(registerPath, { period: periodKey(period) })),
      pdf: url(registerFile(period, "pdf")),
      csv: url(registerFile(period, "csv")),
    };
  },
});
