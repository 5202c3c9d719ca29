import type { SheetTable } from "@prokura/books";
import { sheetWords } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatEuros } from "@prokura/core";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { Chart } from "@/ui/chart/chart";

export async function MonthChart({ home, table }: { home: string; table: SheetTable }): Promise<ReactNode> {
  const t = await translator();
  const { title, columns, rows } = table;
  const labels = rows.map(({ label }) => t(label));
  const monthName = new Intl.DateTimeFormat(await currentLocale(), { month: "long", timeZone: "UTC" });
  const byColumn = columns.map((_, at) => rows.map(({ figures }) => figures[at]));
  return (
    <Chart
      title={t(title)}
      shape="columns"
      across={t(sheetWords.month)}
      summary={[...new Set([labels[0], labels.at(-1)])].join(" – ")}
      labels={labels}
      ticks={
        labels.length <= 12
          ? rows.map(({ month = "" }) => monthName.format(new Date(month)).slice(0, 3))
          : undefined
      }
      series={columns.map((name, at) => ({
        name: t(name),
        values: byColumn[at]?.map((one) => one?.amount) ?? [],
      }))}
      links={byColumn.map((figures) =>
        figures.map((one) => (one?.amount && one.path ? home + one.path : undefined)),
      )}
      format={formatMoney}
      formatShort={formatEuros}
    />
  );
}
