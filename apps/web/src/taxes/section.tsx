import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

export async function Section({ title, children }: { title: Text; children: ReactNode }): Promise<ReactNode> {
  const t = await translator();
  return (
    <section aria-label={t(title)} className="mt-10">
      <h3 className="heading mb-3">{t(title)}</h3>
      {children}
    </section>
  );
}
