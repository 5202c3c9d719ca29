import {
  atDesk,
  type Catalog,
  caseStatus,
  type Day,
  dayOf,
  type Staff,
  type Text,
  verbatim,
} from "@prokura/core";
import { type Case, cases } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { inArray } from "drizzle-orm";
import { type Colleague, colleaguesIn } from "./colleagues";
import { type QueueFilter, queueViews } from "./filter";
import type { Count } from "./paging";
import { runsOf } from "./runs";
import { searchFor } from "./search";
import { countCases, planByIndex, selectPage } from "./select-cases";

export interface QueueRow
  extends Pick<
    Case,
    "id" | "version" | "title" | "reference" | "turn" | "waitingSince" | "followUpOn" | "assigneeId"
  > {
  kind: Text;
  status: Text;
  sender: string;
  recipient: string;
  followUp?: "due" | "overdue";
}

export interface Queue {
  rows: QueueRow[];
  /** The `after` of the next page. */
  next?: string;
  /** Of all pages. */
  total: Count;
  /** Of the views that call for someone to act. */
  counts: Record<"ourTurn" | "unassigned" | "overdue", Count>;
  colleagues: Colleague[];
  /** False until the first case has come in. */
  hasCases: boolean;
}

export function readQueue({ db, catalog }: Platform, staff: Staff, filter: QueueFilter): Promise<Queue> {
  const viewer = { staffId: staff.staffId, today: dayOf(new Date()) };
  return atDesk(db, staff, async (tx) => {
    await planByIndex(tx);
    const search = filter.q ? await searchFor(tx, filter.q) : undefined;
    const { ids, next, total } = await selectPage(tx, runsOf(filter, viewer), filter.after, search);
    const found = await tx.select().from(cases).where(inArray(cases.id, ids));
    const count = (view: keyof typeof queueViews): Promise<Count> =>
      countCases(tx, runsOf(queueViews[view], viewer));
    return {
      rows: found
        .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
        .map((row) => rowOf(catalog, row, viewer.today)),
      next,
      total,
      counts: {
        ourTurn: await count("ourTurn"),
        unassigned: await count("unassigned"),
        overdue: await count("overdue"),
      },
      colleagues: await colleaguesIn(tx),
      hasCases:
        ids.length > 0 ||
        (await tx.select({ id: cases.id }).from(cases).orderBy(cases.id).limit(1)).length > 0,
    };
  });
}

function rowOf(catalog: Catalog, row: Case, today: Day): QueueRow {
  const { id, version, title, reference, turn, waitingSince, assigneeId } = row;
  const submission = catalog.submissions.get(row.kind)?.submission;
  const followUpOn = turn && row.followUpOn;
  return {
    id,
    version,
    title,
    reference,
    turn,
    waitingSince,
    assigneeId,
    followUpOn,
    kind: submission?.title ?? verbatim(row.kind),
    status: caseStatus(submission?.desk, row),
    sender: row.sender.name,
    recipient: row.recipient.name,
    followUp: !followUpOn || followUpOn > today ? undefined : followUpOn === today ? "due" : "overdue",
  };
}
