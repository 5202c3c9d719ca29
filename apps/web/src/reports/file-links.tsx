import type { DrawnReport } from "@prokura/books";
import type { ReactNode } from "react";

export function FileLinks({ home, paths }: { home: string; paths: DrawnReport["paths"] }): ReactNode {
  return (
    <>
      <a href={home + paths.pdf} target="_blank" rel="noreferrer" className="button">
        PDF
      </a>
      <a href={home + paths.csv} className="button">
        CSV
      </a>
    </>
  );
}
