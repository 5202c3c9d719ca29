import type { ReactNode } from "react";
import { encode, type QrCodeGenerateOptions } from "uqr";

interface Props extends Pick<QrCodeGenerateOptions, "border" | "ecc"> {
  text: string;
  label: string;
  className?: string;
}

/** Black on white in either theme. Scanners need a margin of four modules, within it or around it. */
export function QrCode({ text, label, className = "", border = 4, ecc = "L" }: Props): ReactNode {
  const { data, size } = encode(text, { border, ecc });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`bg-white ${className}`}
    >
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
