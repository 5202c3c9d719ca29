import { inputSchemaOf } from "@prokura/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isEdit } from "../../packages/agent/src/scope/flows";
import { advisedByFounder } from "../advisor/support";
import { scenarios } from "../catalog/scenarios";
import { enteredForChart } from "../chart/scenarios";
import { openBusiness } from "../invoices/support";
import { enteredForJournal, entering } from "../journal/scenarios";
import { enteredForOpening } from "../opening/scenarios";
import { submitFounding } from "../roadmap/support";
import { newCompany } from "../runner/support";
import { fillTwoFounderUg } from "../support/incorporation";
import { stockBooks } from "./billing-stock";
import { enteredForSpending, stockSpending } from "./spending-stock";
import { guidedApp, openChat } from "./support";

const app = await guidedApp();

/** For tests about what follows from a decision, rather than about the router. */
function routeTo(chances, more = {}) {
  const route = vi.spyOn(app.platform.router, "route").mockImplementation((_, allows = () => true) => ({
    candidates: Object.entries(chances).flatMap(([id, confidence]) => (allows(id) ? { id, confidence } : [])),
    unsure: false,
    ...more,
  }));
  onTestFinished(() => route.mockRestore());
}

async function chatIn(details = {}, role = undefined) {
  const company = await newCompany(app);
  if (Object.keys(details).length > 0) await company.run("company.update", details);
  const { userId } = role ? await company.join(role) : company.owner;
  return { company, chat: await openChat(app, "en", { ...company.founder, userId }) };
}

/** Away from any form. */
async function freelancer() {
  const opened = await chatIn({ name: "Studio Lindner", legalForm: "freelancer" });
  opened.chat.open("account");
  return opened;
}

async function askedForName() {
  const { company, chat } = await chatIn();
  await chat.type("I want a UG");
  expect((await chat.question()).id).toBe("company.name");
  return { company, chat };
}

/** The roadmap opens with Submit, and its writes take values that fit each other, which are returned. */
async function prepare(company, id, room): Promise<object | undefined> {
  if (id === "tax.update_settings") return scenarios[id].given(company, app);
  if (room.id === "advisor") return void (await advisedByFounder(company, app));
  if (enteredForSpending[id]) return stockSpending(app, company).then(() => enteredForSpending[id]);
  if (enteredForChart[id]) return stockSpending(app, company).then(() => enteredForChart[id]);
  if (enteredForJournal[id]) return entering(id).given(company, app);
  if (id.endsWith("_founding"))
    return scenarios["ledger.set_founding"].given(company, app).then((deed) => (scenarios[id] ? deed : {}));
  if (id === "asset.list") return scenarios["asset.dispose"].given(company, app).then(() => ({}));
  if (id.startsWith("asset.")) return scenarios[id].given(company, app);
  if (enteredForOpening[id]) return stockSpending(app, company).then(() => enteredForOpening[id]);
  if (id === "ledger.get_opening") return void (await stockSpending(app, company));
  if (id === "report.euer")
    return void (await openBusiness(app, company, { details: { legalForm: "freelancer" } }));
  if (id.startsWith("period.")) return scenarios[id].given(company, app);
  if (room.openRecord || room.id === "taxes") return stockBooks(app, company, id);
  if (room.id === "roadmap" && scenarios[id]) return scenarios[id].given(company, app);
  if (room.flow && room.id !== "incorporation")
    return void (await scenarios[room.flow.declaration.submitWith].given(company, app));
  await (room.id === "roadmap" ? submitFounding(app, company) : fillTwoFounderUg(app, company.founder));
}

describe("every action of the catalog", () => {
  test.each([...app.platform.catalog.actions.keys()])("can be completed without a model: %s", async (id) => {
    const { action, room } = app.platform.catalog.actions.get(id);
    const { company, chat } = await chatIn();
    const known = await prepare(company, id, room);
    await company.join("member");
    routeTo({ [id]: 1 });
    const last = (await chat.type("xyzzy")).at(-1);

    if (last.type === "form") {
      const { properties, required = [] } = inputSchemaOf(action);
      const paths = last.fields.map(({ path }) => path);
      expect(Object.keys(properties)).toEqual(expect.arrayContaining(paths));
      expect(paths).toEqual(expect.arrayContaining(required));
      const samples = { email: "kim@example.com", phone: "0351 123456", money: "100", date: "1.2.2026" };
      const input = Object.fromEntries(
        last.fields
          .filter(({ value, optional, control }) => value === null && (!optional || control in samples))
          .map(({ path, control, options }) => [path, options?.[0].value ?? samples[control] ?? "Elbtal"]),
      );
      expect(paths).toEqual(expect.arrayContaining(Object.keys(known ?? {})));
      await chat.press({ action: id, input: { ...last.carried, ...last.filled, ...(known ?? input) } });
    } else if (last.type === "guide" && last.buttons) {
      await chat.press(last.buttons[0].command);
    } else if (room.flow && [room.flow.declaration.get.id, room.flow.declaration.start.id].includes(id)) {
      return expect(last.text).toContain("Everything is in place");
    } else if (room.flow && isEdit(room.flow, id)) {
      for (let question = await chat.question(); question.id === "among"; question = await chat.question())
        await chat.turn(() => ({ goTo: question.notes[0].fixes[0].path }));
      return expect((await chat.question()).fields).not.toEqual([]);
    } else if (id === "client.import" || id === "invoice.import") {
      // Its input is a file, which is chosen on a page.
      expect(last.report.url).toMatch(new RegExp(`/${room.id}/import$`));
    } else if (action.fromSentence && action.writes) {
      // It has found the only record that it could apply to.
      expect((await chat.traces())[0].calls).toMatchObject([{ action: id }]);
    } else if (action.writes) {
      expect(inputSchemaOf(action).properties, "a write with input needs a form").toEqual({});
    }
    const { type, failed } = (await chat.events()).at(-1);
    expect(action.writes ? ["report", "card", "link", "activity"] : ["report"]).toContain(type);
    expect(failed).not.toBe(true);
  });
});

describe("an action's form", () => {
  test("holds what the message gave, refuses a malformed value at its field, and ends in a card", async () => {
    const { company, chat } = await freelancer();
    const form = (await chat.type("Our address has changed to Am Markt 3, 04109 Leipzig")).at(-1);
    expect(form).toMatchObject({ type: "form", action: "company.update" });
    expect(form.filled).toEqual({ street: "Am Markt 3", postcode: "04109", city: "Leipzig" });

    const command = (more) => ({ action: form.action, input: { ...form.filled, ...more } });
    expect(await chat.send({ command: command({ phone: "soon" }) })).toMatchObject({
      problems: [{ field: "phone" }],
    });
    expect((await chat.events()).at(-1)).toEqual(form);

    const [said, card] = await chat.press(command({}));
    expect(said.text).toContain("Town: Leipzig");
    expect((await company.row()).city).toBeNull();
    await chat.decide(card.proposalId, "approve");
    expect(await company.row()).toMatchObject({ name: "Studio Lindner", city: "Leipzig" });
  });

  test.each([
    [
      "member.prepare_invite",
      "invite kim@example.com as advisor",
      { email: "kim@example.com", role: "advisor" },
    ],
    ["member.prepare_invite", "Lade meinen Steuerberater ein", { role: "advisor" }],
    ["company.update", "change our phone to 0351 123456", { phone: "0351 123456" }],
    ["company.update", "Namen auf Stein und Sohn ändern", { name: "Stein und Sohn" }],
    ["company.update", "Registernummer: HRB 123, Ort: Pirna", { registerNumber: "HRB 123", city: "Pirna" }],
    ["company.update", "change the settings", {}],
  ])("of %s reads: %s", async (id, text, filled) => {
    routeTo({ [id]: 1 });
    expect((await (await freelancer()).chat.type(text)).at(-1).filled).toEqual(filled);
  });

  test("lists records by name, and says so where none is picked or there is none", async () => {
    const { company, chat } = await freelancer();
    routeTo({ "member.remove": 1 });
    expect((await chat.type("remove Jonas")).at(-1).text).toContain("nothing that this could apply to");
    await company.join("member");
    const { fields, filled } = (await chat.type("remove Jonas")).at(-1);
    expect(fields[0].options).toMatchObject([
      { value: filled.member, label: expect.stringContaining("Jonas Feld") },
    ]);
    const { problems } = await chat.send({ command: { action: "member.remove", input: {} } });
    expect(problems).toMatchObject([{ field: "member", message: { en: expect.stringContaining("Choose") } }]);
  });

  test("takes a value that is typed below it, which the flow's question does not get", async () => {
    const { chat } = await askedForName();
    await chat.type("invite my tax advisor");
    expect((await chat.type("kim@example.com")).at(-1).filled).toEqual({
      role: "advisor",
      email: "kim@example.com",
    });
    await chat.type("Kim Berger");
    expect((await chat.answers()).company.name).toBeUndefined();
  });
});

describe("while free text is asked for", () => {
  test.each([
    ["invite my tax advisor", "form"],
    ["show the history", "report"],
    ["Wer hat Zugang?", "report"],
    ["Verlauf", "choice"],
    ["Kosten", "choice"],
    ["our address has changed", "choice"],
    ["Was ist ein Musterprotokoll?", "article"],
    ["Sign me out", "logout"],
    ["write an invoice for Harlow Media", "guide"],
  ])("“%s” brings a %s, and the question stays", async (text, type) => {
    const { chat } = await askedForName();
    expect((await chat.type(text)).map((event) => event.type)).toContain(type);
    expect((await chat.question()).id).toBe("company.name");
  });
});

describe("a choice", () => {
  const between = ["member.prepare_invite", "incorporation.invite_shareholder"];

  test("does nothing until it is answered, once, and then carries the message on", async () => {
    const { chat } = await chatIn();
    const text = app.platform.catalog.collisions.get(between[0])[between[1]];
    routeTo({ [between[0]]: 0.7, [between[1]]: 0.3 }, { question: { text, between } });
    const choice = (await chat.type("invite kim@example.com")).at(-1);
    expect(choice).toMatchObject({
      type: "choice",
      text: text.en,
      options: between.map((action) => ({ action })),
    });
    expect(await chat.send({ choose: "data.export" })).toMatchObject({ problems: [{ code: "choiceGone" }] });

    const replies = await Promise.all([1, 2].map(() => chat.send({ choose: between[0] })));
    expect(replies.map(({ accepted }) => accepted).sort()).toEqual([false, true]);
    expect(await chat.events("form")).toMatchObject([{ filled: { email: "kim@example.com" } }]);
    expect(await chat.traces()).toMatchObject([
      { mode: "guided", routing: { asked: between }, corrections: [{ by: "choice", action: between[0] }] },
    ]);
  });

  test("is offered for a doubtful guess, holds only what the person may use, and lapses with the next message", async () => {
    const { chat } = await chatIn({}, "advisor");
    routeTo({ "data.export": 0.4, "history.list": 0.3, "invoice.list": 0.2 }, { unsure: true });
    expect((await chat.type("the papers")).at(-1).options).toMatchObject([{ action: "history.list" }]);
    await chat.type("thanks");
    expect(await chat.send({ choose: "history.list" })).toMatchObject({ accepted: false });
    expect(await chat.events("report")).toEqual([]);
  });
});

test.each([
  "bill Acme three days at 800",
  "bill Acme GmbH three days at 800",
  "I want to write an invoice",
  "Ich möchte eine Rechnung schreiben",
])("a company that has yet to say what it is gets asked that first: %s", async (text) => {
  const { chat } = await chatIn();
  expect((await chat.type(text)).at(-1)).toEqual(
    expect.objectContaining({
      action: "company.update",
      fields: ["name", "legalForm"].map((path) => expect.objectContaining({ path, value: null })),
      filled: {},
    }),
  );
});

describe("a person with no flow", () => {
  test.each(["de", "en"] as const)(
    "gets a report for each starter (%s), and a trace of it",
    async (locale) => {
      const { chat } = await chatIn({}, "advisor");
      const { starters, question } = (await chat.read()).state;
      expect([starters.length, question]).toEqual([3, undefined]);
      for (const starter of starters) expect((await chat.type(starter[locale])).at(-1).type).toBe("report");
      expect((await chat.traces())[1]).toMatchObject({
        mode: "guided",
        calls: [{ action: "member.list", outcome: "done" }],
        endedAt: expect.any(Date),
      });
    },
  );

  test.each([
    ["write an invoice for Harlow Media", "That is not available to you in this company."],
    ["invite my tax advisor", "That is not available to you in this company."],
    ["don't sign me out", expect.stringContaining("still signed in")],
    ["hello", expect.stringContaining("Say in a few words")],
  ])("is told plainly: %s", async (text, reply) => {
    const { chat } = await chatIn({}, "advisor");
    expect((await chat.type(text)).slice(2)).toEqual([{ type: "guide", text: reply }]);
  });

  test("has a question answered from an article's first paragraph, or hears that there is none", async () => {
    const { chat } = await freelancer();
    const article = (await chat.type("How much share capital do I need?")).at(-1);
    expect(article).toMatchObject({ slug: "share-capital", statute: expect.stringContaining("GmbHG") });
    expect(article.answer).toMatch(/^[^\n]*25\.000[^\n]*$/);
    routeTo({ get_knowledge: 1 });
    expect((await chat.type("What is a xylophone?")).at(-1).text).toContain("no help article");
  });
});

test("traces a form's call with the message that opened the form", async () => {
  const chat = await openChat(app);
  await chat.type("change our company details in the settings");
  await chat.press({ action: "company.update", input: { city: "Jena" } });
  await chat.press({ action: "member.list", input: {} });
  expect((await chat.traces()).map(({ calls }) => calls.map(({ action }) => action))).toEqual([
    ["company.update"],
  ]);
});
