import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export async function BackLink(): Promise<ReactNode> {
  const t = await translator();
  return (
    <Link href="/admin/notaries" prefetch={false} className="link hint mb-4 inline-block">
      {t({ de: "Alle Notare", en: "All notaries" })}
    </Link>
  );
}
