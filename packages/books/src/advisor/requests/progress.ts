import { type Context, type Day, dayOf, formatDay, type Text } from "@prokura/core";
import { type DocumentRequest, documentRequests, receipts, users } from "@prokura/db";
import { and, desc, eq, getTableColumns, gt, type SQL, sql } from "drizzle-orm";
import { type ListedTransaction, listed } from "../../bank/list/listed";
import { joined, partyOf } from "../../bank/list/words";
import type { HomeLine } from "../../home/line";
import { formatMoney } from "../../paper";

export const requestKind = "document-request";

export const requestNumber = (number: number): string => `UA-${number}`;

export function itemLine(row: ListedTransaction): string {
  return [formatDay(row.bookedOn), partyOf(row), formatMoney(Math.abs(row.amount), row.currency)].join(" · ");
}

export interface RequestProgress extends DocumentRequest {
  advisor: string;
  /** How many of its transactions still lack a receipt. */
  lacking: number;
  isOpen: boolean;
}

const lacking = sql<number>`(select count(*)::int from missing_receipts where transaction_id = any(transaction_ids))`;

/** A request ends with its advisor's access. */
const stands = sql`exists (select from members where members.company_id = document_requests.company_id
  and user_id = requested_by and role = 'advisor')`;

export const isOpen = sql<boolean>`(${stands} and (${lacking} > 0 or (others <> '{}' and handed_in_on is null)))`;

const mostRequests = 5;

function latestRequests({ tx, actor }: Context, where: SQL): Promise<RequestProgress[]> {
  return tx
    .select({ ...getTableColumns(documentRequests), advisor: users.name, lacking, isOpen })
    .from(documentRequests)
    .innerJoin(users, eq(users.id, documentRequests.requestedBy))
    .where(and(eq(documentRequests.companyId, actor.companyId), where))
    .orderBy(desc(isOpen), desc(documentRequests.number))
    .limit(mostRequests);
}

/** The latest first. */
export function openRequests(context: Context): Promise<RequestProgress[]> {
  return latestRequests(context, isOpen);
}

/** "1 of 3 receipts still missing · 2 other documents open" */
export function progressWords({ lacking, transactionIds, others, handedInOn }: RequestProgress): Text {
  const [asked, day] = [transactionIds.length, handedInOn && formatDay(handedInOn)];
  const ofReceipts =
    lacking > 0
      ? {
          de: `Belege: ${lacking} von ${asked} noch offen`,
          en: `Receipts: ${lacking} of ${asked} still open`,
        }
      : { de: "Kein Beleg mehr offen", en: "No receipt is open any more" };
  const ofOthers = day
    ? {
        de: `Weitere Unterlagen am ${day} als eingereicht gemeldet`,
        en: `Other documents reported as handed in on ${day}`,
      }
    : { de: `Weitere Unterlagen: ${others.length} offen`, en: `Other documents: ${others.length} open` };
  return joined([asked > 0 && ofReceipts, others.length > 0 && ofOthers], " · ");
}

export interface ShownRequest extends RequestProgress {
  /** Those that still lack a receipt come first. */
  transactions: ListedTransaction[];
  /** Receipts of any kind that were uploaded after it. */
  uploadedSince: number;
  sentOn: Day;
}

/** The open ones, and for an advisor also the latest that are settled. */
export async function viewRequests(context: Context): Promise<ShownRequest[]> {
  const { tx, actor, role } = context;
  const shown: ShownRequest[] = [];
  for (const request of await latestRequests(context, role === "advisor" ? stands : isOpen)) {
    const isSettled = (row: ListedTransaction): number => Number(row.taxAtStake === null);
    const since = and(eq(receipts.companyId, actor.companyId), gt(receipts.createdAt, request.createdAt));
    const transactions = await listed(context, request.transactionIds);
    shown.push({
      ...request,
      transactions: transactions.sort((one, other) => isSettled(one) - isSettled(other)),
      uploadedSince: await tx.$count(receipts, since),
      sentOn: dayOf(request.createdAt),
    });
  }
  return shown;
}

export async function requestTasks(context: Context, today: Day): Promise<HomeLine[]> {
  return (await openRequests(context)).map((request) => ({
    words: {
      de: `${request.advisor} bittet bis zum ${formatDay(request.dueOn)} um Unterlagen`,
      en: `${request.advisor} asks for documents by ${formatDay(request.dueOn)}`,
    },
    detail: progressWords(request),
    path: context.role === "advisor" ? "/advisor" : "/receipts/missing",
    isUrgent: request.dueOn < today,
  }));
}
