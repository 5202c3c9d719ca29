import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export async function ClientsHeading({
  companyId,
  children,
}: {
  companyId: string;
  children: string;
}): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      <Link href={`/companies/${companyId}/clients`} prefetch={false} className="link hint">
        <span aria-hidden="true">← </span>
        {t({ de: "Alle Kunden", en: "All clients" })}
      </Link>
      <h2 className="title mt-3">{children}</h2>
    </>
  );
}
