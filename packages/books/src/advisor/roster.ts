import type { Context } from "@prokura/core";
import { companies, members, type Sql } from "@prokura/db";
import { and, eq, isNull } from "drizzle-orm";
import { pathWith } from "../path-with";

/** A company that has invited the person as its tax advisor. */
export interface Mandate {
  id: string;
  name: string | null;
  revision: number;
}

/** Where a person asks from. Unlike a context, it outlasts its transaction. */
export type Seat = Pick<Context, "actor" | "company" | "catalog" | "url">;

export const practicePath = "/practice";

export const unnamed = { de: "Noch ohne Namen", en: "Not named yet" };

/** By name. It needs no company: the policies `own_memberships` and `own_companies` show these rows. */
export async function mandatesOf(tx: Sql, userId: string): Promise<Mandate[]> {
  const { id, name, revision, practiceOf } = companies;
  const rows = await tx
    .select({ id, name, revision })
    .from(members)
    .innerJoin(companies, eq(id, members.companyId))
    .where(and(eq(members.userId, userId), eq(members.role, "advisor"), isNull(practiceOf)));
  return rows.sort((one, other) => byName.compare(one.name ?? "", other.name ?? ""));
}

const byName = new Intl.Collator("de", { numeric: true });

export function ownMandates({ tx, actor }: Context): Promise<Mandate[]> {
  return mandatesOf(tx, actor.userId ?? "");
}

/** The address of a page outside this company. */
export function siteUrl({ url }: Seat, path: string): string {
  return url("").replace(/\/companies\/[^/]+$/, () => path);
}

export function tableUrl(context: Seat, search?: string | null): string {
  return siteUrl(context, pathWith(practicePath, { q: search }));
}

/** The advisor's page in a client's workspace. */
export function clientPath(companyId: string): string {
  return `/companies/${companyId}/advisor`;
}
