import type { Text } from "@prokura/core/pure";
import type { InvoiceList } from "@prokura/db";
import { looksLikeAmount } from "../../../reading/statements/table/amounts";
import { looksLikeDate } from "../../../reading/statements/table/dates";
import { type Column, columnNames, columnOf, columns } from "./columns";

export type Mapping = (Column | undefined)[];

export const columnPath = (at: number): string => `column.${at}`;
export const unread = "none";

export const isBlank = (text: string): boolean => /^([-–—/]*|n\/?a|null|0000-00-00.*)$/i.test(text);

const isRate = (text: string): boolean => /%|^(0|5|7|16|19)([.,]0+)?$|^0[.,](07|19)$/.test(text);

/** "USt" may head rates or amounts, and "Bezahlt" days, amounts or ticks. */
function byContent(column: Column | undefined, values: string[]): Column | undefined {
  if (column === "tax" && values.length > 0 && values.every(isRate)) return "rate";
  if (column !== "paid" && column !== "paidOn" && column !== "open") return column;
  if (values.some(looksLikeDate)) return column === "open" ? undefined : "paidOn";
  if (values.length === 0) return column;
  const isTicked = !values.some(looksLikeAmount) || values.every((text) => /^[01]$/.test(text));
  if (column === "open") return isTicked && !values.every((text) => text === "0") ? undefined : column;
  if (isTicked) return "status";
  return column === "paidOn" && values.every((text) => /^[3-6]\d{4}$/.test(text)) ? column : "paid";
}

/** What each column is read as: what a person said, or else what its heading says, unless another has that meaning. */
export function mappingOf({ headings, rows }: InvoiceList, answers: Record<string, string>): Mapping {
  const said = headings.map((_, at) => columnNames.find((name) => name === answers[columnPath(at)]));
  const guessed = headings.map((heading, at) =>
    answers[columnPath(at)]
      ? undefined
      : byContent(
          columnOf(heading),
          rows.map(({ cells }) => cells[at] ?? "").filter((text) => !isBlank(text) && text !== heading),
        ),
  );
  // Beside "Rechnungsnummer", a column "Nr." only counts the rows.
  const fullest = (column: Column): number =>
    guessed.reduce((best, one, at) => {
      const isBetter =
        best < 0 || (column === "number" && (headings[at]?.length ?? 0) > (headings[best]?.length ?? 0));
      return one === column && isBetter ? at : best;
    }, -1);
  const mapping = guessed.map(
    (column, at) =>
      said[at] ?? (column && !said.includes(column) && fullest(column) === at ? column : undefined),
  );
  const has = (column: Column): boolean => mapping.includes(column);
  return mapping.map((column, at) => {
    if (said[at]) return column;
    if (column === "client" && /^name$/i.test(headings[at] ?? "") && has("firstName") && !has("surname"))
      return "surname";
    if (column !== "amount" || !(has("net") || has("gross"))) return column;
    if (has("net") && has("gross")) return undefined;
    return has("net") ? "gross" : "net";
  });
}

const needs: Column[][] = [
  ["number"],
  ["issuedOn"],
  ["client", "surname", "address", "clientNumber"],
  ["gross", "net", "amount", "net19", "net7"],
];

export function unmapped(mapping: Mapping): Text[] {
  return needs
    .filter((any) => !any.some((one) => mapping.includes(one)))
    .map(([first]) => columns[first as Column].label);
}
