import type { SheetTable } from "@prokura/books";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { FigureLink } from "./figure-link";

/** A narrow pane leaves out the third column, which is the difference of the first two. */
const comparedCell = "w-28 py-2 pl-3 text-right @xl:w-36 @max-xl:nth-4:hidden";

/** Of an account's four figures it keeps the balance, and has the others below the name. */
const sidesCell = "w-28 py-2 pl-3 text-right @max-2xl:not-last:hidden";

export async function LinesTable({ home, table }: { home: string; table: SheetTable }): Promise<ReactNode> {
  const t = await translator();
  const { title, shape, numbered, columns, rows } = table;
  const cell = shape === "sides" ? sidesCell : comparedCell;
  return (
    <table className="mt-8 w-full @max-xl:text-sm">
      <caption className="sr-only">{t(title)}</caption>
      <thead>
        <tr className="align-bottom">
          <th scope="col" className="py-2 text-left font-semibold text-base">
            {t(title)}
            {numbered && <span className="hint block font-normal">{t(numbered)}</span>}
          </th>
          {columns.map((column) => (
            <th key={column.en} scope="col" className={`hint font-normal ${cell}`}>
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ number, label, figures, isTotal, share }, index) => (
          <tr
            key={index}
            className={`border-t align-top ${isTotal ? "border-edge font-semibold" : "border-line"}`}
          >
            <th
              scope="row"
              className={`hyphens-auto py-2 text-left ${isTotal ? "font-semibold" : "font-normal"}`}
            >
              <span className="flex gap-3">
                {numbered && (
                  <span className="min-w-[4ch] shrink-0 text-muted">
                    {number && <span className="sr-only">{t(numbered)} </span>}
                    {number}
                  </span>
                )}
                <span className="min-w-0 wrap-anywhere">{t(label)}</span>
              </span>
              {shape === "sides" && (
                <span className="hint block pl-[calc(4ch+0.75rem)] font-normal @2xl:hidden">
                  {columns.slice(0, -1).map((column, at) =>
                    figures[at]?.amount ? (
                      <span key={column.en} className="block whitespace-nowrap">
                        {t(column)} <FigureLink home={home} figure={figures[at]} />
                      </span>
                    ) : null,
                  )}
                </span>
              )}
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
