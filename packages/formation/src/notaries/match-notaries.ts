import { type Notary, notaries, type Sql } from "@prokura/db";
import { and, arrayContains, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { languageCode } from "./languages";
import { notaryColumns } from "./search-notaries";

export interface NotaryWish {
  postcode?: string;
  city?: string;
  /** A code or a name. */
  language?: string;
  /** Only `true` narrows the choice: every notary also works in person. */
  video?: boolean;
}

/** Notaries who offer what is asked: those in the same city first, then by nearness of postcode. */
export async function matchNotaries(tx: Sql, wish: NotaryWish, limit = 5): Promise<Notary[]> {
  const { postcode = "", language, video } = wish;
  const city = wish.city?.normalize("NFC").trim() ?? "";
  const sameCity = sql`${comparable(notaries.city)} = ${comparable(city)}`;
  // Without a postcode, that of a notary in the city says where the city is.
  const origin = /^\d{5}$/.test(postcode)
    ? sql`${postcode}::int`
    : sql`(select min(${notaries.postcode})::int from ${notaries} where ${sameCity})`;
  const theirs = sql`${notaries.postcode}::int`;
  return tx
    .select(notaryColumns)
    .from(notaries)
    .where(
      and(
        language ? arrayContains(notaries.languages, [languageCode(language) ?? language]) : undefined,
        video ? eq(notaries.offersVideo, true) : undefined,
      ),
    )
    .orderBy(
      sql`${sameCity} desc`,
      // The first two digits name a region and the first a zone; 09999 and 10000 are not neighbours.
      sql`${theirs} / 1000 = ${origin} / 1000 desc`,
      sql`${theirs} / 10000 = ${origin} / 10000 desc`,
      sql`abs(${theirs} - ${origin})`,
      notaries.name,
      notaries.email,
    )
    .limit(limit);
}

/** "MÜNCHEN" as "muenchen". In some database locales `lower` leaves umlauts alone. */
function comparable(city: SQLWrapper | string): SQL {
  const lower = sql`lower(translate(${city}, 'ÄÖÜ-', 'äöü '))`;
  return sql`replace(replace(replace(replace(${lower}, 'ä', 'ae'), 'ö', 'oe'), 'ü', 'ue'), 'ß', 'ss')`;
}
