import type { Text } from "@prokura/core/pure";
import type { Line, Paper } from "@prokura/db";
import { unitName } from "../units";
import type { Layout } from "./layout";
import { present, voiceOf } from "./voice";

type Column = [Text, Layout["columns"][number]["kind"], (line: Line, index: number) => string];

export function tableOf(paper: Paper): Pick<Layout, "columns" | "lines"> {
  const { say, money, number, percent } = voiceOf(paper);
  const columns = present<Column>([
    [{ de: "Pos.", en: "No." }, "position", (_, index) => `${index + 1}`],
    [{ de: "Beschreibung", en: "Description" }, "description", ({ description }) => description.trim()],
    [
      { de: "Menge", en: "Quantity" },
      "figure",
      ({ quantity, unit }) => `${number(quantity)}\u00a0${say(unitName(unit, quantity))}`,
    ],
    [{ de: "Einzelpreis", en: "Unit price" }, "figure", ({ price }) => money(price)],
    paper.lines.some(({ discount }) => discount) && [
      { de: "Rabatt", en: "Discount" },
      "figure",
      ({ discount }) => (discount ? percent(discount) : ""),
    ],
    paper.totals.rates.length > 1 && [{ de: "USt.", en: "VAT" }, "figure", ({ rate }) => percent(rate)],
    [{ de: "Betrag", en: "Amount" }, "figure", (_, index) => money(paper.totals.lines[index] ?? 0)],
  ]);
  return {
    columns: columns.map(([title, kind]) => ({ title: say(title), kind })),
    lines: paper.lines.map((line, index) => columns.map(([, , cell]) => cell(line, index))),
  };
}
