import type { SheetTable } from "@prokura/books";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { FigureLink } from "./figure-link";

/** A narrow pane leaves out the third column, which is the difference of the first two. */
const cell = "w-28 py-2 pl-3 text-right @xl:w-36 @max-xl:nth-4:hidden";

export async function LinesTable({ home, table }: { home: string; table: SheetTable }): Promise<ReactNode> {
  const t = await translator();
  const { title, columns, rows } = table;
  return (
    <table className="mt-8 w-full @max-xl:text-sm">
      <caption className="sr-only">{t(title)}</caption>
      <thead>
        <tr className="align-bottom">
          <th scope="col" className="py-2 text-left font-semibold text-base">
            {t(title)}
          </th>
          {columns.map((column) => (
            <th key={column.en} scope="col" className={`hint font-normal ${cell}`}>
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, figures, isTotal, share }, index) => (
          <tr
            key={index}
            className={`border-t align-top ${isTotal ? "border-edge font-semibold" : "border-line"}`}
          >
            <th
              scope="row"
              className={`hyphens-auto py-2 text-left ${isTotal ? "font-semibold" : "font-normal"}`}
            >
              {t(label)}
              {share !== undefined && share > 0 && <Share percent={share} />}
            </th>
            {figures.map((figure, at) => (
              <td key={at} className={`whitespace-nowrap ${cell}`}>
                <FigureLink home={home} figure={figure} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Share({ percent }: { percent: number }): ReactNode {
  return (
    <span className="hint flex items-center gap-2">
      <span className="w-10 shrink-0 whitespace-nowrap">{percent}&nbsp;%</span>
      <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true" className="h-1.5 w-full min-w-0">
        <rect width={percent} height={1} className="fill-sky-800 dark:fill-sky-300" />
      </svg>
    </span>
  );
}
