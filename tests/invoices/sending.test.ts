import {
  readInbox,
  recordByHand,
  retryDelivery,
  submissionPackage,
  submitMails,
  viewMails,
  waitingCount,
} from "@prokura/signoff";
import { listUndelivered, retryUndelivered } from "@prokura/signoff/queue";
import { sql } from "drizzle-orm";
import { unzipSync } from "fflate";
import { beforeEach, describe, expect, it } from "vitest";
import { withSettings } from "../desk/support";
import { verdict } from "../runner/support";
import { useAppWithMail, verdictOf } from "../signoff/support";
import { addStaff } from "../support/staff";
import { newSender, type Sender, textOf } from "./mail-support";
import { acme, elbwabe, threeDays } from "./support";

const { app, mail } = useAppWithMail({ PROKURA_OPS_DESK: "on" });
const send = "invoice.prepare_send";
const same = (one, other) => Buffer.from(one).equals(other);
let business: Sender;
let invoice: string;
beforeEach(async () => {
  business = await newSender(app);
  invoice = await business.issue();
});

describe("an invoice", () => {
  it("goes out once, as previewed, with the stored file and under the business's name", async () => {
    const page = await business.open(send, { invoice });
    expect(page.link.data).toMatchObject({ readyToSubmit: true, missing: [] });
    const stored = await business.storedFile(invoice);
    expect(page.preview.enclosures).toMatchObject([{ sha256: stored.sha256 }]);
    expect(same((await business.file(page, "invoice")).bytes, stored.bytes)).toBe(true);
    expect(await business.rows("deliveries")).toEqual([]);

    const presses = await Promise.all([1, 2, 3, 4, 5].map(() => page.press({ passwordGiven: false })));
    expect(new Set(presses)).toEqual(new Set(["submitted"]));
    await page.reaches("sent");
    const { number } = (await business.rows("invoices"))[0];
    expect(mail.messages).toMatchObject([
      {
        recipients: [acme.email],
        from: "post@prokura.test",
        fromName: elbwabe.name,
        replyTo: elbwabe.email,
        subject: `Rechnung ${number} – Elbwabe GmbH`,
        attachments: [{ fileName: `Rechnung-${number}.pdf`, mimeType: "application/pdf" }],
      },
    ]);
    const [{ text, attachments }] = mail.messages;
    expect(text.trim()).toBe(page.preview.mail.text);
    expect(text).toMatch(/2\.856,00\s€.*HRB\s12345/s);
    expect(same(attachments[0].bytes, stored.bytes)).toBe(true);
    expect((await page.view()).reference).toBe(number);
    expect(await business.sendings(invoice)).toMatchObject([
      { kind: "invoice", state: "sent", to: acme.email, url: page.link.data.url },
    ]);
    expect(verdict(await retryDelivery(app.platform, business.owner, page.id))).toBe("nothingToRetry");
  });

  it("is sent again only as a new mail, which says that it was sent", async () => {
    const first = await business.send(send, { invoice });
    const second = await business.open(send, { invoice });
    expect(second.id).not.toBe(first.id);
    expect(second.link.data.notes[0].says[0].en).toMatch(/^Sent to buchhaltung@.* again\.$/);
    expect(mail.messages).toHaveLength(1);
  });

  it("must be issued, and have somewhere to go", async () => {
    const client = await business.addClient({ ...acme, name: "Ohne Post GbR", email: undefined });
    const page = await business.open(send, { invoice: await business.draft({ client: client.id }) });
    expect(page.link.data).toMatchObject({ readyToSubmit: false, missing: ["notIssued", "email"] });
    expect(await page.press()).toBe("incomplete");
  });

  it("follows the client's language and format", async () => {
    const client = await business.addClient({
      ...acme,
      name: "Hafenamt",
      language: "en",
      format: "xrechnung",
      buyerReference: "4711",
    });
    const id = await business.issue({ client: client.id });
    await business.send(send, { invoice: id });
    const [{ text, attachments }] = mail.messages;
    expect(text).toMatch(/^Hello,.*2,856\.00/s);
    expect(attachments).toMatchObject([{ mimeType: "application/xml" }]);
    expect(same(attachments[0].bytes, (await business.storedFile(id, "xrechnung")).bytes)).toBe(true);
  });

  it("offers the PDF where it was issued without what an XRechnung needs", async () => {
    const other = await newSender(app, { details: { phone: null } });
    const id = await other.issue();
    expect((await other.done(send, { invoice: id, format: "xrechnung" })).missing).toEqual(["format"]);
    expect((await other.done(send, { invoice: id, format: "zugferd" })).missing).toEqual([]);
  });

  it("is never sent unawares once cancelled, while its cancellation can be", async () => {
    const page = await business.open(send, { invoice });
    await business.done("invoice.cancel", { invoice });
    expect(await page.press()).toBe("stalePreview");
    expect((await business.done(send, { invoice })).missing).toEqual(["cancelled"]);
    await business.send(send, { invoice, evenIfCancelled: true });
    const cancellation = (await business.rows("invoices")).find(({ kind }) => kind === "cancellation");
    await business.send(send, { invoice: cancellation.number });
    expect(mail.messages.map(({ text }) => text)).toEqual([
      expect.stringContaining("wurde storniert"),
      expect.stringContaining(`Stornorechnung ${cancellation.number} zur Rechnung`),
    ]);
  });

  it("is not an advisor's to prepare or open", async () => {
    const page = await business.send(send, { invoice });
    const advisor = await business.join("advisor");
    expect(verdict(await business.runAs(advisor, send, { invoice }))).toBe("forbidden");
    expect(await verdictOf(page.view(advisor))).toBe("notFound");
    expect(await business.sendings(invoice, advisor)).toMatchObject([{ state: "sent", url: undefined }]);
  });
});

describe("its words and recipient", () => {
  it("are kept until they are reset, and a change makes an open page stale", async () => {
    const first = await business.open(send, { invoice, text: "Hallo Kai,\r\n\r\nanbei." });
    const second = await business.open(send, { invoice, to: "Kai <KAI@example.com>" });
    expect(second.id).toBe(first.id);
    expect(second.preview).toMatchObject({
      recipient: { email: "kai@example.com" },
      mail: { text: "Hallo Kai,\n\nanbei.", usualEmail: acme.email },
    });
    expect(await first.press()).toBe("stalePreview");
    expect((await business.open(send, { invoice, text: null })).preview.mail.text).toContain("Guten Tag");
  });

  it("carry a warning once the amount has moved under them", async () => {
    const page = await business.open(send, { invoice, text: "Bitte zahlen Sie 2.856 €." });
    expect(page.preview.warnings).toEqual([]);
    await business.done("invoice.mark_paid", { invoice, amount: 856 });
    expect((await page.view()).warnings).toMatchObject([
      { en: expect.stringContaining("have changed since") },
    ]);
    await business.done(send, { invoice, subject: "Ihre Rechnung" });
    expect((await page.view()).warnings).toHaveLength(1);
    await business.done(send, { invoice, text: "Bitte zahlen Sie 2.000 €." });
    expect((await page.view()).warnings).toEqual([]);
  });

  it("carry a warning once the record is for another client", async () => {
    const draft = await business.draft();
    const page = await business.open(send, { invoice: draft, text: "Liebe Ada, anbei die Rechnung." });
    await business.done("client.create", { name: "Kranich KG", email: "post@kranich.test" });
    await business.done("invoice.update", { invoice: draft, client: "Kranich" });
    expect((await page.view()).warnings).toHaveLength(1);
  });

  it("stay text in the headers", async () => {
    const name = 'Müller, "Söhne" <chef@example.com>';
    const other = await newSender(app, { details: { name: `${name} GmbH` } });
    const client = await other.addClient({ ...acme, name });
    const id = await other.issue({ client: client.id });
    expect(verdict(await other.run(send, { invoice: id, to: "a@example.com, b@example.com" }))).toBe(
      "notAnEmail",
    );
    await other.send(send, {
      invoice: id,
      subject: "Rechnung\r\nBcc: dritte@example.com",
      text: "Eins\n.\nZwei",
    });
    expect(mail.messages).toMatchObject([
      {
        recipients: [acme.email],
        from: "post@prokura.test",
        fromName: `${name} GmbH`,
        replyTo: elbwabe.email,
        subject: "Rechnung Bcc: dritte@example.com",
        text: expect.stringMatching(/^Eins\n\.\nZwei\s*$/),
      },
    ]);
  });
});

describe("a mail that does not get through", () => {
  it("is offered as files without a mail server, and counts only on a person's word", async () => {
    const on = withSettings(app, { smtp: undefined });
    const page = await business.open(send, { invoice }, on);
    expect(page.preview.sendsMail).toBe(false);
    await page.press();
    expect(await business.sendings(invoice)).toMatchObject([{ state: "not_sent", sentOn: undefined }]);
    const [, attached] = Object.values(
      unzipSync((await submissionPackage(on, business.owner, page.id)).bytes),
    );
    expect(same(attached, (await business.storedFile(invoice)).bytes)).toBe(true);

    const record = (isSent, by = business.owner) => recordByHand(on, by, { submissionId: page.id, isSent });
    expect(verdict(await record(true, business.agent))).toBe("forbidden");
    expect(verdict(await record(true))).toBe("done");
    expect(await business.sendings(invoice)).toMatchObject([
      { state: "by_hand", sentOn: expect.any(String) },
    ]);
    expect(verdict(await retryDelivery(app.platform, business.owner, page.id))).toBe("nothingToRetry");
    await record(false);
    expect(await business.sendings(invoice)).toMatchObject([{ state: "not_sent" }]);
    expect(mail.messages).toEqual([]);
  });

  it("is never mailed where the person chose the post", async () => {
    const page = await business.send(send, { invoice, byHand: true }, "not_sent");
    expect(await page.view()).toMatchObject({ canRetry: false, maySendByHand: true });
  });

  it("is not tried again once the invoice is cancelled or has been sent anew", async () => {
    mail.failNext("refuse", "refuse");
    const first = await business.send(send, { invoice }, "failed");
    expect((await first.view()).canRetry).toBe(true);
    const second = await business.send(send, { invoice, to: "kai@example.com" }, "failed");
    expect([(await first.view()).canRetry, (await second.view()).canRetry]).toEqual([false, true]);
    await business.done("invoice.cancel", { invoice });
    expect((await second.view()).canRetry).toBe(false);
  });

  it("is not tried again once it asks for an amount that has been paid", async () => {
    mail.failNext("refuse");
    const page = await business.send(send, { invoice }, "failed");
    await business.done("invoice.mark_paid", { invoice, amount: 856 });
    expect(await page.view()).toMatchObject({ canRetry: false, isSuperseded: true });
  });

  it("is not tried again at an address that has been corrected since", async () => {
    mail.failNext("refuse", "refuse");
    const usual = await business.send(send, { invoice }, "failed");
    const chosen = await business.send(
      send,
      { invoice: await business.issue(), to: "kai@example.com" },
      "failed",
    );
    await business.done("client.update", { client: "10001", email: "neu@example.com" });
    expect([(await usual.view()).canRetry, (await chosen.view()).canRetry]).toEqual([false, true]);
  });

  it("is no case, and staff neither learn of the client nor send it", async () => {
    const staff = await addStaff(app.platform.db);
    mail.failNext("refuse");
    const { id } = await (await business.send(send, { invoice }, "failed")).delivery();
    const listed = (await listUndelivered(app.platform, staff)).mails.find((one) => one.id === id);
    expect(listed).toMatchObject({ state: "failed", to: null, case: null });
    expect(JSON.stringify(listed)).not.toMatch(/acme|RE-|856/i);
    expect(
      verdict(await retryUndelivered(app.platform, staff, { deliveryId: id, mayArriveTwice: true })),
    ).toBe("notHandedOver");
    expect(await business.rows("cases")).toEqual([]);
  });
});

describe("several at once", () => {
  const pressesOf = (views) => views.map(({ id, hash }) => ({ submissionId: id, hash }));

  it("share a page and one line of the inbox, and each goes by its own hash", async () => {
    const invoices = [invoice, await business.issue(), await business.issue()];
    const { url, count } = await business.done(send, { invoices: [...invoices, invoice] });
    const ids = new URL(url).searchParams.get("ids").split(",");
    expect([new URL(url).pathname, count]).toEqual([`/companies/${business.id}/send`, 3]);
    const { userId } = business.owner;
    expect((await readInbox(app.platform, userId)).previews).toMatchObject([
      { title: { en: "3 emails to clients" }, isSeveral: true },
    ]);

    const views = await viewMails(app.platform, business.owner, ids);
    await business.done("invoice.cancel", { invoice: invoices[1] });
    const press = async () =>
      (await submitMails(app.platform, business.owner, pressesOf(views))).map(verdict);
    for (const outcomes of await Promise.all([press(), press()]))
      expect(outcomes).toEqual(["submitted", "stalePreview", "submitted"]);
    await expect
      .poll(async () => (await business.rows("deliveries")).map(({ state }) => state), { timeout: 30_000 })
      .toEqual(["sent", "sent"]);
    expect(mail.messages).toHaveLength(2);
    expect(await waitingCount(app.platform, userId)).toBe(0);
  });

  it("take nothing of another company's, nothing with a declaration, and nothing from the agent", async () => {
    const own = await business.open(send, { invoice });
    const invitation = await business.open("member.prepare_invite", { email: "ida@example.com" });
    const stranger = await newSender(app);
    const press = async (person, { id, preview }) =>
      verdict((await submitMails(app.platform, person, pressesOf([{ id, ...preview }])))[0]);
    expect(await viewMails(app.platform, stranger.owner, [own.id])).toEqual([]);
    expect(await press(stranger.owner, own)).toBe("notFound");
    expect(await press(business.owner, invitation)).toBe("notFound");
    expect(await press(business.agent, own)).toBe("forbidden");
    expect(await business.rows("deliveries")).toEqual([]);
  });

  it("have a daily limit of their own, which leaves that of filings alone", async () => {
    const earlier = (from, until) =>
      business.query(sql`insert into submissions (company_id, kind, subject, input, submitted_at)
        select ${business.id}::uuid, 'invoice-mail', n, '{}', now() from generate_series(${from}::int, ${until}::int) n`);
    await earlier(1, 999);
    await business.send(send, { invoice });
    expect(await (await business.open(send, { invoice })).press()).toBe("tooManySubmissions");
    const invitation = await business.open("member.prepare_invite", { email: "ida@example.com" });
    expect(await invitation.press()).toBe("submitted");
    await invitation.reaches("sent");
  });
});

it("an offer's PDF is made at Submit, and kept when the offer changes", async () => {
  const { id: offer, number } = await business.done("offer.create", {
    client: business.client.id,
    lines: [threeDays],
  });
  const stale = await business.open("offer.prepare_send", { offer });
  await business.done("offer.update", { offer, subject: "Zweiter Stand" });
  expect(await stale.press()).toBe("stalePreview");
  const page = await business.send("offer.prepare_send", { offer: number });
  await business.done("offer.update", { offer, subject: "Dritter Stand" });
  const kept = await business.file(page, "offer");
  expect(mail.messages).toMatchObject([{ attachments: [{ fileName: `Angebot-${number}.pdf` }] }]);
  expect(same(mail.messages[0].attachments[0].bytes, kept.bytes)).toBe(true);
  expect(await textOf(kept.bytes)).toContain("Zweiter Stand");
});
