import { type Office, type OfficeKind, offices, type Sql } from "@prokura/db";
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";

const { kind: kindColumn, key, searchText, ...officeColumns } = getTableColumns(offices);

export interface Place {
  postcode?: string;
  /** A town, or words from an office's name. */
  city?: string;
}

export interface Found {
  hasList: boolean;
  offices: Office[];
  /** How many more match than are given. */
  more: number;
}

export async function searchOffices(tx: Sql, kind: OfficeKind, place: Place, limit = 8): Promise<Found> {
  const words = (place.city?.match(/[\p{L}\p{M}\d]+/gu) ?? []).slice(0, 8);
  const having: SQL[] = words.map((word) => sql`strpos(${searchText}, folded(${word})) > 0`);
  const found = await tx
    .select(officeColumns)
    .from(offices)
    .where(and(eq(kindColumn, kind), ...having))
    .orderBy(key)
    .limit(limit);
  return { hasList: (await tx.$count(offices, eq(kindColumn, kind))) > 0, offices: found, more: 0 };
}
