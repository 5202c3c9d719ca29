import type { ReactNode } from "react";

export interface Series {
  name: string;
  /** One for each label, and none below zero where they are stacked. Undefined where nothing was measured. */
  values: (number | undefined)[];
  /** Keeps a series in one colour across charts. Its position, unless given. */
  tone?: number;
}

/** Neighbours differ in lightness as well as hue, and red and green are left to status. */
const tones = [
  "text-sky-800 dark:text-sky-300",
  "text-amber-600",
  "text-stone-500",
  "text-violet-400",
  "text-teal-600",
  "text-stone-800 dark:text-stone-100",
];

export function toneOf({ tone }: Series, index: number): string | undefined {
  return tones[(tone ?? index) % tones.length];
}

export function stackAt(series: Series[], column: number): number {
  return series.reduce((sum, { values }) => sum + (values[column] ?? 0), 0);
}

interface Props {
  series: Series[];
  /** The plot is 100 high, and each column 1 wide. */
  y(value: number): number;
}

export function Bars({ series, y }: Props): ReactNode {
  return series.map((one, index) => {
    const bars = one.values.map((value, column) => {
      const below = stackAt(series.slice(0, index), column);
      return value ? `M${column + 0.15} ${y(below)}V${y(below + value)}h.7V${y(below)}z` : "";
    });
    return <path key={one.name} d={bars.join("")} className={`fill-current ${toneOf(one, index)}`} />;
  });
}

export function Columns({ series, y }: Props): ReactNode {
  const width = 0.7 / series.length;
  return series.map((one, index) => {
    const bars = one.values.map((value, column) =>
      value ? `M${column + 0.15 + index * width} ${y(0)}V${y(value)}h${width}V${y(0)}z` : "",
    );
    return <path key={one.name} d={bars.join("")} className={`fill-current ${toneOf(one, index)}`} />;
  });
}

/** A line breaks where nothing was measured. Each value also gets a dot, or a lone one would not show. */
export function Lines({ series, y }: Props): ReactNode {
  return series.map((one, index) => {
    const points = one.values.map((value, column) => value !== undefined && `${column + 0.5} ${y(value)}`);
    const line = points.map((point, column) => (point ? `${points[column - 1] ? "L" : "M"}${point}` : ""));
    const dots = points.map((point) => (point ? `M${point}h0` : ""));
    return (
      <g
        key={one.name}
        strokeLinecap="round"
        strokeLinejoin="round"
        className={`fill-none stroke-current ${toneOf(one, index)}`}
      >
        <path d={line.join("")} strokeWidth={1.5} vectorEffect="non-scaling-stroke" />
        <path
          d={dots.join("")}
          strokeWidth={points.length > 31 ? 3.5 : 6}
          vectorEffect="non-scaling-stroke"
        />
      </g>
    );
  });
}
