import { type Catalog, type Context, type Day, dayOf, orRefused, type ReadClient } from "@prokura/core";
import { isTrading } from "../audience";
import type { Mandate } from "./roster";
import { type ClientStanding, standingOf } from "./standing";
import { byUrgency } from "./urgency";

export interface ClientRow extends Pick<Mandate, "id" | "name"> {
  /** Absent until the business can act, since it has no books. */
  standing?: ClientStanding;
}

interface Worked {
  revision: number;
  standing?: ClientStanding;
}

/** A standing changes only with its company's revision and the day, so it is worked out once for each. */
const workedOut = new WeakMap<Catalog, { day: Day; clients: Map<string, Worked> }>();

function memoryFor(catalog: Catalog, day: Day): Map<string, Worked> {
  const kept = workedOut.get(catalog);
  const current = kept?.day === day ? kept : { day, clients: new Map() };
  workedOut.set(catalog, current);
  return current.clients;
}

/** The most urgent first. `mandates` must have been read just now: they are what admits the person. */
export async function clientRows(
  catalog: Catalog,
  mandates: readonly Mandate[],
  readClient: ReadClient,
): Promise<ClientRow[]> {
  const today = dayOf(new Date());
  const memory = memoryFor(catalog, today);
  const workOut = async (context: Context): Promise<Worked> => ({
    revision: context.revision,
    standing: isTrading(context.company) ? await standingOf(context, today) : undefined,
  });
  const rows: ClientRow[] = [];
  for (const { id, name, revision } of mandates) {
    const known = memory.get(id);
    const worked = known?.revision === revision ? known : await orRefused(() => readClient(id, workOut));
    // Access was withdrawn a moment ago.
    if ("outcome" in worked) continue;
    memory.set(id, worked);
    rows.push({ id, name, standing: worked.standing });
  }
  return rows.sort(byUrgency);
}
