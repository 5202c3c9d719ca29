import type { Figure } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import Link from "next/link";
import type { ReactNode } from "react";

export function FigureLink({ home, figure }: { home: string; figure?: Figure }): ReactNode {
  if (!figure) return null;
  const { amount, path } = figure;
  return path && amount !== 0 ? (
    <Link href={home + path} prefetch={false} className="link">
      {formatMoney(amount)}
    </Link>
  ) : (
    formatMoney(amount)
  );
}
