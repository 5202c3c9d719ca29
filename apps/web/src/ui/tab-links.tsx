import Link from "next/link";
import type { ReactNode } from "react";

export interface TabLink {
  label: string;
  href: string;
  isCurrent: boolean;
  count?: number;
}

/** The views of a list, each with an address of its own. */
export function TabLinks({ label, tabs }: { label: string; tabs: TabLink[] }): ReactNode {
  return (
    <nav aria-label={label}>
      <ul className="flex flex-wrap border-line border-b max-sm:text-sm sm:gap-x-1">
        {tabs.map(({ label, href, isCurrent, count }) => (
          <li key={href}>
            <Link
              href={href}
              prefetch={false}
              aria-current={isCurrent ? "true" : undefined}
              className="-mb-px flex min-h-11 items-center gap-1.5 whitespace-nowrap border-transparent border-b-2 px-1.5 text-muted sm:px-2 hover:text-ink aria-[current]:border-ink aria-[current]:font-semibold aria-[current]:text-ink"
            >
              {label}{" "}
              {count ? <span className="font-normal text-sm">{count.toLocaleString("de")}</span> : null}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
