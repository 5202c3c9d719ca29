import {
  audienceOf,
  type Card,
  type Catalog,
  ourStaff,
  type Problem,
  type Text,
  undoInWords,
  verbatim,
} from "@prokura/core";
import { type Proposal, type Sql, users } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { isSelfSigned, mayApprove, type Roster } from "./deciders";
import { lineOf } from "./settle";

/** A proposal as one person sees it. Only the head of a line is drawn, so none is `replaced`. */
export interface CardView extends Card, Pick<Proposal, "id" | "companyId" | "gate" | "reason" | "revision"> {
  /** The first proposal of its line: the card's lasting identity. */
  lineId: string;
  status: Exclude<Proposal["status"], "replaced"> | "withdrawn" | "undone";
  isOwn: boolean;
  isSelfSigned: boolean;
  mayApprove: boolean;
  requested: { by: Text; at: string };
  /** Who can still approve it. */
  waitsFor: Text[];
  decided?: { by?: Text; at: string };
  problems: Text[];
  undo?: { words: Text; needsReview: boolean; isAllowed: boolean; waitingReviewId?: string };
}

export interface Viewpoint {
  catalog: Catalog;
  userId: string;
  rosterAt(companyId: string): Roster;
  undoneAt(companyId: string): readonly number[];
}

const deleted = { de: "Gelöschtes Konto", en: "A deleted account" };

/** One query, however many cards. */
export async function drawCards(tx: Sql, rows: Proposal[], viewpoint: Viewpoint): Promise<CardView[]> {
  if (rows.length === 0) return [];
  const ids = new Set(rows.flatMap(({ requestedBy, deciders }) => [requestedBy, ...deciders]));
  const people = await tx
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(inArray(users.id, [...ids]));
  const names = new Map(people.map(({ id, name }) => [id, verbatim(name)]));
  const nameOf = (id: string): Text => names.get(id) ?? deleted;
  const deciderOf = (row: Proposal, id: string): Text =>
    row.caseId && id !== row.requestedBy ? ourStaff : nameOf(id);

  return rows.map((row) => {
    const { id, companyId, gate, reason, revision, requestedBy, decidedBy, decidedAt } = row;
    const roster = viewpoint.rosterAt(companyId);
    const { fields, ...card } = row.card as Card;
    const isOwn = requestedBy === viewpoint.userId;
    return {
      ...card,
      id,
      companyId,
      gate,
      reason,
      revision,
      isOwn,
      fields: isOwn && row.status === "pending" ? fields : undefined,
      lineId: lineOf(row),
      status: statusOf(row, viewpoint),
      isSelfSigned: isSelfSigned(row),
      mayApprove: row.status === "pending" && mayApprove(row, viewpoint.userId, roster),
      requested: { by: nameOf(requestedBy), at: row.createdAt.toISOString() },
      waitsFor: row.caseId
        ? [ourStaff]
        : row.deciders.filter((userId) => mayApprove(row, userId, roster)).map(nameOf),
      decided: decidedAt
        ? { by: decidedBy ? deciderOf(row, decidedBy) : undefined, at: decidedAt.toISOString() }
        : undefined,
      problems: ((row.problems ?? []) as Problem[]).map(({ message }) => message),
      undo: undoOf(row, rows, viewpoint),
    };
  });
}

function statusOf(row: Proposal, { undoneAt }: Viewpoint): CardView["status"] {
  if (row.revision !== null && undoneAt(row.companyId).includes(row.revision)) return "undone";
  const isWithdrawn = row.status === "declined" && row.gate === "review" && row.decidedBy === row.requestedBy;
  return isWithdrawn ? "withdrawn" : (row.status as CardView["status"]);
}

function undoOf(row: Proposal, rows: Proposal[], { catalog, userId, rosterAt }: Viewpoint): CardView["undo"] {
  const found = catalog.actions.get(row.action);
  const words = found && undoInWords(found.action);
  if (!found?.action.writes || !words) return undefined;
  const role = rosterAt(row.companyId).get(userId);
  const asksToUndo = ({ companyId, action, status, gate, input }: Proposal): boolean =>
    companyId === row.companyId &&
    action === "history.undo" &&
    status === "pending" &&
    gate === "review" &&
    Number((input as { revision: unknown }).revision) === row.revision;
  return {
    words,
    needsReview: [found.action, catalog.actions.get(found.action.revert.amountsTo ?? "")?.action].some(
      (one) => one?.writes && one.confirmation === "review",
    ),
    isAllowed: role !== undefined && audienceOf(found).roles.includes(role),
    waitingReviewId: rows.find(asksToUndo)?.id,
  };
}
