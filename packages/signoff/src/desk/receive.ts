import {
  type Context,
  findCase,
  isClosed,
  logCaseEvent,
  moveCase,
  refuseAsNotFound,
  waitAt,
} from "@prokura/core";
import { type Case, cases, rowsOf } from "@prokura/db";
import { withdrawLetters } from "@prokura/services";
import { sql } from "drizzle-orm";
import type { Signed, Stored } from "../stored-submission";

/** In Submit's transaction. A subject that was here before starts its case again. Returns the case's id. */
export async function receiveCase(
  context: Context,
  { row, submission: { desk } }: Stored,
): Promise<string | undefined> {
  if (!desk) return undefined;
  const { tx } = context;
  const earlier = await findCase(context, row);
  if (earlier) await withdrawLetters(context, { caseId: earlier.id });
  const start = { milestone: null, passed: {}, message: null };
  if (!row.handedOver) {
    if (earlier && !isClosed(earlier)) {
      await moveCase(context, desk, earlier, { ...start, state: "withdrawn", event: { kind: "withdrawn" } });
    }
    return undefined;
  }

  const { title, sender, handover, ...signed } = row.snapshot as Signed;
  const recipient: Case["recipient"] = signed.recipient ?? {
    name: handover?.office.de ?? refuseAsNotFound(),
  };
  const [next] = await rowsOf<Pick<Case, "assigneeId">>(
    tx,
    sql`select next_assignee(${earlier?.assigneeId ?? null}) as "assigneeId"`,
  );
  const received = {
    ...start,
    ...next,
    state: "open",
    submissionId: row.id,
    title: title.de,
    sender,
    recipient,
  } as const;
  const event = { kind: "submitted" } as const;
  if (earlier) {
    if (earlier.recipient.email !== recipient.email) {
      await logCaseEvent(tx, earlier, {
        kind: "redirected",
        detail: { text: `${recipient.name}, ${recipient.email}` },
      });
    }
    return (await moveCase(context, desk, earlier, { ...received, event })).id;
  }

  const { companyId, kind, subject, reference } = row;
  const opened = {
    id: crypto.randomUUID(),
    companyId,
    kind,
    subject,
    reference: reference ?? "",
    ...received,
  };
  await tx.insert(cases).values({ ...opened, ...waitAt(desk, opened) });
  await logCaseEvent(tx, opened, event);
  return opened.id;
}
