import type { Context } from "@prokura/core";
import { type Client, clients } from "@prokura/db";
import { count } from "drizzle-orm";
import { type ClientSearch, isArchived, searchClients } from "./search/search-clients";

export interface ClientFilter {
  search?: string;
  archived?: boolean;
  page?: number;
}

export interface ClientPage extends ClientSearch {
  page: number;
  hasMore: boolean;
}

/** Whoever has not found a client among so many hits is better served by another word. */
const mostHits = 1000;
export const mostCounted = 1000;

/** By name, or by how well they fit the search. */
export async function pageOfClients(
  context: Context,
  filter: ClientFilter,
  size: number,
): Promise<ClientPage> {
  const { search, archived = false, page = 1 } = filter;
  const from = (page - 1) * size;
  const paged = (rest: Client[], isApproximate = false): ClientPage => ({
    clients: rest.slice(0, size),
    isApproximate,
    page,
    hasMore: rest.length > size,
  });
  if (search?.trim()) {
    const limit = Math.min(from + size + 1, mostHits);
    const found = await searchClients(context, search, { among: archived ? "archived" : "active", limit });
    return paged(found.clients.slice(from), found.isApproximate);
  }
  const all = context.tx.select().from(clients).where(isArchived(archived));
  return paged(
    await all
      .orderBy(clients.nameKey, clients.number)
      .offset(from)
      .limit(size + 1),
  );
}

/** Stops just beyond `mostCounted`, so that it costs the same however many there are. */
export async function countClients({ tx }: Context, archived: boolean): Promise<number> {
  const some = tx.select({ key: clients.nameKey }).from(clients).where(isArchived(archived));
  const [counted] = await tx.select({ all: count() }).from(
    some
      .orderBy(clients.nameKey)
      .limit(mostCounted + 1)
      .as("some"),
  );
  return counted?.all ?? 0;
}
