import { type Context, dayOf, defineSubmission, inputShape, refuse } from "@prokura/core";
import { documentRequests, submissions } from "@prokura/db";
import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { mailButtons } from "../../sending/mail-words";
import { ownMandates } from "../roster";
import { clientInput, namedInSentence, signpost, whoIsMeant } from "../whereabouts";
import { type RequestDraft, readDraft, requestFields, viewRequestForm } from "./form";
import { isOpen, requestKind } from "./progress";
import { readRequestSentence } from "./sentence";

import { type Requested, requestSnapshot } from "./snapshot";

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

export const documentRequest = defineSubmission<RequestDraft, Requested, { client?: string | null }>({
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
  snapshot: requestSnapshot,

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
