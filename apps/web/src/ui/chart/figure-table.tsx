import type { ReactNode } from "react";

interface Props {
  /** For a screen reader. */
  caption: string;
  columns: string[];
  /** The first cell of each row is its heading. */
  rows: { key: string; cells: ReactNode[] }[];
  className?: string;
}

/** Figures stand right-aligned, and scroll sideways where they do not fit. */
export function FigureTable({ caption, columns, rows, className = "" }: Props): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section aria-label={caption} tabIndex={0} className={`relative overflow-auto ${className}`}>
      <table className="wrap-normal w-full text-sm">
        <thead>
          <tr className="text-muted">
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                className="py-2 pl-4 text-right align-bottom font-normal first:pl-0 first:text-left"
              >
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells: [heading, ...cells] }) => (
            <tr key={key} className="border-line border-t align-top">
              <th scope="row" className="min-w-28 py-2 text-left font-normal">
                {heading}
              </th>
              {cells.map((cell, index) => (
                <td key={index} className="whitespace-nowrap py-2 pl-4 text-right">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
