import type { SheetTable } from "@prokura/books";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { FigureLink } from "./figure-link";

export async function KeyFigures({ home, table }: { home: string; table: SheetTable }): Promise<ReactNode> {
  const t = await translator();
  const [, earlier] = table.columns;
  return (
    <dl className="card mt-6 grid @3xl:grid-cols-4 @xs:grid-cols-2 gap-x-4 gap-y-6">
      {table.rows.map(({ label, figures: [now, before] }) => (
        <div key={label.en} className="flex flex-col justify-between">
          <dt className="hint">{t(label)}</dt>
          <dd>
            <span className="heading block whitespace-nowrap @max-md:text-lg">
              <FigureLink home={home} figure={now} />
            </span>
            <span className="hint mt-1 block">
              {earlier && t(earlier)}:{" "}
              <span className="whitespace-nowrap">
                <FigureLink home={home} figure={before} />
              </span>
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
