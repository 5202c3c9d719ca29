import { isDeepStrictEqual } from "node:util";
import { type Database, type Office, type OfficeKind, offices } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { parseOffices } from "./parse-offices";
import { keyOf, type ListedOffice, nameKey } from "./read-office";
import { officeColumns } from "./search-offices";

export interface OfficeImport {
  bytes: Uint8Array;
  /** For a file that does not show it. */
  kind?: OfficeKind;
  /** Removes the offices of this kind that the file does not list. */
  replace?: boolean;
}

type Counts = Record<"added" | "updated" | "unchanged" | "removed", number>;

const blank = { number: null, street: null, postcode: null, city: null, phone: null, email: null };

/** For the operator's command. All or nothing. */
export async function importOffices(
  db: Database,
  { bytes, kind: told, replace = false }: OfficeImport,
): Promise<{ kind: OfficeKind; counts: Counts; ignored: string[] }> {
  const { kind, listed, ignored } = parseOffices(bytes, told);
  return db.unsafeOwner.transaction(async (tx) => {
    await tx.execute(sql`lock table ${offices} in share row exclusive mode`);
    const known = await tx.select(officeColumns).from(offices).where(eq(offices.kind, kind));
    const { list, counts } = merge(known, listed, replace);
    const rows = JSON.stringify([...list].map(([key, office]) => ({ key, ...office })));
    await tx.delete(offices).where(eq(offices.kind, kind));
    await tx.execute(sql`
      insert into ${offices} (kind, key, number, name, street, postcode, city, phone, email)
      select ${kind}, * from jsonb_to_recordset(${rows}::text::jsonb)
        as (key text, number text, name text, street text, postcode text, city text, phone text, email text)`);
    return { kind, counts, ignored };
  });
}

/** A known office keeps whatever the file has no column for. Where either lacks a number, it is known by name. */
function merge(
  known: Office[],
  listed: ListedOffice[],
  replace: boolean,
): { list: Map<string, Office>; counts: Counts } {
  const unlisted = new Map(known.map((office) => [keyOf(office), office]));
  const keysByName = new Map(known.map((office) => [nameKey(office), keyOf(office)]));
  const list = new Map<string, Office>();
  const counts = { added: 0, updated: 0, unchanged: 0, removed: 0 };
  for (const office of listed) {
    const namesake = unlisted.get(keysByName.get(nameKey(office)) ?? "");
    const before = unlisted.get(keyOf(office)) ?? (office.number && namesake?.number ? undefined : namesake);
    const after = { ...blank, ...before, ...office };
    if (before) unlisted.delete(keyOf(before));
    list.set(keyOf(after), after);
    counts[!before ? "added" : isDeepStrictEqual(before, after) ? "unchanged" : "updated"]++;
  }
  if (replace) return { list, counts: { ...counts, removed: unlisted.size } };
  return { list: new Map([...unlisted, ...list]), counts };
}
