import type { Localized, Report } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { CommandButtons, type RunCommand } from "./command-buttons";
import { localPath } from "./post";
import { ReportTable } from "./report-table";

interface Props {
  report: Localized<Report>;
  /** Without it, the report's buttons are left out. */
  run?: RunCommand;
  heading?: "h2" | "h3";
}

/** An amount or a day stays on one line. An address has to wrap in a narrow column. */
const longestUnbroken = 18;

export function ReportCard({ report, run, heading: Heading = "h3" }: Props): ReactNode {
  const { title, url, table, rows, links, buttons, remarks } = report;
  return (
    <div className="card">
      <Heading className="font-semibold">
        {url ? (
          <Link href={localPath(url)} prefetch={false} className="link">
            {title}
          </Link>
        ) : (
          title
        )}
      </Heading>
      {table && table.rows.length > 0 && <ReportTable title={title} table={table} />}
      {rows && (
        <table className="mt-2 w-full">
          <tbody>
            {rows.map(({ label, detail, value, total }, index) => (
              <tr
                key={index}
                className={
                  total ? `font-semibold ${table && index === 0 ? "" : "border-line border-t"}` : undefined
                }
              >
                <th
                  scope="row"
                  className={`py-1.5 pr-4 text-left ${total ? "font-semibold" : "font-normal"}`}
                >
                  {label}
                  {detail && <span className="hint block font-normal">{detail}</span>}
                </th>
                <td
                  className={`py-1.5 text-right align-top ${value.length <= longestUnbroken ? "whitespace-nowrap" : ""}`}
                >
                  {value}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {links?.map(({ label, url, warning }) => (
        <p key={url} className="mt-2">
          <a href={localPath(url)} target="_blank" rel="noreferrer" className="link">
            {label}
          </a>
          {warning && <span className="block font-medium text-sm text-warn">{warning}</span>}
        </p>
      ))}
      {run && <CommandButtons buttons={buttons} run={run} />}
      {remarks?.map((remark) => (
        <p key={remark} className="hint mt-2">
          {remark}
        </p>
      ))}
    </div>
  );
}
