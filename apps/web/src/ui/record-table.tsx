import Link from "next/link";
import type { ReactNode } from "react";

export interface RecordColumn {
  label: string;
  /** Right-aligned. In a narrow pane it stays on the right, and the other cells stack on the left. */
  isFigure?: boolean;
}

export interface RecordRow {
  key: string;
  /** The first cell links here, and a click anywhere in the row follows it. */
  href?: string;
  cells: ReactNode[];
  /** A control before the first cell, such as a tick box. */
  lead?: ReactNode;
}

interface Props {
  caption: string;
  columns: RecordColumn[];
  rows: RecordRow[];
  /** Heads the rows' `lead`. */
  lead?: ReactNode;
}

const figure = "whitespace-nowrap text-right";

/** It goes by the width of its pane, not of the window, because the chat may stand beside it. */
export function RecordTable({ caption, columns, rows, lead }: Props): ReactNode {
  const hasLead = rows.some((row) => row.lead);
  return (
    <div className="@container">
      <table className="w-full border-line border-t text-left @max-xl:block @xl:border-t-0">
        <caption className="sr-only">{caption}</caption>
        <thead className={hasLead ? "@max-xl:hidden" : "@max-xl:sr-only"}>
          <tr className="hint border-line border-b">
            {hasLead && <td className="w-11">{lead}</td>}
            {columns.map(({ label, isFigure }) => (
              <th key={label} scope="col" className={`px-2 py-2 font-normal ${isFigure ? figure : ""}`}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="@max-xl:block">
          {rows.map((row) => (
            <Row key={row.key} row={row} columns={columns} hasLead={hasLead} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row(props: { row: RecordRow; columns: RecordColumn[]; hasLead: boolean }): ReactNode {
  const { row, columns, hasLead } = props;
  const [first, ...others] = row.cells;
  const cell = "px-2 align-top @xl:py-2.5";
  return (
    <tr className="relative grid-flow-dense grid-cols-[auto_1fr_auto] border-line border-b hover:bg-card @max-xl:grid @max-xl:py-2.5">
      {hasLead && <td className="relative z-10 row-span-3 w-11 p-0 align-top @max-xl:-my-2.5">{row.lead}</td>}
      <th scope="row" className={`col-start-2 font-medium ${cell}`}>
        {row.href ? (
          <Link href={row.href} prefetch={false} className="link after:absolute after:inset-0">
            {first}
          </Link>
        ) : (
          first
        )}
      </th>
      {others.map((content, index) => {
        const place = columns[index + 1]?.isFigure ? `col-start-3 row-span-2 ${figure}` : "col-start-2";
        return (
          <td key={index} className={`@max-xl:empty:hidden ${place} ${cell}`}>
            {content}
          </td>
        );
      })}
    </tr>
  );
}
