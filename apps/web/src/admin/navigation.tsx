"use client";

import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";

const sections = {
  cases: { de: "Fälle", en: "Cases" },
  reviews: { de: "Freigaben", en: "Reviews" },
  deliveries: { de: "Zustellungen", en: "Deliveries" },
  notaries: { de: "Notare", en: "Notaries" },
  health: { de: "Agent", en: "Agent" },
  staff: { de: "Team", en: "Staff" },
};

export function AdminNavigation(): ReactNode {
  const t = useText();
  const current = useSelectedLayoutSegment() ?? "cases";
  return (
    <nav aria-label={t({ de: "Verwaltung", en: "Admin" })} className="border-line border-b">
      <ul className="mx-auto grid max-w-7xl grid-cols-3 px-1.5 sm:flex sm:gap-2 sm:px-3.5">
        {Object.entries(sections).map(([section, label]) => (
          <li key={section}>
            <Link
              href={section === "cases" ? "/admin" : `/admin/${section}`}
              prefetch={false}
              aria-current={section === current ? "page" : undefined}
              className="nav-item decoration-2 underline-offset-8 aria-[current=page]:underline"
            >
              {t(label)}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
