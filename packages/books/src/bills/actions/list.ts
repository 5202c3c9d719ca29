import { defineAction, field, plainForm, type Text } from "@prokura/core";
import { readBillList } from "../../sentences/bills";
import { findVendor } from "../../vendors/find";
import { type BillView, billListPath, billViews, readBills, totalOfBills } from "../list";
import { billTable, briefBill, byCurrency, totalRows } from "../shown";
import { billLabels } from "../words";

const pageSize = 10;
const optional = true;

const filterForm = plainForm({
  status: field.choice({
    label: billLabels.status,
    default: { value: "all" },
    forModel: "open includes drafts, and comes by due date",
    options: Object.fromEntries(
      Object.entries(billViews).map(([view, label]) => [view, { label }]),
    ) as Record<BillView, { label: Text }>,
  }),
  vendor: field.text({ label: billLabels.vendor, optional }),
  from: field.date({ label: { de: "Von", en: "From" }, forModel: "Date of the bill", optional }),
  to: field.date({ label: { de: "Bis", en: "To" }, optional }),
  search: field.text({ label: { de: "Suche", en: "Search" }, forModel: "Number or note", optional }),
  after: field.text({ label: { de: "Nach", en: "After" }, forModel: "`next` of the page before", optional }),
});

export const noBills = { de: "Dazu gibt es keine Eingangsrechnungen.", en: "There are no such bills." };

export const listBills = defineAction({
  id: "bill.list",
  label: { de: "Eingangsrechnungen auflisten", en: "List bills" },
  summary: {
    de: "Eingangsrechnungen auflisten: was offen, fällig oder schon bezahlt ist",
    en: "List incoming bills from suppliers: open, due or already paid",
  },
  instructions:
    "Sums cover all pages; `billed` comes only for a vendor or a period. The user sees the table: do not repeat it.",
  input: filterForm.input,
  fromSentence: readBillList,
  form: async () => filterForm.view({}).filter(({ path }) => path !== "after"),
  writes: false,

  async run(context, given) {
    const { vendor, after, status = "all", ...rest } = filterForm.read(given);
    const filter = { ...rest, status, vendorId: vendor ? (await findVendor(context, vendor)).id : undefined };
    const { bills, next } = await readBills(context, { ...filter, after }, pageSize);
    const unpaid = { ...filter, status: status === "all" ? ("open" as const) : status };
    const isNarrow = filter.vendorId ?? filter.from ?? filter.to;
    return {
      filter: { ...rest, status, vendor },
      bills: bills.map((bill) => briefBill(context, bill)),
      open: status === "paid" ? undefined : byCurrency(await totalOfBills(context, unpaid, "open")),
      billed: isNarrow ? byCurrency(await totalOfBills(context, filter, "gross")) : undefined,
      next,
      url: context.url(billListPath(filter)),
    };
  },

  report({ filter, bills, open, billed, next, url }) {
    const view = billViews[filter.status];
    const title = { de: `Eingangsrechnungen: ${view.de}`, en: `Bills: ${view.en}` };
    if (bills.length === 0) return { title, url, remarks: [noBills] };
    const more = { action: "bill.list", input: { ...filter, after: next } };
    return {
      title,
      url,
      table: billTable(bills),
      rows: [
        ...totalRows({ de: "Summe, brutto", en: "Total, gross" }, billed),
        ...totalRows(billLabels.open, open),
      ],
      buttons: next ? [{ label: { de: "Weitere zeigen", en: "Show more" }, command: more }] : undefined,
    };
  },
});
