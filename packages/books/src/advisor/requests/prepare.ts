import { loadCompany } from "@prokura/accounts";
import {
  type Context,
  dayOf,
  defineSubmission,
  formatDay,
  inputShape,
  type OpenPoint,
  refuse,
  refuseAsNotFound,
  type Snapshot,
  type Text,
} from "@prokura/core";
import { type DocumentRequest, documentRequests, members, submissions, users } from "@prokura/db";
import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { readMissing } from "../../bank/list/missing";
import { readPeriod } from "../../periods/read-period";
import { mailButtons } from "../../sending/mail-words";
import { ownMandates } from "../roster";
import { clientInput, namedInSentence, signpost, whoIsMeant } from "../whereabouts";
import { pastDue, type RequestDraft, readDraft, requestFields, viewRequestForm } from "./form";
import { requestLetter } from "./letter";
import { isOpen, itemLine, openRequests, requestKind, requestNumber } from "./progress";
import { readRequestSentence } from "./sentence";

type Data = Pick<DocumentRequest, "number" | "requestedBy" | "dueOn" | "transactionIds" | "others"> & {
  message?: string;
};

const mostReceipts = 200;

const storedDraft = z.object({
  period: z.string().optional(),
  others: z.string().optional(),
  message: z.string().optional(),
  dueOn: z.string(),
});

/** Each advisor has one draft with a client. */
export async function ownDraft({ tx, actor }: Context): Promise<RequestDraft | undefined> {
  const { input, companyId, kind, subject, submittedAt } = submissions;
  const [row] = await tx
    .select({ input })
    .from(submissions)
    .where(
      and(
        eq(companyId, actor.companyId),
        eq(kind, requestKind),
        eq(subject, actor.userId ?? ""),
        isNull(submittedAt),
      ),
    );
  return row && storedDraft.parse(row.input);
}

async function snapshot(context: Context, draft: RequestDraft): Promise<Snapshot<Data>> {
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

export const documentRequest = defineSubmission<RequestDraft, Data, { client?: string | null }>({
  kind: requestKind,
  title: { de: "Anforderung von Unterlagen", en: "Request for documents" },
  link: {
    id: "advisor.prepare_document_request",
    label: { de: "Anforderung von Unterlagen vorbereiten", en: "Prepare a request for documents" },
    summary: {
      de: "Eine Anforderung fehlender Unterlagen an einen Mandanten zum Versand vorbereiten",
      en: "Prepare a request asking a client for missing documents",
    },
    instructions:
      "It lists the missing receipts itself, for one client. Calling again changes the draft. Nothing is sent until the user presses Send on the page.",
    collidesWith: {
      "advisor.missing_documents": {
        de: "Nur nachsehen, was fehlt, oder den Mandanten darum bitten?",
        en: "Only see what is missing, or ask the client for it?",
      },
    },
    form: async (context) => viewRequestForm(await ownDraft(context)),
    fromSentence: async (context, { text }) => ({
      input: { ...(await namedInSentence(context, text)), ...readRequestSentence(text, dayOf(new Date())) },
    }),
  },
  input: storedDraft,
  request: {
    input: z.strictObject({ client: clientInput, ...inputShape(requestFields) }),
    async drafts(context, { client, ...given }) {
      const meant = whoIsMeant(context, await ownMandates(context), client);
      if (meant.length !== 1 || meant[0]?.id !== context.actor.companyId) {
        const { title, url } = signpost(context, meant, client);
        refuse("otherWorkspace", inOwnWorkspace, { page: { title, url } });
      }
      return { inputs: [readDraft(given, await ownDraft(context))] };
    },
  },
  asksPassword: false,
  retention: "none",
  formPage: "advisor",
  documents: [],
  snapshot,

  async onSubmit({ tx, actor: { companyId } }, { id, data }) {
    await tx.insert(documentRequests).values({ ...data, companyId, submissionId: id });
  },

  correspondence: {
    revision: (draft) => ({ input: {}, fields: viewRequestForm(draft) }),
    isWanted: async (tx, { number, requestedBy }) =>
      (await tx.$count(
        documentRequests,
        and(eq(documentRequests.number, number), eq(documentRequests.requestedBy, requestedBy), isOpen),
      )) > 0,
  },

  words: {
    send: mailButtons.send,
    prepare: { de: "Dem Mandanten in Prokura zeigen", en: "Show it to the client in Prokura" },
    handOver: (name) => ({
      de: `${name} sieht die Anforderung in Prokura, hat aber keine E-Mail bekommen. Geben Sie selbst Bescheid.`,
      en: `${name} sees the request in Prokura, but has had no email. Let them know yourself.`,
    }),
    nextSteps: [
      {
        de: "Der Mandant sieht die Anforderung auch in Prokura. Was eingeht, steht auf seiner Seite in Ihrer Kanzlei.",
        en: "The client also sees the request in Prokura. What comes in is shown on their page in your practice.",
      },
    ],
  },
});

const inOwnWorkspace = {
  de: "Eine Anforderung entsteht im Arbeitsbereich des Mandanten, an den sie geht. Hier wurde nichts vorbereitet.",
  en: "A request is prepared in the workspace of the client that it goes to. Nothing was prepared here.",
};
