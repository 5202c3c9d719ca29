import { type Sheet, sheetWords } from "@prokura/books";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { CautionLinks } from "./caution-links";
import { KeyFigures } from "./key-figures";
import { LinesTable } from "./lines-table";
import { MonthChart } from "./month-chart";

interface Props {
  home: string;
  sheet: Sheet;
  /** Stands before the figures. */
  children?: ReactNode;
}

export async function SheetView({ home, sheet, children }: Props): Promise<ReactNode> {
  const t = await translator();
  const { notice, basis, tables, cautions, remarks } = sheet;
  const charts = tables.filter(({ shape, rows }) => shape === "months" && rows.length > 0);
  const others = tables.filter(({ shape }) => shape !== "months");
  const isEmpty = others.every(({ rows }) =>
    rows.every(({ figures }) => figures.every((one) => !one?.amount)),
  );
  return (
    <>
      {notice && <p className="mt-6 max-w-prose font-medium">{t(notice)}</p>}
      <p className="hint mt-6 max-w-prose">{t(basis)}</p>
      {cautions.length > 0 && (
        <section aria-labelledby="cautions" className="mt-4 rounded-base bg-tint p-4">
          <h3 id="cautions" className="font-semibold">
            {t(sheetWords.missing)}
          </h3>
          <CautionLinks home={home} cautions={cautions} />
        </section>
      )}
      {children}
      {isEmpty ? (
        <p role="status" className="card mt-6">
          {t(sheetWords.empty)}
        </p>
      ) : (
        others.map((table) => {
          const Table = table.shape === "keyFigures" ? KeyFigures : LinesTable;
          return <Table key={table.title.en} home={home} table={table} />;
        })
      )}
      <div className="mt-10 grid gap-y-8 empty:hidden">
        {charts.map((table) => (
          <MonthChart key={table.title.en} home={home} table={table} />
        ))}
      </div>
      {!isEmpty && (
        <div className="hint mt-8 max-w-prose space-y-2">
          {remarks.map((remark) => (
            <p key={remark.en}>{t(remark)}</p>
          ))}
        </div>
      )}
    </>
  );
}
