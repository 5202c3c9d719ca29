import { formatMoney } from "@prokura/books/paper";
import type { Cents, Text } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  title: Text;
  figures: [label: Text, amount: Cents][];
  hint: Text;
  children: ReactNode;
}

export async function FoundingPart({ title, figures, hint, children }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <section className="mt-12 first-of-type:mt-8" aria-label={t(title)}>
      <h2 className="font-semibold text-lg">{t(title)}</h2>
      <dl className="card mt-3 grid @lg:grid-cols-3 gap-4">
        {figures.map(([label, amount]) => (
          <div key={label.en} className="flex flex-col justify-between">
            <dt className="hint">{t(label)}</dt>
            <dd className="heading whitespace-nowrap">{formatMoney(amount)}</dd>
          </div>
        ))}
      </dl>
      <p className="hint my-4 max-w-prose">{t(hint)}</p>
      {children}
    </section>
  );
}
