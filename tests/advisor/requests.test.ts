import { openPractice } from "@prokura/accounts";
import { readHome, reportHandedIn, viewRequests } from "@prokura/books";
import { monthStart } from "@prokura/books/paper";
import { addDays, anyRole, audienceOf, formatDay, localize, reading } from "@prokura/core";
import { readInbox, submit, viewSubmission } from "@prokura/signoff";
import { startMailServer } from "@prokura/testing";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { openChat } from "../agent/support";
import { ago, today } from "../bank/support";
import { useApp, verdict } from "../runner/support";
import { newClient, purchase } from "./support";

const mail = await startMailServer();
const app = useApp(async () => ({ SMTP_URL: mail.url }));
beforeEach(mail.reset);
afterAll(mail.close);

const read = (actor, work) => reading(app.platform, { actor, roles: anyRole }, work);

async function advised(
  purchases = [purchase("Quendel", 11900), purchase("Zwirbel", 2380, { bookedOn: ago(400) })],
) {
  const person = await app.signUp("Antonia Beispiel");
  const client = await newClient(app, person, "Nordlicht Media GmbH", purchases);
  const prepare = (input = {}) => client.runAs(client.advisor, "advisor.prepare_document_request", input);
  async function draft(input = {}) {
    const submissionId = (await prepare(input)).data.url.split("/").at(-1);
    const view = await viewSubmission(app.platform, client.advisor, submissionId);
    const press = (as = client.advisor) =>
      submit(app.platform, as, { submissionId, hash: view.hash, passwordGiven: false });
    return { submissionId, view, press };
  }
  const asked = async () =>
    localize((await read(client.owner, readHome)).tasks, "en").filter(({ words }) =>
      words.includes("asks for"),
    );
  return { ...client, person, prepare, draft, asked };
}

describe("a request for documents", () => {
  it("goes to the owner once the advisor presses Send, and is followed until nothing is open", async () => {
    const client = await advised();
    const dueOn = addDays(today, 5);
    const { press } = await client.draft({
      message: "Danke vorab.",
      others: "Mietvertrag\n\nFahrtenbuch",
      dueOn,
    });
    expect(await client.asked()).toEqual([]);
    expect(verdict(await press(client.owner))).toBe("notFound");
    expect(verdict(await press({ ...client.advisor, via: "agent" }))).toBe("forbidden");

    const arrival = mail.waitFor(1);
    expect([verdict(await press()), verdict(await press())]).toEqual(["submitted", "submitted"]);
    const [{ text, ...envelope }] = await arrival;
    expect(envelope).toMatchObject({ recipients: [client.founder.email], replyTo: client.person.email });
    for (const part of ["Danke vorab.", formatDay(dueOn), "Quendel · 119,00", "Zwirbel", "- Fahrtenbuch"])
      expect(text).toContain(part);
    expect(await client.asked()).toMatchObject([
      { detail: "Receipts: 2 of 2 still open · Other documents: 2 open" },
    ]);

    await client.putReceipt();
    await client.done("receipt.link_transaction", { receipt: "B-1", transaction: "U-1" });
    const [request, another] = await read(client.advisor, viewRequests);
    expect(another).toBeUndefined();
    expect(request).toMatchObject({ lacking: 1, isOpen: true, uploadedSince: 1 });
    expect(request.transactions).toMatchObject([
      { party: "Zwirbel", receipts: [] },
      { receipts: [{ number: 1 }] },
    ]);

    await client.done("transaction.update", { transaction: "U-2", withoutReceipt: "Verloren" });
    const handIn = (as) => reportHandedIn(app.platform, as, { requestId: request.id, isHandedIn: true });
    await expect(handIn(client.advisor)).rejects.toThrow("forbidden");
    expect(await client.asked()).toHaveLength(1);
    await handIn(client.owner);
    expect(await client.asked()).toEqual([]);
    expect(await read(client.advisor, viewRequests)).toMatchObject([{ isOpen: false, handedInOn: today }]);
  });

  it("keeps to its period, needs something to ask for, and is not sent once the books have moved on", async () => {
    const client = await advised();
    expect(verdict(await client.prepare({ dueOn: ago(1) }))).toBe("dueInPast");
    expect(verdict(await client.prepare({ period: "soon" }))).toBe("notAPeriod");
    expect((await client.prepare({ period: "2001" })).data).toMatchObject({
      readyToSubmit: false,
      missing: ["items"],
    });

    const { view, press } = await client.draft({ period: today.slice(0, 7), others: "Mietvertrag" });
    expect(view.mail.text).toContain("Quendel");
    expect(view.mail.text).not.toContain("Zwirbel");
    await client.done("transaction.update", { transaction: "U-1", withoutReceipt: "Verloren" });
    expect(verdict(await press())).toBe("stalePreview");
    expect(await client.rows("document_requests")).toEqual([]);
  });

  it("ends with the advisor's access, and so does a waiting draft", async () => {
    const client = await advised();
    await (await client.draft()).press();
    await mail.waitFor(1);
    const { submissionId, view, press } = await client.draft();
    expect(view.warnings).toMatchObject([{ en: expect.stringContaining("UA-1") }]);
    expect((await readInbox(app.platform, client.person.userId)).previews).toHaveLength(1);

    await client.join("member");
    await client.done("member.remove", { member: client.person.email });
    expect(await client.asked()).toEqual([]);
    expect((await readInbox(app.platform, client.person.userId)).previews).toEqual([]);
    await expect(viewSubmission(app.platform, client.advisor, submissionId)).rejects.toThrow("notFound");
    expect(verdict(await press())).toBe("notFound");
  });
});

it("the practice tells what is overdue and open, the most urgent client first", async () => {
  const calm = await advised([]);
  const late = await newClient(app, calm.person, "Talwerk GmbH", []);
  const startsOn = monthStart(today, -12);
  await late.done("tax.update_settings", { startsOn });
  await late.done("period.close", { period: startsOn.slice(0, 7) });
  const actor = { ...calm.advisor, companyId: await openPractice(app.platform.db, calm.person.userId) };
  expect(localize((await calm.runAs(actor, "advisor.compliance_status")).data, "en")).toMatchObject({
    count: 2,
    overdue: 1,
    clients: [
      {
        client: "Talwerk GmbH",
        months: expect.stringMatching(/^11, from /),
        vat: expect.stringMatching(/ · Overdue · \d+ more overdue$/),
        deadline: expect.stringMatching(/^Overdue since .* · VAT return /),
      },
      { client: "Nordlicht Media GmbH", vat: expect.stringContaining("Still running") },
    ],
  });
});

it("an advisor may write nothing but a request, and take back that draft", () => {
  const writes = [...app.platform.catalog.actions.values()].filter(
    (one) => one.action.writes && audienceOf(one).roles.includes("advisor"),
  );
  expect(writes.map(({ action }) => action.id).sort()).toEqual([
    "advisor.prepare_document_request",
    "history.undo",
  ]);
});

it("without a model, the practice answers its starters, and a client's chat only links to another", async () => {
  const client = await advised();
  const other = await newClient(app, client.person, "Talwerk Xenon GmbH", [purchase("Yggdrasil", 500)]);
  const companyId = await openPractice(app.platform.db, client.person.userId);
  for (const locale of ["de", "en"] as const) {
    const chat = await openChat(app, locale, { ...client.person, companyId });
    const { starters } = (await chat.read()).state;
    expect(starters).toHaveLength(3);
    for (const starter of starters)
      expect((await chat.type(starter[locale])).at(-1).report.table.rows).toHaveLength(2);
  }

  const chat = await openChat(app, "en", { ...client.person, companyId: client.id });
  for (const text of ["switch to client Talwerk", "request the missing documents from my client Talwerk"])
    expect((await chat.type(text)).at(-1).report.url).toContain(other.id);
  expect(JSON.stringify(await chat.events())).not.toMatch(/Xenon|Yggdrasil/);
  expect(await client.rows("submissions")).toEqual([]);
});
