import {
  type Describer,
  dayOf,
  formatDay,
  type Host,
  type Member,
  refuseAsNotFound,
  rowIdsOf,
  type Text,
  touchedColumns,
  verbatim,
  writing,
} from "@prokura/core";
import { documentRequests } from "@prokura/db";
import { eq, inArray } from "drizzle-orm";
import { asBookkeeper } from "../../audience";
import { requestNumber } from "./progress";

/** The client's word that the documents without a transaction are handed in, or that they are not after all. */
export function reportHandedIn(
  host: Host,
  person: Member,
  { requestId, isHandedIn }: { requestId: string; isHandedIn: boolean },
): Promise<void> {
  return writing(host, asBookkeeper(person), { action: "request.hand_in" }, async ({ tx }) => {
    const found = await tx
      .update(documentRequests)
      .set({ handedInOn: isHandedIn ? dayOf(new Date()) : null })
      .where(eq(documentRequests.id, requestId))
      .returning({ id: documentRequests.id });
    if (found.length === 0) refuseAsNotFound();
  });
}

const days = {
  dueOn: { de: "Unterlagen erbeten bis", en: "Documents asked for by" },
  handedInOn: { de: "Als eingereicht gemeldet", en: "Reported as handed in" },
};

export const describeRequests: Describer = async ({ tx }, changes) => {
  const { id, number } = documentRequests;
  const rows = await tx
    .select({ id, number })
    .from(documentRequests)
    .where(inArray(id, rowIdsOf(changes)));
  const shown = (day: unknown): Text | undefined => (day ? verbatim(formatDay(String(day))) : undefined);
  return (change) => {
    const name = requestNumber(rows.find((row) => row.id === change.rowId)?.number ?? 0);
    const [before, after] = touchedColumns(change);
    return {
      record: { de: `Anforderung ${name}`, en: `Request ${name}` },
      lines: Object.entries(days)
        .map(([key, label]) => ({ label, before: shown(before[key]), after: shown(after[key]) }))
        .filter((line) => line.before ?? line.after),
    };
  };
};
