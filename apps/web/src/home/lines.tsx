import type { HomeLine } from "@prokura/books";
import { type Day, formatDay, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

/** `href` is for a page outside the company. */
export type ShownLine = (HomeLine | (Omit<HomeLine, "path"> & { href: string })) & { day?: Day };

interface Props {
  companyId: string;
  lines: ShownLine[];
  /** What stands in their place where there are none. */
  none: Text;
}

export async function Lines({ companyId, lines, none }: Props): Promise<ReactNode> {
  const t = await translator();
  if (lines.length === 0) return <p className="mt-2 text-muted">{t(none)}</p>;
  return (
    <ul className="mt-3 divide-y divide-line border-line border-y">
      {lines.map((line, index) => (
        <li key={index} className="relative flex gap-4 px-2 py-2.5 hover:bg-card">
          {line.day && (
            <time dateTime={line.day} className="shrink-0 text-muted">
              {formatDay(line.day)}
            </time>
          )}
          <p className="min-w-0">
            <Link
              href={"href" in line ? line.href : `/companies/${companyId}${line.path}`}
              prefetch={false}
              className={`link after:absolute after:inset-0 ${line.isUrgent ? "font-medium text-bad" : ""}`}
            >
              {t(line.words)}
            </Link>
            {line.detail && <span className="hint block">{t(line.detail)}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}

export async function Part({
  id,
  title,
  children,
}: {
  id: string;
  title: Text;
  children: ReactNode;
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <section aria-labelledby={id} className="mt-10 min-w-0">
      <h2 id={id} className="heading">
        {t(title)}
      </h2>
      {children}
    </section>
  );
}
