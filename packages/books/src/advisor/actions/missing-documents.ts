import { sum } from "@prokura/core";
import { readMissing } from "../../bank/list/missing";
import { shareShown, shownTransaction, tableOf as transactionTable } from "../../bank/list/shown";
import { joined } from "../../bank/list/words";
import { formatMoney } from "../../paper";
import { standingLabels } from "../words";
import { defineSurvey, type Listed } from "./survey";
import { cellsOf, rowsOfOne, tableOf } from "./tables";

const shown = ["documents"] as const;
const mostTransactions = 10;

const missingOf = ({ standing }: Listed): number => standing?.missingReceipts ?? 0;

export const missingDocuments = defineSurvey({
  id: "advisor.missing_documents",
  label: { de: "Fehlende Unterlagen der Mandanten", en: "Clients' missing documents" },
  summary: {
    de: "Zeigen, bei welchen Mandanten welche Belege und Unterlagen fehlen",
    en: "Show which documents and receipts are missing from which clients",
  },
  instructions: "A transaction without a category may yet need a receipt.",

  async ofOne(context, { client, standing }) {
    const page = await readMissing(context, {}, mostTransactions);
    const transactions = page.transactions.map((row) => ({
      ...shownTransaction(context, row),
      receipt: undefined,
    }));
    const { missingReceipts } = standing;
    const url = context.url("/receipts/missing");
    return {
      data: { client, missingReceipts, ...cellsOf(standing, shown), transactions, url },
      report: {
        title: joined([client, standingLabels.documents], " · "),
        url,
        table: transactionTable(transactions),
        rows: rowsOfOne(standing, shown),
        remarks: shareShown(transactions.length, missingReceipts),
      },
    };
  },

  ofMany(clients, url) {
    const lacking = clients
      .filter((one) => missingOf(one) > 0 || one.standing?.request || one.standing?.withoutCategory)
      .sort((one, other) => missingOf(other) - missingOf(one));
    const affected = clients.filter((one) => missingOf(one) > 0).length;
    const missingReceipts = sum(clients.map(missingOf));
    const tax = sum(clients.map(({ standing }) => standing?.inputTaxAtStake ?? 0));
    const [all, atStake] = [missingReceipts.toLocaleString("de"), formatMoney(tax)];
    const total = {
      de: `Bei ${affected} von ${clients.length} Mandanten fehlen Belege. Insgesamt: ${all}, mit ${atStake} Vorsteuer.`,
      en: `Receipts are missing at ${affected} of ${clients.length} clients. In all: ${all}, with ${atStake} of input tax.`,
    };
    const none = { de: "Bei keinem Mandanten fehlt ein Beleg.", en: "No client is missing a receipt." };
    return tableOf(lacking, {
      title: standingLabels.documents,
      url,
      shown,
      totals: {
        clientsMissingReceipts: affected,
        ofClients: clients.length,
        missingReceipts,
        inputTaxAtStake: tax / 100,
      },
      remarks: [affected > 0 ? total : none],
    });
  },
});
