import { call, say } from "@prokura/testing";
import { expect, it } from "vitest";
import { modelApp, openChat, recordsIn } from "../agent/support";
import { blank, notarised } from "./flows-support";

const { app, standIn } = await modelApp({ PROKURA_SCOPING: "router", PROKURA_DAILY_SPEND_CENTS: "5000" });
const last = () => standIn.requests.at(-1);
const sent = () => JSON.stringify(last().body);
const edits = () => new Set(last().toolNames.flatMap((name) => /^\w+(?=_update_)/.exec(name) ?? []));

async function chatOn(page, company) {
  const chat = await openChat(app, "en", company.founder);
  chat.open(page);
  standIn.aside(say('{"actions":[]}'));
  return chat;
}

it.each([
  ["I'm a freelance designer and need a tax number", "freelancer_tax", "freelancer-tax-registration"],
  ["I want to open a shop", "trade", "trade-registration"],
  ["our GmbH already exists, we need the tax registration", "corporate_tax", "corporate-tax-registration"],
])(
  "%s brings that form's tools and playbook, and the page follows its start",
  async (text, room, playbook) => {
    const chat = await chatOn("incorporation", await blank(app));
    standIn.script(call(`${room}_create_registration`, {}), say("Begun."));
    await chat.type(text);
    expect(edits()).toEqual(new Set([room]));
    expect(sent()).toContain(`Playbook: ${playbook}`);
    expect((await chat.read()).state.room).toBe(room);
  },
);

it("the playbook for choosing is there until a founding begins, and then no other form is named", async () => {
  const chat = await chatOn("incorporation", await blank(app));
  standIn.script(call("incorporation_start", {}), say("Begun."));
  await chat.type("I want to found a UG");
  const [before, after] = [standIn.requests[0], last()].map(({ body }) => JSON.stringify(body.system));
  expect(before).toContain("choose-legal-form");
  expect(after).not.toMatch(/choose-legal-form|corporate.tax|freelancer|trade/);
});

it("the model knows what will be carried over before it starts, and holds the form whose page is open", async () => {
  const company = await notarised(app);
  const chat = await chatOn("corporate_tax", company);
  standIn.always(say("Yes."));
  await chat.type("Hello");
  expect(edits()).toEqual(new Set(["corporate_tax"]));
  expect(recordsIn(last()).at(-1).corporate_tax).toMatchObject({
    status: "not_started",
    answers: { company: { seat: "Dresden" }, shareholders: { length: 2 } },
  });

  chat.open("trade");
  await chat.type("change the address to Am Markt 3");
  expect(last().toolNames).toContain("trade_update_business");
  expect(last().toolNames).not.toContain("corporate_tax_update_company");
  expect(Object.keys(recordsIn(last()).at(-1))).toContain("trade");
});
