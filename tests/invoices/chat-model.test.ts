import { call, say } from "@prokura/testing";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it } from "vitest";
import { modelApp, openChat, patiently } from "../agent/support";
import { newBusiness, threeDays } from "./support";

const { app, standIn } = await modelApp({ PROKURA_SCOPING: "router", PROKURA_DAILY_SPEND_CENTS: "5000" });
const last = () => standIn.requests.at(-1);
const textsBy = (role, { body }) =>
  body.messages
    .filter((message) => message.role === role)
    .flatMap(({ content }) => content.map(({ text = "" }) => text));

async function atTheChat() {
  const business = await newBusiness(app);
  const chat = await openChat(app, "en", business.founder);
  chat.open("invoices");
  return { business, chat };
}

it("goes from a sentence to a draft in two calls, then by a card to the link", async () => {
  const { business, chat } = await atTheChat();
  standIn.script(call("invoice_create", { client: "Acme", lines: [threeDays] }), say("Drafted."));
  const reply = await chat.type("bill Acme three days at 800");
  const [draft] = await business.rows("invoices");
  expect(reply.find(({ type }) => type === "report")).toMatchObject({
    isNew: true,
    report: { url: expect.stringContaining(draft.id) },
  });
  expect(standIn.requests).toHaveLength(2);
  const { system, tools, messages } = standIn.requests[0].body;
  expect(countTokens(JSON.stringify([system, tools, messages]))).toBeLessThan(5000);

  chat.open("invoices", draft.id);
  standIn.script(call("invoice_issue", { invoice: draft.id }), say("Please confirm."), say("Issued."));
  await chat.type("issue it");
  const [card] = await chat.proposals();
  expect(await business.rows("invoices")).toMatchObject([{ status: "draft" }]);
  await chat.decide(card.id, "approve");
  await expect.poll(async () => (await chat.events("model")).at(-1).text, patiently).toContain("Issued.");
  const [{ number }] = await business.rows("invoices");
  expect(textsBy("user", last()).at(-1)).toContain(number);

  standIn.script(call("invoice_prepare_send", { invoice: number }), say("Check it and send."));
  expect(await chat.type("send it")).toContainEqual(
    expect.objectContaining({ type: "link", readyToSubmit: true }),
  );
  expect(await business.rows("submissions")).toMatchObject([{ submitted_at: null }]);
});

it("tells the open record as data in the user's turn, and leaves earlier messages as they were", async () => {
  const { business, chat } = await atTheChat();
  const client = await business.addClient({ name: "Nord </screen> & Co" });
  const draft = await business.draft({ client: client.id });
  standIn.always(say("Yes."));
  await chat.type("issue the invoice for Nord");
  const before = textsBy("user", last());

  chat.open("invoices", draft);
  await chat.type("issue it");
  const told = textsBy("user", last());
  expect(told.slice(0, before.length)).toEqual(before);
  const [screen, another] = told.filter((text) => text.startsWith("<screen>"));
  expect(another).toBeUndefined();
  expect(screen.match(/<\/screen>/g)).toHaveLength(1);
  expect(JSON.parse(screen.slice(8, -9))).toEqual({
    showing: expect.stringContaining(client.name),
    open: { invoice: draft, client: String(client.number) },
  });
  expect(JSON.stringify(last().body.system)).not.toContain("Nord");
  expect(last().toolNames).toContain("invoice_issue");
});

it("gives the model the choices between namesakes, and writes nothing until one is named", async () => {
  const { business, chat } = await atTheChat();
  const namesake = await business.addClient({ name: "Acme GmbH", city: "Jena" });
  standIn.script(call("invoice_create", { client: "Acme", lines: [threeDays] }), say("Hamburg or Jena?"));
  await chat.type("bill Acme three days at 800");
  expect(JSON.stringify(last().body.messages.at(-1))).toMatch(/ambiguousClient.*Hamburg.*Jena/);
  expect(await business.rows("invoices")).toEqual([]);

  standIn.aside(say('{"actions":[]}'));
  standIn.script(call("invoice_create", { client: namesake.number, lines: [threeDays] }), say("Drafted."));
  await chat.type("Jena");
  expect(await business.rows("invoices")).toMatchObject([{ client_id: namesake.id }]);
});
