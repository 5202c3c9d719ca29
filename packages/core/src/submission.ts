import type { Filing } from "@prokura/db";
import type { z } from "zod";
import type { Action, Context, Read, Wording } from "./action";
import type { Correspondence, Enclosure, OwnMail } from "./correspondence";
import type { Desk } from "./desk/declaration";
import type { ElsterMapping } from "./elster";
import type { Handover } from "./filing";
import type { Fields } from "./flow/field";
import type { PlainForm } from "./flow/plain-form";
import type { AnswerSection, OpenPoint } from "./flow/summary";
import type { Report } from "./report";
import { type LinkRequest, linkAction } from "./submission-link";
import type { Text } from "./text";
import type { Transfer, TransferPayment } from "./transfer";

/** All that the preview shows and all that is sent. Submit names its fingerprint. */
export interface Snapshot<Data = unknown> {
  /** What it is about, within its kind. */
  subject: string;
  /** The subject has been submitted and takes no further submission. */
  closed: boolean;
  title: Text;
  recipient?: { name: string; email: string };
  /** In place of a recipient, once the answers are complete: an office is never mailed. */
  handover?: Handover;
  /** In place of a letter, where it is the business's own correspondence. */
  mail?: OwnMail;
  /** In place of a recipient, where the person takes it to their bank. */
  transfer?: Transfer;
  /** They follow the documents. */
  enclosures?: Enclosure[];
  sections: AnswerSection[];
  reports: Report[];
  warnings: Text[];
  missing: OpenPoint[];
  /** For the person alone, on the preview. It is neither signed nor stored, so staff never see it. */
  aside?: { reports: Report[]; warnings: Text[] };
  /** What the documents and the letter are made from. */
  data: Data;
}

export interface DocumentType<Data = unknown> {
  kind: string;
  title: Text;
  /** Without its extension. */
  fileName: string;
  /** The whole file name, where each one has its own. */
  nameOf?(data: Data): string;
  /** PDF unless said. */
  contentType?: string;
  /** It could be handed in as it is, so the preview does not give it out. */
  waitsForSubmit?: boolean;
  applies(data: Data): boolean;
  /** `read` is for stored files that the data names, such as a logo. */
  render(data: Data, stamp: { at: Date; fingerprint: string }, read: Read): Promise<Uint8Array>;
}

export interface Envelope {
  reference: string;
  sender: { name: string; email: string };
  /** Staff send it to someone other than the recipient whom its documents name. */
  isRedirected?: boolean;
  /** Set where the submission admits a guest. */
  guestUrl?: string;
}

/** The part of a flow that a guest may see and fill in. */
export interface GuestAccess {
  entry: string;
  fields: readonly string[];
  heading: Text;
}

/** The recipient may join the company, under a login with their address. */
export interface JoinAccess {
  invitationId: string;
  /** The link proves the address, so it is shown to nobody. */
  mailedOnly: boolean;
}

export const guestDays = 14;

export function guestExpiry(submittedAt: Date): Date {
  return new Date(submittedAt.getTime() + guestDays * 24 * 3600 * 1000);
}

export interface JustSubmitted<Data> {
  id: string;
  at: Date;
  data: Data;
  sendsMail: boolean;
}

interface MailWords {
  /** The button, where mail can be sent. It names the recipient. */
  send(recipient: string): Text;
  /** The button, where it cannot. */
  prepare: Text;
  /** What to do with a submission that was not sent. */
  handOver(recipient: string): Text;
  nextSteps: Text[];
}

interface Mailed<Data> {
  goesTo?: undefined;
  correspondence?: undefined;
  bank?: undefined;
  letter(data: Data, envelope: Envelope): { subject: string; text: string };
  words: MailWords & { declaration: Text };
}

/** Its snapshot holds the `mail`. */
interface Corresponding<Input, Data> {
  goesTo?: undefined;
  correspondence: Correspondence<Input, Data>;
  bank?: undefined;
  words: MailWords;
  desk?: undefined;
  guest?: undefined;
}

/** Its button and declaration depend on the way that the installation has to the office. */
interface HandedIn<Data> {
  goesTo: Filing["goesTo"];
  correspondence?: undefined;
  bank?: undefined;
  /** Lets it go through ELSTER, where the operator supplies ERiC. */
  elster?: ElsterMapping<Data>;
  words: { nextSteps: Text[] };
  /** What the founder records once it is handed in: `handedInOn` and `proof`. */
  proofForm: PlainForm<Fields>;
  /** Where the office answers with a `taxNumber`. */
  taxNumberForm?(submitted?: Data): PlainForm<Fields>;
  /** A later submission rests on this one's having been handed in, which therefore cannot be taken back. */
  isBuiltOn?(context: Context, submitted: { id: string; data: Data }): Promise<boolean>;
}

/** Its snapshot holds the `transfer`. Its documents can move money, so they exist only after Submit. */
interface ForBank {
  goesTo?: undefined;
  correspondence?: undefined;
  /** What a banking app scans in place of the documents. */
  bank: { codeOf(payment: TransferPayment): string | undefined };
  words: { declaration: Text; button: Text; nextSteps: Text[] };
  desk?: undefined;
  guest?: undefined;
}

type SubmissionDeclaration<Input, Data, Request = unknown, Prepared = unknown> = Door<
  Input,
  Data,
  Request,
  Prepared
> &
  (Mailed<Data> | Corresponding<Input, Data> | HandedIn<Data> | ForBank);

export interface Door<Input, Data, Request, Prepared> {
  kind: string;
  /** What such a submission is called. */
  title: Text;
  /** The action that returns the link. */
  link: Wording & Pick<Action, "form">;
  /** What a draft stores. Without a `request`, it is also what the link takes. */
  input: z.ZodType<Input>;
  request?: LinkRequest<Input, Request, Prepared>;
  /** Filing and paying ask for the password again. */
  asksPassword: boolean;
  /** How long the law has it kept, from the end of its year, even if the company is deleted. */
  retention: { years: number; basis: string } | "none";
  /** The company's page on which it is filled in, where that is not its room's. */
  formPage?: string;
  /** In its place, where nothing is filled in: the page that shows how it is worked out. */
  pageOf?(input: Input): string;
  snapshot(context: Context, input: Input): Promise<Snapshot<Data>>;
  documents: readonly DocumentType<Data>[];
  /** Makes it a case, where the operator has staff. */
  desk?: Desk;
  /** Runs in Submit's transaction. */
  onSubmit?(context: Context, submitted: JustSubmitted<Data>): Promise<void>;
  /** Gives the recipient a link, which works for as long as this returns something. */
  guest?(context: Context, submitted: Snapshot<Data>): Promise<GuestAccess | JoinAccess | undefined>;
  /** Where that link leads; `guest` unless said. */
  guestPage?: "guest" | "join";
}

export type Submission<Input = unknown, Data = unknown> = SubmissionDeclaration<Input, Data> & {
  action: Action;
};

/** A door: its action stores a draft and returns the link. Only a person's Submit goes through. */
export function defineSubmission<Input, Data, Request = unknown, Prepared = unknown>(
  declaration: SubmissionDeclaration<Input, Data, Request, Prepared>,
): Submission<Input, Data> {
  return { ...declaration, action: linkAction(declaration) };
}
