import { drawReport, readItems, readItemsQuery, totalOfItems } from "@prokura/books";
import { today } from "../invoices/ledger-support";

export const queryOf = (path: string) =>
  readItemsQuery(Object.fromEntries(new URLSearchParams(path.split("?")[1])), today);

/** Short ways to read a business's reports, as their pages do. */
export function reportsOf({ read }) {
  const draw = (kind, input = {}) => read((context) => drawReport(context, kind, input));
  return {
    draw,
    /** The first figure of each line, in euros. */
    async lines(kind, input = {}) {
      const rows = (await draw(kind, input)).tables.flatMap(({ shape, rows }) =>
        shape === "months" ? [] : rows,
      );
      return Object.fromEntries(
        rows
          .filter(({ figures }) => figures[0])
          .map(({ label, figures }) => [label.en, figures[0].amount / 100]),
      );
    },
    /** All pages behind a figure's link. */
    behind: (path: string, size = 50) =>
      read(async (context) => {
        const query = queryOf(path);
        let page = await readItems(context, query, { size });
        const items = [...page.items];
        while (page.next) {
          page = await readItems(context, query, { size, after: page.next });
          items.push(...page.items);
        }
        return { items, total: await totalOfItems(context, query) };
      }),
  };
}

export const figureAt = ({ tables }, label: string) =>
  tables.flatMap(({ rows }) => rows).find((row) => row.label.en === label).figures[0];
