import {
  type ClientRow,
  clientPath,
  clientRows,
  type Mandate,
  practicePath,
  standingWords,
  unnamedClient,
} from "@prokura/books";
import { clientReader } from "@prokura/core";
import type { ReactNode } from "react";
import { addressOf } from "@/invoice-list/address";
import { ShowAll } from "@/invoice-list/listing";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { PageLinks } from "@/ui/page-links";
import { type RecordRow, RecordTable } from "@/ui/record-table";
import { Fact, factsOf } from "./facts";

interface Props {
  userId: string;
  /** Those that match the `search`. */
  mandates: Mandate[];
  search: string;
  page: number;
}

const pageSize = 50;
const { standingLabels, noBooks } = standingWords;

export async function ClientTable({ userId, mandates, search, page }: Props): Promise<ReactNode> {
  const t = await translator();
  const { platform } = application();
  const rows = await clientRows(platform.catalog, mandates, clientReader(platform, { userId, via: "form" }));
  const pages = Math.ceil(rows.length / pageSize);
  const shown = Number.isInteger(page) ? Math.max(1, Math.min(page, pages)) : 1;
  const overdue = rows.filter(({ standing }) => standing?.deadlines[0]?.isOverdue).length;
  const lacking = rows.filter(({ standing }) => standing?.missingReceipts).length;

  function rowOf({ id, name, standing }: ClientRow): RecordRow {
    const facts = standing
      ? factsOf(standing).map((fact) => (
          <div key={fact.label.en} className="@max-xl:mt-1.5">
            <span aria-hidden="true" className="hint block @xl:hidden">
              {t(fact.label)}
            </span>
            <Fact {...fact} href={`/companies/${id}${fact.path}`} />
          </div>
        ))
      : [t(noBooks), null, null, null];
    return {
      key: id,
      href: standing ? clientPath(id) : `/companies/${id}`,
      cells: [name ?? t(unnamedClient), ...facts],
    };
  }

  const count = rows.length;
  const tally = {
    de: `${count === 1 ? "1 Mandant" : `${count} Mandanten`} · ${overdue} mit überschrittener Frist · ${lacking} mit fehlenden Belegen`,
    en: `${count === 1 ? "1 client" : `${count} clients`} · ${overdue} past a deadline · ${lacking} with missing receipts`,
  };
  return (
    <>
      <p role="status" className="mt-6 mb-2">
        {t(count > 0 ? tally : { de: "Kein Mandant heißt so.", en: "No client has that name." })}{" "}
        {search && <ShowAll path={practicePath} label={{ de: "Alle zeigen", en: "Show all" }} />}
      </p>
      {count > 0 && (
        <RecordTable
          caption={t({ de: "Mandanten, die dringendsten zuerst", en: "Clients, the most urgent first" })}
          columns={Object.values(standingLabels).map((label) => ({ label: t(label) }))}
          rows={rows.slice((shown - 1) * pageSize, shown * pageSize).map(rowOf)}
        />
      )}
      <PageLinks
        first={shown > 1 ? addressOf(practicePath, { q: search }) : undefined}
        next={shown < pages ? addressOf(practicePath, { q: search, page: String(shown + 1) }) : undefined}
      />
      <p className="hint mt-4">
        {t({
          de: "Die dringendsten zuerst. Was anderswo abgegeben wurde, weiß Prokura nicht. Entzieht ein Mandant den Zugang, wird der Chat über alle geleert.",
          en: "The most urgent first. Prokura does not know what was filed elsewhere. When a client withdraws access, the chat about all of them is emptied.",
        })}
      </p>
    </>
  );
}
