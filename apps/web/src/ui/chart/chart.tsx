import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { FigureTable } from "./figure-table";
import { Bars, Columns, Lines, type Series, stackAt, toneOf } from "./marks";
import { axisTop } from "./scale";

const shapes = { bars: Bars, columns: Columns, lines: Lines };

interface Props {
  title: string;
  /** What the chart comes to, in a few words. */
  summary?: string;
  /** Bars are stacked, and columns stand side by side. */
  shape: keyof typeof shapes;
  /** What the labels are, such as "Day". */
  across: string;
  labels: string[];
  /** A short word below each column, where all fit. Otherwise the first and the last label stand there. */
  ticks?: string[];
  series: Series[];
  format(value: number): string;
  /** For the axis, where there is little room. */
  formatShort?(value: number): string;
  /** Fixes the top of the axis, as for a share. */
  top?: number;
  /** For each value, the page that its cell of the table opens. */
  links?: (string | undefined)[][];
}

/** The drawing stretches to any width, so its words stand outside it and keep their size. */
export async function Chart(props: Props): Promise<ReactNode> {
  const { title, summary, shape, across, labels, series, format, formatShort = format } = props;
  const t = await translator();
  const heights =
    shape === "bars"
      ? labels.map((_, column) => stackAt(series, column))
      : series.flatMap(({ values }) => values);
  const top = props.top ?? axisTop(Math.max(0, ...heights.map((height) => Math.abs(height ?? 0))));
  const bottom = heights.some((height) => (height ?? 0) < 0) ? -top : 0;
  const Marks = shapes[shape];
  const rows = labels.map((label, column) => ({
    key: label,
    cells: [
      label,
      ...series.map(({ name, values }, index) => {
        const [value, href] = [values[column], props.links?.[index]?.[column]];
        if (value === undefined) return "–";
        return href ? (
          <Link key={name} href={href} prefetch={false} className="link">
            {format(value)}
          </Link>
        ) : (
          format(value)
        );
      }),
    ],
  }));

  return (
    <figure className="min-w-0">
      <figcaption>
        <h3 className="font-semibold">{title}</h3>
        <p className="hint">{summary}</p>
      </figcaption>
      <div aria-hidden="true" className="mt-5 grid grid-cols-[auto_1fr] gap-x-2 text-muted text-xs">
        <div className="-my-2 flex min-w-12 flex-col justify-between whitespace-nowrap text-right">
          {[top, (top + bottom) / 2, bottom].map((value) => (
            <span key={value}>{formatShort(value)}</span>
          ))}
        </div>
        <svg
          viewBox={`0 0 ${labels.length} 100`}
          preserveAspectRatio="none"
          aria-hidden="true"
          className="h-36 w-full overflow-visible"
        >
          <path
            d={[0, 50, 100].map((y) => `M0 ${y}H${labels.length}`).join("")}
            vectorEffect="non-scaling-stroke"
            className="stroke-line"
          />
          <Marks series={series} y={(value) => Math.round((10_000 * (top - value)) / (top - bottom)) / 100} />
        </svg>
        <div className="col-start-2 mt-1.5 flex justify-between">
          {(props.ticks ?? [labels[0], labels.at(-1)]).map((tick, index) => (
            <span key={index} className={props.ticks && "w-0 flex-1 whitespace-nowrap text-center"}>
              {tick}
            </span>
          ))}
        </div>
      </div>
      <ul aria-hidden="true" className="mt-2 flex flex-wrap gap-x-4 text-sm">
        {series.map((one, index) => (
          <li key={one.name} className="flex items-center gap-1.5">
            <span className={`size-2.5 rounded-xs bg-current ${toneOf(one, index)}`} />
            {one.name}
          </li>
        ))}
      </ul>
      <details>
        <summary className="link hint w-fit py-1.5">
          <span className="sr-only">{title}: </span>
          {t({ de: "Als Tabelle", en: "As a table" })}
        </summary>
        <FigureTable
          caption={title}
          columns={[across, ...series.map(({ name }) => name)]}
          rows={rows}
          className="max-h-72"
        />
      </details>
    </figure>
  );
}
