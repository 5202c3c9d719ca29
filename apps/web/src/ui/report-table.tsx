import type { Localized, Table } from "@prokura/core";
import type { ReactNode } from "react";
import { localPath } from "./post";
import { RecordTable } from "./record-table";

/** In a narrow column a row's figures stand one below the other, so several of them each get their heading. */
export function ReportTable({
  title,
  table: { columns, rows },
}: {
  title: string;
  table: Localized<Table>;
}): ReactNode {
  const areSeveral = columns.filter(({ isFigure }) => isFigure).length > 1;
  const shown = (cell: string, index: number): ReactNode =>
    areSeveral && cell && columns[index]?.isFigure ? (
      <>
        <span aria-hidden="true" className="mr-2 text-muted @xl:hidden">
          {columns[index].label}
        </span>
        {cell}
      </>
    ) : (
      cell
    );
  return (
    <div className="-mx-2 mt-3 text-sm">
      <RecordTable
        caption={title}
        columns={columns}
        rows={rows.map(({ url, cells }, index) => ({
          key: String(index),
          href: url && localPath(url),
          cells: cells.map(shown),
        }))}
      />
    </div>
  );
}
