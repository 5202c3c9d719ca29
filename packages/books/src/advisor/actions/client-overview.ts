import { dayOf, verbatim } from "@prokura/core";
import { joined } from "../../bank/list/words";
import { formatMoney } from "../../paper";
import { periodKey, periodName } from "../../periods/period";
import { figuresOf } from "../overview";
import { defineSurvey } from "./survey";
import { cellsOf, rowsOfOne } from "./tables";

const shown = ["documents", "months", "vat", "deadline"] as const;

export const clientOverview = defineSurvey({
  id: "advisor.client_overview",
  label: { de: "Stand eines Mandanten ansehen", en: "Look at where a client stands" },
  summary: {
    de: "Den Stand eines Mandanten zusammenfassen: Zahlen, Buchhaltung und offene Punkte",
    en: "Summarise where one client company stands: figures, bookkeeping and open items",
  },
  instructions: "Figures are in euros and lack what is notBooked: say so.",

  async ofOne(context, { client, url, standing }) {
    const { period, basis, lines, unbooked } = await figuresOf(context, dayOf(new Date()));
    const notBooked = unbooked.map(({ words }) => words);
    const figures = Object.fromEntries(lines.map(({ key, amount }) => [key, amount / 100]));
    const lacking = { de: "Noch in keiner Zahl", en: "In no figure yet" };
    return {
      data: {
        client,
        period: periodKey(period),
        basis,
        ...figures,
        notBooked,
        ...cellsOf(standing, shown),
        url,
      },
      report: {
        title: client,
        url,
        rows: [
          ...lines.map(({ label, amount }) => ({
            label: joined([label, periodName(period)], " "),
            value: verbatim(formatMoney(amount)),
          })),
          ...rowsOfOne(standing, shown),
        ],
        remarks: [basis, ...notBooked.map((words) => joined([lacking, words], " · "))],
      },
    };
  },
});
