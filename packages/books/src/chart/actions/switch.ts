import {
  type ChangeLine,
  type Context,
  defineAction,
  field,
  plainForm,
  refuse,
  restoreRows,
  type Text,
  verbatim,
} from "@prokura/core";
import type { Chart } from "@prokura/db";
import { bookkeepers } from "../../audience";
import { loadTaxSettings, saveTaxSettings } from "../../taxes/settings/load";
import { kindOf } from "../accounts";
import { readSwitch } from "../sentences";
import { accountNumberText } from "../standard";
import { type ChartView, viewChart } from "../view";
import { chartLabels, chartNames, otherChart } from "../words";

const form = plainForm({
  chart: field.choice({
    label: chartLabels.chart,
    options: {
      skr03: { label: verbatim(chartNames.skr03), cues: ["SKR 03", "SKR3", "03", "3"] },
      skr04: { label: verbatim(chartNames.skr04), cues: ["SKR 04", "SKR4", "04", "4"] },
    },
  }),
});

const mostShown = 6;

async function targetOf(context: Context, given: Record<string, unknown>): Promise<Chart> {
  const { chart } = form.read(given);
  if (!chart)
    refuse(
      "chartNeeded",
      { de: "Wählen Sie SKR03 oder SKR04.", en: "Choose SKR03 or SKR04." },
      { field: "chart" },
    );
  if (chart !== (await loadTaxSettings(context)).chart) return chart;
  const name = chartNames[chart];
  refuse("sameChart", { de: `Sie nutzen schon den ${name}.`, en: `You are already on ${name}.` });
}

/** The accounts in use with their numbers, the company's own first. */
function renumbered({ chart, accounts, balances }: ChartView): ChangeLine[] {
  const inUse = [
    ...accounts.filter(({ ownId }) => ownId),
    ...accounts.filter((one) => !one.ownId && balances.has(one)),
  ];
  const lines = inUse.slice(0, mostShown).map(({ title, numbers }) => ({
    label: title,
    before: verbatim(accountNumberText(numbers[chart])),
    after: verbatim(accountNumberText(numbers[otherChart(chart)])),
  }));
  const further = {
    label: { de: "Weitere genutzte Konten", en: "Further accounts in use" },
    after: verbatim(String(inUse.length - mostShown)),
  };
  return inUse.length > mostShown ? [...lines, further] : lines;
}

function forAdvisor(chart: Chart): Text {
  const [name, old] = [chartNames[chart], chartNames[otherChart(chart)]];
  return {
    de: `Ihre Steuerberatung muss Sie in DATEV im ${name} führen. Jeder neue Export nutzt ihn, auch für frühere Monate. Schon übergebene Dateien bleiben im ${old}.`,
    en: `Your tax advisor must keep your books in ${name} in DATEV. Every new export uses it, for earlier months too. Files already handed over stay in ${old}.`,
  };
}

const midYear = {
  label: { de: "Achtung", en: "Take care" },
  after: {
    de: "In diesem Geschäftsjahr ist schon gebucht. Ein Jahr verträgt nur einen Kontenrahmen: Haben Sie daraus schon exportiert, muss es ganz neu eingelesen werden.",
    en: "This fiscal year has entries already. A year takes only one chart: if you have exported any of it, all of it has to be imported afresh.",
  },
};

export const switchChart = defineAction({
  id: "chart.switch",
  label: { de: "Kontenrahmen wechseln", en: "Switch the chart" },
  summary: {
    de: "Den Kontenrahmen zwischen SKR03 und SKR04 wechseln",
    en: "Switch the chart of accounts between SKR03 and SKR04",
  },
  roles: bookkeepers,
  input: form.input,
  form: async () => form.view({}),
  fromSentence: readSwitch,
  writes: true,
  risk: "high",
  confirmation: "review",
  revert: restoreRows,

  async preview(context, given) {
    const [chart, view] = [await targetOf(context, given), await viewChart(context)];
    const name = chartNames[chart];
    const hasBegun = [...view.balances.keys()].some((one) => kindOf(one) !== "balanceSheet");
    return {
      title: { de: `Zum ${name} wechseln`, en: `Switch to ${name}` },
      rows: [
        { label: chartLabels.chart, before: verbatim(chartNames[view.chart]), after: verbatim(name) },
        ...renumbered(view),
        { label: { de: "Vorher absprechen", en: "Agree first" }, after: forAdvisor(chart) },
        ...(hasBegun ? [midYear] : []),
      ],
      consequence: {
        de: "Nur die Kontonummern ändern sich. Buchungen, Auswertungen und Voranmeldungen behalten jede Zahl.",
        en: "Only the accounts' numbers change. Entries, reports and VAT returns keep every figure.",
      },
    };
  },

  async run(context, given) {
    const chart = await targetOf(context, given);
    await saveTaxSettings(context, { chart });
    return { chart: chartNames[chart], notes: [forAdvisor(chart)], url: context.url("/chart") };
  },

  report: ({ chart, notes, url }) => ({
    title: { de: `Sie nutzen jetzt den ${chart}`, en: `You are now on ${chart}` },
    url,
    remarks: notes,
  }),
});
