import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

/** A row without a value is left out. */
export async function Details({ rows }: { rows: [Text, ReactNode][] }): Promise<ReactNode> {
  const t = await translator();
  return (
    <dl className="divide-y divide-line border-line border-y">
      {rows
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label.en} className="grid grid-cols-[2fr_3fr] gap-4 py-2">
            <dt className="text-muted">{t(label)}</dt>
            <dd className="whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export async function Cautions({ warnings }: { warnings: Text[] }): Promise<ReactNode> {
  const t = await translator();
  return warnings.map((warning) => (
    <p key={warning.en} className="mt-3 border-warn border-l-2 pl-3 font-medium text-sm text-warn">
      {t(warning)}
    </p>
  ));
}
