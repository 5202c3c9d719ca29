import { defineSurvey } from "./survey";
import { cellsOf, rowsOfOne, tableOf } from "./tables";

const shown = ["documents", "deadline"] as const;

export const listAdvisedClients = defineSurvey({
  id: "advisor.list_clients",
  label: { de: "Mandanten auflisten", en: "List the advisor's clients" },
  summary: {
    de: "Alle Mandanten auflisten, die ich als Steuerberater betreue",
    en: "List all client companies I look after as a tax advisor",
  },
  collidesWith: {
    "client.list": {
      de: "Ihre eigenen Mandanten, oder die Kunden dieses Unternehmens?",
      en: "The companies that you advise, or this company's own customers?",
    },
  },

  ofOne: async (_, { client, url, standing }) => ({
    data: { client, url, ...cellsOf(standing, shown) },
    report: { title: client, url, rows: rowsOfOne(standing, shown) },
  }),

  ofMany: (clients, url) =>
    tableOf(clients, {
      title: { de: `${clients.length} Mandanten`, en: `${clients.length} clients` },
      url,
      shown,
      totals: { count: clients.length },
      remarks: [{ de: "Die dringendsten zuerst.", en: "The most urgent first." }],
    }),
});
