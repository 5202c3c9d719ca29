import { joined } from "../../bank/list/words";
import { dueWords } from "../words";
import { defineSurvey } from "./survey";
import { cellsOf, rowsOfOne, tableOf } from "./tables";

const title = { de: "Fristen und Voranmeldungen", en: "Deadlines and VAT returns" };
const ofOne = ["vat", "months"] as const;

export const complianceStatus = defineSurvey({
  id: "advisor.compliance_status",
  label: { de: "Fristen der Mandanten prüfen", en: "Check clients' deadlines" },
  summary: {
    de: "Fristen, Voranmeldungen und offene Zeiträume der Mandanten prüfen",
    en: "Check clients' deadlines, VAT filings and open periods",
  },
  instructions: "It knows only what was recorded in Prokura, not what was filed elsewhere.",

  async ofOne(context, { client, standing }) {
    const url = context.url("/taxes/deadlines");
    const deadlines = standing.deadlines.map((due) => ({ what: due.words, when: dueWords(due) }));
    return {
      data: { client, ...cellsOf(standing, ofOne), deadlines, url },
      report: {
        title: joined([client, title], " · "),
        url,
        rows: [
          ...rowsOfOne(standing, ofOne),
          ...deadlines.map(({ what, when }) => ({ label: what, value: when })),
        ],
      },
    };
  },

  ofMany(clients, url) {
    const overdue = clients.filter(({ standing }) => standing?.deadlines[0]?.isOverdue).length;
    const withOpenMonths = clients.filter(({ standing }) => standing?.openMonths.length).length;
    const total = {
      de: `Mandanten: ${clients.length}. Mit überschrittener Frist: ${overdue}. Mit offenen Monaten: ${withOpenMonths}.`,
      en: `Clients: ${clients.length}. Past a deadline: ${overdue}. With open months: ${withOpenMonths}.`,
    };
    return tableOf(clients, {
      title,
      url,
      shown: [...ofOne, "deadline"],
      totals: { count: clients.length, overdue, withOpenMonths },
      remarks: [total],
    });
  },
});
