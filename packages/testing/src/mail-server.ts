import { EventEmitter, once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer, type SMTPServerSession } from "smtp-server";

export interface ReceivedMail {
  /** From the envelope, so blind copies are included. */
  recipients: string[];
  from?: string;
  fromName?: string;
  replyTo?: string;
  subject?: string;
  text?: string;
  messageId?: string;
  attachments: { fileName?: string; mimeType: string; bytes: Uint8Array }[];
}

/** `refuse` answers every recipient with 550, `defer` with 451; `drop` keeps the mail and never says so. */
export type MailFault = "refuse" | "defer" | "drop";

export interface MailServer {
  url: string;
  messages: ReceivedMail[];
  /** Resolves once this many have arrived in all. */
  waitFor(count: number, timeoutMs?: number): Promise<ReceivedMail[]>;
  /** Queues one fault for each of the next attempts to send. */
  failNext(...faults: MailFault[]): void;
  reset(): void;
  close(): Promise<void>;
}

const smtpError = (responseCode: number, message: string): Error =>
  Object.assign(new Error(message), { responseCode });

export async function startMailServer(): Promise<MailServer> {
  const messages: ReceivedMail[] = [];
  const queuedFaults: MailFault[] = [];
  const currentFault = new WeakMap<SMTPServerSession, MailFault | undefined>();
  const arrivals = new EventEmitter();

  const smtp: SMTPServer = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onMailFrom(_address, session, done) {
      currentFault.set(session, queuedFaults.shift());
      done();
    },
    onRcptTo(_address, session, done) {
      const fault = currentFault.get(session);
      if (fault === "refuse") done(smtpError(550, "No such mailbox"));
      else if (fault === "defer") done(smtpError(451, "Try again later"));
      else done();
    },
    onData(stream, session, done) {
      readMail(stream, session).then((mail) => {
        messages.push(mail);
        arrivals.emit("mail");
        if (currentFault.get(session) !== "drop") return done();
        for (const connection of smtp.connections) if (connection.session === session) connection.close();
      }, done);
    },
  });
  // A client that hangs up mid-message is reported here, and must not end the test process.
  smtp.on("error", (error) => console.warn(`Mail server: ${error.message}`));
  await once(smtp.listen(0, "127.0.0.1"), "listening");

  return {
    url: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    messages,
    async waitFor(count, timeoutMs = 15_000) {
      const signal = AbortSignal.timeout(timeoutMs);
      while (messages.length < count) {
        await once(arrivals, "mail", { signal }).catch(() => {
          throw new Error(`Expected ${count} mails within ${timeoutMs} ms, got ${messages.length}.`);
        });
      }
      return [...messages];
    },
    failNext: (...faults) => void queuedFaults.push(...faults),
    reset() {
      messages.length = 0;
      queuedFaults.length = 0;
    },
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}

async function readMail(stream: NodeJS.ReadableStream, session: SMTPServerSession): Promise<ReceivedMail> {
  const mail = await PostalMime.parse(await buffer(stream));
  return {
    recipients: session.envelope.rcptTo.map(({ address }) => address),
    from: mail.from?.address,
    fromName: mail.from?.name || undefined,
    replyTo: mail.replyTo?.[0]?.address,
    subject: mail.subject,
    text: mail.text,
    messageId: mail.messageId,
    attachments: mail.attachments.map(({ filename, mimeType, content }) => ({
      fileName: filename ?? undefined,
      mimeType,
      bytes: new Uint8Array(content as ArrayBuffer),
    })),
  };
}
