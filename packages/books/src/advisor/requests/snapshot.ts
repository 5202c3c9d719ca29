import { loadCompany } from "@prokura/accounts";
import {
  type Context,
  dayOf,
  formatDay,
  type OpenPoint,
  refuseAsNotFound,
  type Snapshot,
  type Text,
} from "@prokura/core";
import { type DocumentRequest, documentRequests, members, users } from "@prokura/db";
import { eq } from "drizzle-orm";
import { readMissing } from "../../bank/list/missing";
import { readPeriod } from "../../periods/read-period";
import { pastDue, type RequestDraft } from "./form";
import { requestLetter } from "./letter";
import { itemLine, openRequests, requestNumber } from "./progress";

export type Requested = Pick<
  DocumentRequest,
  "number" | "requestedBy" | "dueOn" | "transactionIds" | "others"
> & {
  message?: string;
};

const mostReceipts = 200;

export async function requestSnapshot(context: Context, draft: RequestDraft): Promise<Snapshot<Requested>> {
  const { tx, actor, url } = context;
  const today = dayOf(new Date());
  const people = await tx
    .select({ id: users.id, name: users.name, email: users.email, locale: users.locale, role: members.role })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.companyId, actor.companyId))
    .orderBy(members.createdAt, members.id);
  const advisor = people.find(({ id }) => id === actor.userId) ?? refuseAsNotFound();
  const owner = people.find(({ role }) => role === "owner") ?? refuseAsNotFound();
  const company = (await loadCompany(context)).name ?? owner.name;

  const period = draft.period ? readPeriod(draft.period, today) : {};
  const { transactions, next } = await readMissing(context, period, mostReceipts);
  const { dueOn, message } = draft;
  const others = draft.others?.split("\n").filter(Boolean) ?? [];
  const number = (await tx.$count(documentRequests, eq(documentRequests.companyId, actor.companyId))) + 1;
  const asked = { company, advisor: advisor.name, dueOn, message, others, url: url("/receipts/missing") };

  const missing: OpenPoint[] = [];
  if (transactions.length + others.length === 0) missing.push({ code: "items", path: "", message: nothing });
  if (dueOn < today) missing.push({ code: "dueOn", path: "", message: pastDue });
  return {
    subject: advisor.id,
    closed: false,
    title: { de: `Unterlagen von ${company} anfordern`, en: `Request documents from ${company}` },
    recipient: { name: owner.name, email: owner.email },
    mail: {
      ...requestLetter({ ...asked, receipts: transactions.map(itemLine) }, owner),
      from: { name: advisor.name, email: advisor.email },
      language: owner.locale,
      usualEmail: owner.email,
      number: requestNumber(number),
      page: "advisor",
    },
    sections: [],
    reports: [],
    missing,
    warnings: [...(next ? [tooMany] : []), ...(await openRequests(context)).slice(0, 1).map(stillOpen)],
    data: {
      ...{ number, dueOn, message, others },
      requestedBy: advisor.id,
      transactionIds: transactions.map(({ id }) => id),
    },
  };
}

const nothing = {
  de: "Hier fehlt kein Beleg. Nennen Sie unter „Ändern“ weitere Unterlagen oder einen anderen Zeitraum.",
  en: "No receipt is missing here. Under “Change”, name other documents or another period.",
};

const tooMany = {
  de: `Es fehlen mehr Belege, als eine Anforderung fasst. Sie nennt die ${mostReceipts} neuesten; fordern Sie die übrigen nach Zeitraum an.`,
  en: `More receipts are missing than one request holds. It names the latest ${mostReceipts}; ask for the rest by period.`,
};

const stillOpen = ({ number, dueOn }: Pick<DocumentRequest, "number" | "dueOn">): Text => ({
  de: `Die Anforderung ${requestNumber(number)} mit Frist ${formatDay(dueOn)} ist noch offen.`,
  en: `Request ${requestNumber(number)}, due ${formatDay(dueOn)}, is still open.`,
});
