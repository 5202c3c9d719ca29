import {
  type Context,
  type Correspondence,
  type DocumentType,
  defineSubmission,
  type Fields,
  findSubmission,
  fingerprint,
  inputShape,
  type OpenPoint,
  plainForm,
  type Read,
  type Snapshot,
  type Submission,
  type Text,
  type Values,
} from "@prokura/core";
import { type Client, clients, submissions } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../audience";
import { sellerOf } from "../paper";
import { loadSeller } from "../settings/load";
import { mailFields } from "./mail-fields";
import { framed, mailButtons, noAddress, writtenEarlier } from "./mail-words";

/** A record's mail as it stands before anyone has changed its words or its recipient. */
export interface Composed<Data>
  extends Pick<Snapshot<Data>, "title" | "missing" | "warnings" | "data" | "enclosures"> {
  reports?: Snapshot["reports"];
  client: Client;
  number: string;
  page: string;
  /** In the client's language. The business's name, a greeting and a signature are added. */
  subject: string;
  paragraphs: string[];
}

/** `addressee`: set where the mail goes to the client's own address, so that correcting it stops any further try. */
type Addressed<Data> = Data & { addressee?: { id: string; email: string } };

type Given = Record<string, unknown>;

interface ClientMail<Names, Options extends Fields, Data, Prepared>
  extends Pick<Submission, "kind" | "title" | "link" | "retention">,
    Pick<Correspondence<unknown, Data>, "isWanted"> {
  /** The keys that name records. The first names one. */
  names: { [Key in keyof Names]: z.ZodType<Names[Key]> };
  choose(context: Context, names: Names): Promise<{ ids: string[]; more?: number }>;
  options: Options;
  /** What applies now, for those options that the preview is to offer. */
  applied(data: Data): Values<Options>;
  /** For what is to be enclosed: `prepare` may be slow, and `keep` stores what it made. */
  enclosure?: {
    prepare(read: Read, id: string, options: Values<Options>): Promise<Prepared | undefined>;
    keep(context: Context, prepared: Prepared): Promise<unknown>;
  };
  compose(context: Context, id: string, options: Values<Options>): Promise<Composed<Data>>;
  documents: readonly DocumentType<Data>[];
  nextSteps?: Text[];
}

/** `writtenFor`: the standard words as they stood when a person wrote their own. */
const storedDraft = z.looseObject({ id: z.guid(), writtenFor: z.string().optional() });
type Draft = z.infer<typeof storedDraft>;

async function draftOf(context: Context, kind: string, id: string): Promise<Draft> {
  const found = await findSubmission(context, { kind, subject: id }, "draft");
  if (!found) return { id };
  const [row] = await context.tx
    .select({ input: submissions.input })
    .from(submissions)
    .where(eq(submissions.id, found.id));
  return storedDraft.parse(row?.input);
}

const standardWords = ({ client, subject, paragraphs }: Composed<unknown>): string =>
  fingerprint({ client: client.id, subject, paragraphs });

async function snapshotOf<Data>(
  context: Context,
  draft: Draft,
  composed: Composed<Data>,
): Promise<Snapshot<Addressed<Data>>> {
  const { client, number, page, subject, paragraphs, missing, warnings, reports = [], ...rest } = composed;
  const own = draft as Values<typeof mailFields>;
  const { company, settings } = await loadSeller(context);
  const seller = sellerOf(company, settings);
  const email = own.byHand ? "" : (own.to ?? client.email);
  const unaddressed: OpenPoint[] = [
    { code: "email", path: `clients/${client.id}`, message: noAddress(client) },
  ];
  const isOutdated = (own.subject ?? own.text) !== undefined && draft.writtenFor !== standardWords(composed);
  const standard = framed({ subject, paragraphs }, seller, client);
  return {
    ...rest,
    data: { ...rest.data, addressee: email && email === client.email ? { id: client.id, email } : undefined },
    subject: draft.id,
    closed: false,
    recipient: email === null ? undefined : { name: client.name, email },
    mail: {
      from: { name: seller.name ?? "", email: seller.email },
      subject: own.subject ?? standard.subject,
      text: own.text ?? standard.text,
      language: client.language,
      usualEmail: client.email ?? undefined,
      isByHand: own.byHand,
      number,
      page,
    },
    sections: [],
    reports,
    missing: email === null ? [...missing, ...unaddressed] : missing,
    warnings: isOutdated ? [...warnings, writtenEarlier] : warnings,
  };
}

/** A door for mail to a client. Calling its link again changes the draft: what is left out stays, and null resets. */
export function defineClientMail<Names, Options extends Fields, Data, Prepared = never>(
  declared: ClientMail<Names, Options, Data, Prepared>,
): Submission<Draft, Addressed<Data>> {
  const { kind, title, link, retention, documents, names, enclosure, nextSteps = [] } = declared;
  const fields: Fields = { ...mailFields, ...declared.options };
  const form = plainForm(fields);
  const [key = ""] = Object.keys(names);
  const compose = (context: Context, draft: Draft): Promise<Composed<Data>> =>
    declared.compose(context, draft.id, draft as Values<Options>);

  async function draftsFor(context: Context, request: Given): Promise<{ inputs: Draft[]; more?: number }> {
    const { ids, more } = await declared.choose(context, request as Names);
    const inputs: Draft[] = [];
    for (const id of ids) {
      const { writtenFor, ...before } = await draftOf(context, kind, id);
      const draft: Draft = { ...form.read(request, before), id };
      // A new subject does not bring an earlier text up to date.
      const isRewritten = Boolean(draft.text ? request.text : request.subject);
      inputs.push({
        ...draft,
        writtenFor: isRewritten ? standardWords(await compose(context, draft)) : writtenFor,
      });
    }
    return { inputs, more };
  }

  return defineSubmission<Draft, Addressed<Data>, Given, Prepared[]>({
    kind,
    title,
    retention,
    documents,
    link: { ...link, roles: bookkeepers },
    input: storedDraft,
    request: {
      input: z.strictObject({ ...names, ...inputShape(fields) }),
      async prepare(read, request) {
        const prepared: Prepared[] = [];
        if (!enclosure) return prepared;
        for (const draft of (await read((context) => draftsFor(context, request))).inputs) {
          const file = await enclosure.prepare(read, draft.id, draft as Values<Options>);
          if (file) prepared.push(file);
        }
        return prepared;
      },
      async drafts(context, request, prepared) {
        for (const file of prepared) await enclosure?.keep(context, file);
        return draftsFor(context, request);
      },
    },
    asksPassword: false,
    snapshot: async (context, draft) => snapshotOf(context, draft, await compose(context, draft)),
    correspondence: {
      async isWanted(tx, data) {
        const { addressee: to } = data;
        if (to && !(await tx.$count(clients, and(eq(clients.id, to.id), eq(clients.email, to.email)))))
          return false;
        return declared.isWanted(tx, data);
      },
      revision({ id, to }, { mail: { subject, text, usualEmail, isByHand = false }, data }) {
        const values = { to: to ?? usualEmail, subject, text, byHand: isByHand, ...declared.applied(data) };
        const fields = form.view(values).filter(({ path, value }) => path === "to" || value !== null);
        return { input: { [key]: id }, fields: fields.map((field) => ({ ...field, optional: false })) };
      },
    },
    words: { ...mailButtons, nextSteps },
  });
}
