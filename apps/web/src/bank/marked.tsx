import type { Mark } from "@prokura/books";
import type { Localized } from "@prokura/core";
import type { ReactNode } from "react";
import { tones } from "@/invoice/looks";

export function Marked({ mark }: { mark?: Localized<Mark> }): ReactNode {
  if (!mark) return null;
  return <span className={`block text-sm ${mark.tone ? tones[mark.tone] : "text-muted"}`}>{mark.words}</span>;
}
