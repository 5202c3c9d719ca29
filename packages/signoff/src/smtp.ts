import { createTransport } from "nodemailer";
import type { Parcel } from "./parcel";

export type Mail = Pick<Parcel, "to" | "subject" | "text"> &
  Partial<Pick<Parcel, "fromName" | "replyTo" | "attachments">>;

export type Sending =
  | { outcome: "sent" }
  /** `later`: certainly not delivered, and worth another try. `uncertain`: it may have arrived. */
  | { outcome: "refused" | "later" | "uncertain"; cause: string };

/** `key` makes the Message-ID, so that a mail sent again is recognisable as the same one. */
export async function sendMail(
  smtp: { url: string; from: string },
  parcel: Mail,
  key: string,
): Promise<Sending> {
  const transport = createTransport({
    url: smtp.url,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 45_000,
  });
  // Only the name is the business's: its domain would not vouch for our server.
  const address = /([^<>\s]+)>?$/.exec(smtp.from)?.[1] ?? smtp.from;
  let begun = false;
  transport.use("stream", (mail, done) => {
    // Nodemailer opens the message only after connecting and logging in.
    mail.message.processFunc((stream) => {
      begun = true;
      return stream;
    });
    done();
  });
  try {
    await transport.sendMail({
      from: parcel.fromName ? { name: parcel.fromName, address } : smtp.from,
      to: { name: parcel.to.name, address: parcel.to.email },
      replyTo: parcel.replyTo && { name: parcel.replyTo.name, address: parcel.replyTo.email },
      messageId: `<${key}@${address.split("@").at(-1)}>`,
      subject: parcel.subject,
      text: parcel.text,
      attachments: parcel.attachments?.map(({ fileName, contentType, bytes }) => ({
        filename: fileName,
        contentType,
        content: Buffer.from(bytes),
      })),
    });
    return { outcome: "sent" };
  } catch (error) {
    const { responseCode, code } = error as { responseCode?: number; code?: string };
    // The server's own words could name the operator's account, so only codes are kept.
    const cause = [code, responseCode].filter(Boolean).join(" ") || "unknown";
    if (responseCode) return { outcome: responseCode >= 500 ? "refused" : "later", cause };
    return { outcome: begun ? "uncertain" : "later", cause };
  } finally {
    transport.close();
  }
}
