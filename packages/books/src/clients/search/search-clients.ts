import { type Context, cleanText } from "@prokura/core";
import { type Client, clients, rowsOf, type Sql } from "@prokura/db";
import { and, gte, inArray, isNotNull, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import { spellingsOf } from "./spellings";
import { afterEveryLetter, asRows, foldTyped, lookUp, type Term } from "./terms";

export type Among = "active" | "archived" | "all";

export interface ClientSearch {
  /** Best first: names that begin so, then other words of a name, then contact, email, town and number. */
  clients: Client[];
  /** Nothing fits as it was typed, and these are spelt nearly so. */
  isApproximate: boolean;
}

const archivedStates = { active: [false], archived: [true], all: [false, true] };
const longestQuery = 200;

export function isArchived(archived: boolean): SQL {
  return archived ? isNotNull(clients.archivedOn) : isNull(clients.archivedOn);
}

/**
 * Clients that have, for each word typed, a word that begins so. Case, umlauts and legal forms do not count, and
 * typos are forgiven where nothing else fits. Every step reads an index in order and stops at `limit`.
 */
export async function searchClients(
  { tx }: Context,
  typed: string,
  { among = "active", limit = 20 }: { among?: Among; limit?: number } = {},
): Promise<ClientSearch> {
  const { words, keys } = await foldTyped(tx, cleanText(typed.slice(0, longestQuery)));
  const found = new Map<string, Client>();
  const add = (more: Client[]): void => {
    for (const client of more) if (found.size < limit) found.set(client.id, client);
  };
  const addHits = async (prefixesOf: (word: string) => string[]): Promise<void> => {
    const terms = await lookUp(tx, words.map(prefixesOf), shelvesOf(among));
    const ids = (await hitsOf(tx, terms, among, limit)).filter((id) => !found.has(id));
    add(await inOrder(tx, ids.slice(0, limit - found.size)));
  };
  if (words.length === 0) return { clients: [], isApproximate: false };

  for (const key of new Set(keys)) {
    for (const archived of archivedStates[among]) add(await beginningWith(tx, key, archived, limit));
  }
  if (found.size < limit) await addHits((word) => [word]);
  const isExact = found.size > 0;
  if (!isExact) await addHits(spellingsOf);
  return { clients: [...found.values()], isApproximate: !isExact && found.size > 0 };
}

/** Whatever the spacing: "webdesign" finds "Web Design". */
function beginningWith(tx: Sql, key: string, archived: boolean, limit: number): Promise<Client[]> {
  return tx
    .select()
    .from(clients)
    .where(and(isArchived(archived), gte(clients.nameKey, key), lt(clients.nameKey, key + afterEveryLetter)))
    .orderBy(clients.nameKey, clients.number)
    .limit(limit);
}

/** The parts of the index to look in, best first. */
function shelvesOf(among: Among): SQL {
  const shelves = [true, false].flatMap((inName) =>
    archivedStates[among].map((archived) => `${archived}, ${inName}`),
  );
  const values = shelves.map((shelf, rank) => `(${rank}, ${shelf})`).join(", ");
  return sql.raw(`(values ${values}) shelf (rank, is_archived, in_name)`);
}

/** Walks the rarest term's words, and tests each client found there for the other terms. */
async function hitsOf(tx: Sql, terms: Term[], among: Among, limit: number): Promise<string[]> {
  const [rarest, ...others] = terms.toSorted((one, other) => one.hits - other.hits);
  if (!rarest?.hits) return [];
  const hasTerm = ({ prefixes }: Term): SQL | undefined =>
    or(...prefixes.map((prefix) => sql`strpos(search_words, ${` ${prefix}`}) > 0`));
  // A client with two words that begin so counts at the first.
  const isFirst = sql`strpos(search_words, ' ' || prefix) = strpos(search_words, ' ' || word)`;
  const rows = await rowsOf<{ id: string }>(
    tx,
    sql`with bounds as materialized (
          select prefix, prefix || ${afterEveryLetter} as beyond, closeness
          from ${asRows(rarest.prefixes)} with ordinality as tried (prefix, closeness)
        )
        select client_id as id from bounds, ${shelvesOf(among)}, lateral (
          select word, name_key, client_id from client_words
          where is_archived = shelf.is_archived and in_name = shelf.in_name and word >= prefix and word < beyond
            and ${and(...others.map(hasTerm), isFirst)}
          order by word, name_key, client_id limit ${limit}
        ) hit
        order by rank, closeness, word, name_key, client_id`,
  );
  return [...new Set(rows.map(({ id }) => id))];
}

async function inOrder(tx: Sql, ids: string[]): Promise<Client[]> {
  if (ids.length === 0) return [];
  const rows = await tx.select().from(clients).where(inArray(clients.id, ids));
  return rows.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}
