import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export async function PageLinks({ first, next }: { first?: string; next?: string }): Promise<ReactNode> {
  const t = await translator();
  if (!first && !next) return null;
  return (
    <nav aria-label={t({ de: "Seiten", en: "Pages" })} className="mt-4 flex flex-wrap gap-2">
      {first && (
        <Link href={first} prefetch={false} className="button">
          {t({ de: "Erste Seite", en: "First page" })}
        </Link>
      )}
      {next && (
        <Link href={next} prefetch={false} rel="next" className="button">
          {t({ de: "Nächste Seite", en: "Next page" })}
        </Link>
      )}
    </nav>
  );
}
