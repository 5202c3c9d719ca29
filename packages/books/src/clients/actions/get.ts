import { defineAction, formatDay, verbatim } from "@prokura/core";
import { z } from "zod";
import { formatMoney } from "../../paper";
import { readClient } from "../../sentences/clients";
import { clientField } from "../as-shown";
import { clientRef, findClient } from "../find";
import { clientReport, shownClient } from "../shown";
import { latestInvoices, owedBy } from "../standing";

const mostInvoices = 5;
const money = (units: number, currency?: string) => verbatim(formatMoney(Math.round(units * 100), currency));

export const getClient = defineAction({
  id: "client.get",
  label: { de: "Kunden ansehen", en: "Look at a client" },
  summary: { de: "Die Stammdaten eines einzelnen Kunden ansehen", en: "Look at one client's details" },
  instructions: "Also gives what they owe and their latest invoices.",
  input: z.strictObject({ client: clientRef }),
  fromSentence: readClient,
  form: async () => clientField(),
  writes: false,

  async run(context, input) {
    const client = await findClient(context, input.client, { orArchived: true });
    const { open = 0, overdue = 0 } = (await owedBy(context, [client.id])).get(client.id) ?? {};
    const latest = await latestInvoices(context, client.id, mostInvoices);
    return {
      ...shownClient(context, client),
      openEuros: open / 100,
      overdueEuros: overdue / 100,
      latestInvoices: latest.map(({ id, gross, open, ...invoice }) => ({
        ...invoice,
        gross: gross / 100,
        open: open / 100,
        url: context.url(`/invoices/${id}`),
      })),
    };
  },

  report(client) {
    const { rows, ...head } = clientReport(client);
    const owed = [
      { label: { de: "Offen", en: "Open" }, value: money(client.openEuros), total: true },
      { label: { de: "Davon überfällig", en: "Of which overdue" }, value: money(client.overdueEuros) },
    ];
    const table = {
      columns: [
        { label: { de: "Rechnung", en: "Invoice" } },
        { label: { de: "Datum", en: "Date" } },
        { label: { de: "Betrag", en: "Amount" }, isFigure: true },
      ],
      rows: client.latestInvoices.map(({ url, number, issuedOn, gross, currency }) => ({
        url,
        cells: [
          number ? verbatim(number) : { de: "Entwurf", en: "Draft" },
          verbatim(issuedOn ? formatDay(issuedOn) : ""),
          money(gross, currency),
        ],
      })),
    };
    return {
      ...head,
      rows: [...rows, ...owed.slice(0, client.overdueEuros ? 2 : 1)],
      table: table.rows.length > 0 ? table : undefined,
    };
  },
});
