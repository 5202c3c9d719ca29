import { openBusiness } from "../invoices/support";

/** What a person would enter into each form. */
export const enteredForChart = {
  "chart.list_accounts": {},
  "chart.search_accounts": { query: "Porto" },
  "chart.suggest_account": { description: "Briefmarken" },
  "chart.create_account": { name: "KI-Werkzeuge", category: "software" },
  "chart.switch": { chart: "skr04" },
};

const inBusiness = (id: string) => ({
  async given(company, app) {
    await openBusiness(app, company);
    return enteredForChart[id];
  },
});

export const chartScenarios = {
  "chart.create_account": inBusiness("chart.create_account"),
  "chart.switch": inBusiness("chart.switch"),
};
