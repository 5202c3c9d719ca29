import { type Item, itemAccounts, itemName, type Sheet, sheetWords } from "@prokura/books";
import { formatDay, type Locale } from "@prokura/core";
import type { Cell } from "../server/csv";

/** Its tables one below the other, and then what they leave out. */
export function sheetRows({ title, subtitle, notice, basis, tables, cautions, remarks }: Sheet): Cell[][] {
  return [
    [title, subtitle],
    ...tables.flatMap(({ title, numbered, columns, rows }) => [
      [""],
      [...(numbered ? [numbered] : []), title, ...columns],
      ...rows.map(({ number, label, figures }) => [
        ...(numbered ? [number] : []),
        label,
        ...figures.map((figure) => figure && { cents: figure.amount }),
      ]),
    ]),
    [""],
    ...cautions.map(({ words }) => [sheetWords.missing, words]),
    ...[...(notice ? [notice] : []), basis, ...remarks].map((remark) => [remark]),
  ];
}

export const itemColumns = {
  record: { de: "Beleg", en: "Record" },
  day: { de: "Datum", en: "Date" },
  party: { de: "Kunde oder Empfänger", en: "Client or payee" },
  memo: { de: "Text", en: "Memo" },
  accounts: { de: "Gebucht als", en: "Booked as" },
  amount: { de: "Betrag in Euro", en: "Amount in euros" },
};

interface Page {
  items: Item[];
  next?: string;
}

/** From the `first` page on. */
export async function* itemRows(
  readPage: (after: string) => Promise<Page>,
  first: Page,
  locale: Locale,
): AsyncGenerator<Cell[][]> {
  yield [Object.values(itemColumns)];
  for (let page: Page | undefined = first; page; page = page.next ? await readPage(page.next) : undefined) {
    yield page.items.map((item) => [
      itemName(item),
      locale === "de" ? formatDay(item.day) : item.day,
      item.party,
      item.memo,
      itemAccounts(item),
      { cents: item.amount },
    ]);
  }
}
