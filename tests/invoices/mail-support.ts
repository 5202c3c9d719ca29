import { sendingsOf } from "@prokura/books";
import { addDays, anyRole, dayOf, reading } from "@prokura/core";
import { submissionDocument } from "@prokura/signoff";
import { extractText } from "unpdf";
import { openPage } from "../signoff/support";
import { newBusiness } from "./support";

export const daysAgo = (days: number) => addDays(dayOf(new Date()), -days);

/** Terms that make an invoice overdue by that many days. */
export const overdueBy = (days: number) => ({
  issuedOn: daysAgo(days + 14),
  suppliedFrom: daysAgo(days + 14),
  paymentDays: 14,
});

export const textOf = async (pdf: Uint8Array) =>
  (await extractText(new Uint8Array(pdf), { mergePages: true })).text.replace(/\s+/g, " ");

/** A business, with short ways to issue and to mail. */
export async function newSender(app, changes?) {
  const business = await newBusiness(app, changes);
  const open = (action: string, input: object, platform = app.platform) =>
    openPage(platform, business, action, input);
  return {
    ...business,
    open,
    issue: async (input?: object): Promise<string> =>
      (await business.done("invoice.issue", { invoice: await business.draft(input) })).id,
    /** Prepares, presses Send, and waits for the outcome. */
    async send(action: string, input: object, outcome = "sent") {
      const page = await open(action, input);
      const verdict = await page.press();
      if (verdict !== "submitted") throw new Error(`${verdict}: ${JSON.stringify(page.link)}`);
      await page.reaches(outcome);
      return page;
    },
    file: (page, kind: string) => submissionDocument(app.platform, business.owner, page.id, kind),
    sendings: async (id: string, actor = business.owner) =>
      (await reading(app.platform, { actor, roles: anyRole }, (context) => sendingsOf(context, [id]))).get(
        id,
      ),
    async storedFile(id: string, format = "zugferd") {
      const listed = (await business.rows("invoice_files")).find(
        (row) => row.invoice_id === id && row.format === format,
      );
      return (await business.rows("files")).find((file) => file.id === listed.file_id);
    },
  };
}

export type Sender = Awaited<ReturnType<typeof newSender>>;
