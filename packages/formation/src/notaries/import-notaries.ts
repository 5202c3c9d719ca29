import { isDeepStrictEqual } from "node:util";
import { atDesk, type ChangeLine, fingerprint, refuse, type Staff } from "@prokura/core";
import { type Database, notaries, type Sql } from "@prokura/db";
import { sql } from "drizzle-orm";
import { blankNotary, lockDirectory, type NotaryDetails } from "./edit-notaries";
import { notaryForm } from "./notary-form";
import { parseNotaryCsv } from "./parse-notary-csv";
import type { ListedNotary } from "./read-notary";
import { notaryColumns } from "./search-notaries";

interface Plan {
  added: NotaryDetails[];
  updated: { before: NotaryDetails; after: NotaryDetails }[];
  unchanged: NotaryDetails[];
}

export type ImportCounts = Record<keyof Plan, number>;

export interface ImportPreview {
  counts: ImportCounts;
  /** The first of each kind. */
  first: Record<keyof Plan, { name: string; email: string; place: string; changes: ChangeLine[] }[]>;
  ignored: string[];
  /** Names what would be written, and over what. */
  plan: string;
}

const mostShown = 100;
const { id, ...detailColumns } = notaryColumns;
const asJson = (rows: unknown[]) => sql`${JSON.stringify(rows)}::text::jsonb`;

/** A known email address is updated, and keeps whatever the file has no column for. Nobody is removed. */
async function planImport(tx: Sql, listed: ListedNotary[]): Promise<Plan> {
  const emails = sql`select jsonb_array_elements_text(${asJson(listed.map(({ email }) => email))})`;
  const known = await tx.select(detailColumns).from(notaries).where(sql`${notaries.email} in (${emails})`);
  const byEmail = new Map(known.map((notary) => [notary.email, notary]));
  const plan: Plan = { added: [], updated: [], unchanged: [] };
  for (const notary of listed) {
    const before = byEmail.get(notary.email);
    const after = { ...(before ?? blankNotary), ...notary };
    if (!before) plan.added.push(after);
    else if (isDeepStrictEqual(before, after)) plan.unchanged.push(after);
    else plan.updated.push({ before, after });
  }
  return plan;
}

const nameOf = ({ added, updated }: Plan): string => fingerprint({ added, updated });

function countsOf({ added, updated, unchanged }: Plan): ImportCounts {
  return { added: added.length, updated: updated.length, unchanged: unchanged.length };
}

async function carryOut(tx: Sql, listed: ListedNotary[], previewed?: string): Promise<ImportCounts> {
  await lockDirectory(tx);
  const plan = await planImport(tx, listed);
  if (previewed !== undefined && previewed !== nameOf(plan)) {
    refuse("conflict", {
      de: "Einige dieser Notare wurden seit der Vorschau geändert. Es wurde nichts importiert. Prüfen Sie die neue Vorschau.",
      en: "Some of these notaries have been changed since the preview. Nothing was imported. Check the new preview.",
    });
  }
  await tx.execute(sql`
    insert into ${notaries} (name, email, phone, street, postcode, city, languages, offers_video)
    select * from jsonb_to_recordset(${asJson([...plan.added, ...plan.updated.map(({ after }) => after)])})
      as (name text, email text, phone text, street text, postcode text, city text, languages text[], "offersVideo" boolean)
    on conflict (email) do update set (name, phone, street, postcode, city, languages, offers_video) =
      (excluded.name, excluded.phone, excluded.street, excluded.postcode, excluded.city, excluded.languages, excluded.offers_video)`);
  return countsOf(plan);
}

/** For the operator's command. All or nothing. */
export async function importNotaries(db: Database, bytes: Uint8Array): Promise<ImportCounts> {
  const { listed } = parseNotaryCsv(bytes);
  return db.unsafeOwner.transaction((tx) => carryOut(tx, listed));
}

export async function previewImport(db: Database, staff: Staff, bytes: Uint8Array): Promise<ImportPreview> {
  const { listed, ignored } = parseNotaryCsv(bytes);
  const plan = await atDesk(db, staff, (tx) => planImport(tx, listed));
  const shown = (after: NotaryDetails, before = after) => ({
    name: after.name,
    email: after.email,
    place: `${after.postcode} ${after.city}`,
    changes: notaryForm.compare(before, after),
  });
  const first = {
    added: plan.added.slice(0, mostShown).map((one) => shown(one)),
    updated: plan.updated.slice(0, mostShown).map(({ before, after }) => shown(after, before)),
    unchanged: plan.unchanged.slice(0, mostShown).map((one) => shown(one)),
  };
  return { counts: countsOf(plan), first, ignored, plan: nameOf(plan) };
}

/** Does exactly what the preview named by `plan` showed, or nothing. */
export async function importAsPreviewed(
  db: Database,
  staff: Staff,
  bytes: Uint8Array,
  plan: string,
): Promise<ImportCounts> {
  const { listed } = parseNotaryCsv(bytes);
  return atDesk(db, staff, (tx) => carryOut(tx, listed, plan));
}
