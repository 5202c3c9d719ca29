import type { Report, Text } from "@prokura/core";
import { joined } from "../../bank/list/words";
import type { ClientStanding } from "../standing";
import { deadlineWords, monthsWords, noBooks, receiptsDetail, receiptsWords, standingLabels } from "../words";
import type { Answer, Listed } from "./survey";

const columns = {
  documents: (one) => joined([receiptsWords(one), receiptsDetail(one), one.request], " · "),
  months: ({ openMonths }) => monthsWords(openMonths),
  vat: ({ vat }) => vat.words,
  deadline: ({ deadlines }) => deadlineWords(deadlines[0]),
} satisfies Record<string, (standing: ClientStanding) => Text>;

export type Column = keyof typeof columns;

export function cellsOf(standing: ClientStanding, shown: readonly Column[]): Partial<Record<Column, Text>> {
  return Object.fromEntries(shown.map((key) => [key, columns[key](standing)]));
}

export function rowsOfOne(standing: ClientStanding, shown: readonly Column[]): NonNullable<Report["rows"]> {
  return shown.map((key) => ({ label: standingLabels[key], value: columns[key](standing) }));
}

const mostListed = 15;

interface Listing {
  title: Text;
  url: string;
  shown: readonly Column[];
  /** Over all clients, ready to quote. */
  totals: object;
  remarks: Text[];
}

/** The first few clients as a table, for the model and the person alike. */
export function tableOf(clients: Listed[], { title, url, shown, totals, remarks }: Listing): Answer {
  const first = clients.slice(0, mostListed);
  const share = {
    de: `Hier stehen die ersten ${first.length} von ${clients.length}.`,
    en: `These are the first ${first.length} of ${clients.length}.`,
  };
  const blank = { de: "", en: "" };
  return {
    data: {
      ...totals,
      clients: first.map(({ standing, ...named }) => ({
        ...named,
        ...(standing ? cellsOf(standing, shown) : { note: noBooks }),
      })),
      url,
    },
    report: {
      title,
      url,
      table: {
        columns: (["client", ...shown] as const).map((key) => ({ label: standingLabels[key] })),
        rows: first.map(({ client, url, standing }) => ({
          url,
          cells: [
            client,
            ...shown.map((key, at) => (standing ? columns[key](standing) : at ? blank : noBooks)),
          ],
        })),
      },
      remarks: first.length < clients.length ? [...remarks, share] : remarks,
    },
  };
}
