import { sheetWords } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Cents } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  title: string;
  /** A narrow pane leaves the minor ones out. */
  columns: { label: string; isMinor?: boolean }[];
  rows: { label: string; href?: string; detail?: string; amounts: Cents[] }[];
  total?: Cents[];
}

export async function FigureTable({ title, columns, rows, total }: Props): Promise<ReactNode> {
  const t = await translator();
  const cell = (at: number): string =>
    `w-24 py-2 pl-3 text-right @2xl:w-32 ${columns[at]?.isMinor ? "@max-2xl:hidden" : ""}`;
  const cells = (amounts: Cents[]): ReactNode =>
    amounts.map((amount, at) => (
      <td key={at} className={`whitespace-nowrap ${cell(at)}`}>
        {formatMoney(amount)}
      </td>
    ));
  return (
    <table className="mt-8 w-full @max-xl:text-sm">
      <caption className="sr-only">{title}</caption>
      <thead>
        <tr className="align-bottom">
          <th scope="col" className="hyphens-auto py-2 text-left font-semibold text-base">
            {title}
          </th>
          {columns.map(({ label }, at) => (
            <th key={label} scope="col" className={`hint font-normal ${cell(at)}`}>
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, href, detail, amounts }, index) => (
          <tr key={index} className="border-line border-t align-top">
            <th scope="row" className="wrap-anywhere py-2 text-left font-normal">
              {href ? (
                <Link href={href} prefetch={false} className="link">
                  {label}
                </Link>
              ) : (
                label
              )}
              {detail && <span className="hint block">{detail}</span>}
            </th>
            {cells(amounts)}
          </tr>
        ))}
        {total && (
          <tr className="border-edge border-t font-semibold">
            <th scope="row" className="py-2 text-left font-semibold">
              {t(sheetWords.total)}
            </th>
            {cells(total)}
          </tr>
        )}
      </tbody>
    </table>
  );
}
