import { csvStatement } from "@prokura/testing";
import { expect } from "vitest";
import { importing } from "../bank/imports-support";
import { openBusiness } from "../invoices/support";

const statement = csvStatement([
  { date: "2026-11-02", amount: -4900, party: "Quendel Bedarf GmbH", memo: "Papier" },
  { date: "2026-11-03", amount: 25000, party: "Ida Sommer", memo: "Workshop" },
]);

const leaves = (count: number) => async (company) =>
  expect(await company.rows("transactions")).toHaveLength(count);

export const importScenarios = {
  "bank.add_account": {
    async given(company, app) {
      await openBusiness(app, company);
      return { name: "Kasse", kind: "cash" };
    },
  },
  "bank.import_statement": {
    async given(company, app) {
      await importing(app, await openBusiness(app, company)).preview(statement);
      return {};
    },
    compensated: leaves(0),
  },
  "bank.remove_import": {
    async given(company, app) {
      const bank = importing(app, await openBusiness(app, company));
      const { id } = await bank.importFile(statement);
      await bank.categorised();
      return { import: id };
    },
    compensated: leaves(2),
  },
};
