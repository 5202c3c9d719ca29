import { localize } from "@prokura/core";
import { importOffices } from "@prokura/formation";
import { existingGmbh, marriedShopkeeper, soleTraderTrade } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { guidedApp, openChat } from "../agent/support";
import { openPage } from "../signoff/support";
import { blank, notarised } from "./flows-support";

const app = await guidedApp();

async function chatOn(page, company, locale = "en") {
  const chat = await openChat(app, locale, company.founder);
  chat.open(page);
  return chat;
}
const started = async (company) => (await company.rows("flow_records")).map(({ flow }) => flow);

describe("a new company's first message", () => {
  it.each([
    ["I'm a freelance designer and need a tax number", "freelancer_tax"],
    ["Ich bin freiberufliche Übersetzerin und brauche eine Steuernummer", "freelancer_tax"],
    ["I want to open a shop", "trade"],
    ["Ich möchte ein Kleingewerbe anmelden", "trade"],
    ["our GmbH already exists, we need the tax registration", "corporate_tax"],
    ["Unsere UG ist schon gegründet und braucht eine Steuernummer", "corporate_tax"],
    ["I want to found a UG", "incorporation"],
  ])("%s", async (text, room) => {
    const company = await blank(app);
    const chat = await chatOn("incorporation", company);
    await chat.type(text);
    expect(await started(company)).toEqual([room]);
    expect((await chat.read()).state.room).toBe(room);
  });

  it.each(["de", "en"])(
    "can be any of the starters, which between them reach every form (%s)",
    async (locale) => {
      const { state } = await (await chatOn("incorporation", await blank(app))).read();
      const reached = [];
      for (const starter of localize(state.starters, locale)) {
        const company = await blank(app);
        await (await chatOn("incorporation", company, locale)).type(starter);
        reached.push((await started(company)).join());
      }
      expect(reached).toEqual([
        "incorporation",
        "incorporation",
        "",
        "corporate_tax",
        "freelancer_tax",
        "trade",
      ]);
    },
  );

  it("brings the article and the ways to begin if they are unsure", async () => {
    const company = await blank(app);
    const chat = await chatOn("incorporation", company);
    const events = await chat.type("I want to start a company and am unsure which kind");
    expect(events.slice(-2)).toMatchObject([
      { slug: "legal-forms" },
      { type: "choice", options: { length: 4 } },
    ]);
    await chat.turn(() => ({ choose: "trade.create_registration" }));
    expect(await started(company)).toEqual(["trade"]);
  });
});

describe("after a first choice", () => {
  it("a founder's change of name still means the incorporation", async () => {
    const company = await blank(app);
    const chat = await chatOn("incorporation", company);
    await chat.type("I want to found a UG");
    await chat.type("change the company name to Nordlicht");
    expect((await company.answers("incorporation")).company.name).toMatch(/^Nordlicht UG/);
  });

  it("a wish for another form brings the way out", async () => {
    const company = await blank(app);
    await company.save("freelancer_tax", { "work.activity": "Übersetzungen" });
    const chat = await chatOn("freelancer_tax", company);
    const [{ buttons }] = (await chat.type("I want to found a GmbH")).slice(-1);
    const [, card] = await chat.press(buttons[0].command);
    await chat.decide(card.proposalId, "approve");
    await chat.type("I want to found a GmbH");
    await chat.turn(() => ({ choose: "incorporation.start" }));
    expect((await company.answers("incorporation")).company.legalForm).toBe("gmbh");
  });
});

describe("with several forms", () => {
  it("each page asks its own form's question, and an answer goes to that form", async () => {
    const company = await notarised(app);
    await company.run("corporate_tax.create_registration", {});
    await company.run("trade.create_registration", {});
    const chat = await chatOn("corporate_tax", company);
    expect((await chat.question()).id).toBe("company.managedElsewhere");
    await chat.type("no");
    chat.open("trade");
    expect((await chat.question()).id).toBe("basics.inRegister");
    await chat.type("no");
    expect((await company.answers("corporate_tax")).company.managedElsewhere).toBe(false);
    expect((await company.answers("trade")).basics.inRegister).toBe(false);
  });

  it("the roadmap asks nothing, and leads to the form that is asked for", async () => {
    const company = await notarised(app);
    const chat = await chatOn("roadmap", company);
    await chat.type("What are the next steps?");
    expect((await chat.read()).state).toMatchObject({ room: "roadmap", question: { id: "submitted" } });
    await chat.type("Start the tax registration");
    expect((await chat.read()).state.room).toBe("corporate_tax");
  });

  it("the next one is offered after Submit", async () => {
    const company = await blank(app);
    await company.fill("trade", soleTraderTrade);
    await (await openPage(app.platform, company, "trade.get_submission_link")).press();
    const chat = await chatOn("trade", company);
    await chat.press((await chat.question()).buttons.at(-1).command);
    chat.open((await chat.read()).state.room);
    const { id, panels } = await chat.question();
    expect([id, panels[0].title]).toEqual(["work.startsOn", "Your start for the trade office: 01.02.2027"]);
    await chat.press(panels[0].buttons[0].command);
    expect((await chat.question()).id).toBe("person.occupation");
    expect((await company.answers("freelancer_tax")).person.lastName).toBe("Kaminski");
  });

  it("what is open names no section that does not apply, and a shared action offers those that do", async () => {
    const company = await blank(app);
    await company.fill("trade", soleTraderTrade.slice(0, 3));
    const chat = await chatOn("trade", company);
    expect((await chat.type("what is missing?")).at(-1).text).toBe("Still open: Owner or directors.");
    await company.fill("trade", soleTraderTrade.slice(3));
    await chat.type(app.platform.catalog.actions.get("trade.update_basics").action.label.en);
    expect((await chat.question()).notes[0].fixes.map(({ path }) => path)).toEqual(["basics", "office"]);
  });
});

/** Each answer is typed as the form shows it in a record that the sample has filled. */
it.each([
  ["corporate_tax", existingGmbh, "en"],
  ["freelancer_tax", marriedShopkeeper, "de"],
  ["trade", soleTraderTrade, "en"],
])("typing alone takes %s to its preview", { timeout: 180_000 }, async (id, calls, locale) => {
  const [model, company] = [await blank(app), await blank(app)];
  await model.fill(id, calls);
  const { sheet } = await model.evaluation(id);
  await company.run(`${id}.create_registration`, {});
  const chat = await chatOn(id, company, locale);
  const withQuestions = [];

  for (let question = await chat.question(); question.id !== "ready"; ) {
    withQuestions.push(...question.fields.flatMap(({ notes }) => notes.map(({ message }) => message)));
    const own = (await company.evaluation(id)).sheet;
    const [key] = question.id.split(".");
    // A rule is open here only while a shareholder is missing.
    const more = own.sections[key] ? undefined : "shareholders";
    const shown = question.fields.flatMap(({ path, optional }) => {
      const [, item, name = item] = path.split(".");
      const at = own.entriesOf(key).findIndex(({ itemId }) => itemId === Number(item));
      return optional ? [] : sheet.entriesOf(key)[Math.max(at, 0)].show(name)[locale];
    });
    const isAddress = question.fields.some(({ control }) => control === "postcode");
    const text = isAddress
      ? shown
          .slice(-3)
          .join(" ")
          .replace(/ (?=\d{5} )/, ", ")
      : shown.join(" ");
    const events = more ? await chat.turn(() => ({ goTo: more })) : await chat.type(text);
    const next = await chat.question();
    expect(next.id, JSON.stringify(events)).not.toBe(question.id);
    question = next;
  }
  expect((await company.evaluation(id)).state.status).toBe("ready_to_submit");
  expect((await chat.events("guide")).filter(({ text }) => withQuestions.includes(text))).toEqual([]);
});

describe("a search for the tax office", () => {
  const list = "BuFa-Nr;Name;PLZ;Ort\n3202;Dresden-Nord;01069;Dresden\n3210;Pirna;01796;Pirna";

  it.each([
    ["corporate_tax", existingGmbh, "Please find the tax office of our GmbH"],
    ["corporate_tax", existingGmbh, "Welches Finanzamt ist zuständig?"],
    ["corporate_tax", existingGmbh, "Zuständiges Finanzamt suchen"],
    ["freelancer_tax", marriedShopkeeper, "Welches Finanzamt ist zuständig?"],
  ])("offers the listed offices in %s, and saves the one that is picked", async (room, sample, text) => {
    await importOffices(app.platform.db, { bytes: Buffer.from(list) });
    const company = await blank(app);
    await company.fill(room, sample);
    const chat = await chatOn(room, company);
    await chat.type(text);
    expect(JSON.stringify(await chat.read())).toContain("Dresden-Nord");

    const { report } = await company.run(`${room}.find_tax_office`, { query: "Pirna" });
    await chat.press(report.buttons[0].command);
    expect((await company.answers(room)).office.taxOfficeNumber).toBe("3210");
  });
});
