import { runAction } from "@prokura/core";
import { changeProposal } from "@prokura/signoff";
import { call, httpError, say } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { modelApp, openChat, tool } from "../agent/support";
import { openDesk, routeTo } from "./support";

const { app, standIn } = await modelApp({ PROKURA_SCOPING: "router", PROKURA_DAILY_SPEND_CENTS: "5000" });
const desk = await openDesk(app);
const byForm = (chat, action, input = {}) => runAction(app.platform, chat.member, { action, input });
const recordOf = async (id) => (await desk.health()).actions.find(({ action }) => action === id);

async function inFlow(...script) {
  const chat = await openChat(app);
  await byForm(chat, "incorporation.start");
  standIn.script(...script, say("Done."));
  const events = await chat.type("A message");
  return { chat, revision: events.find((event) => event.revision)?.revision };
}

describe("the router", () => {
  it("is blamed when the model has to fetch another tool, and the pair is listed", async () => {
    routeTo(app, ["data.export"]);
    const chat = await openChat(app);
    standIn.script(call("load_context", { need: "company_get" }), call("company_get", {}), say("Here."));
    await chat.type("What do you have on us?");
    expect(await desk.latest()).toMatchObject({
      verdict: "wrongAction",
      route: { first: "data.export", taken: "company.get", by: "load_context" },
    });
    expect(await recordOf("company.get")).toMatchObject({ routed: 1, first: 0, listed: 0, calls: 1 });
    expect((await desk.health()).collisions).toEqual([
      { from: "data.export", to: "company.get", times: 1, back: 0 },
    ]);
  });

  it("has no pair listed that has a stored question", async () => {
    const [one, other] = ["member.remove", "incorporation.remove_shareholder"];
    routeTo(app, [one, other]);
    await inFlow(tool("remove_shareholder", { id: 1 }));
    expect((await desk.latest()).route).toMatchObject({ first: one, taken: other, rank: 2 });
    expect((await desk.health()).collisions.map(({ from }) => from)).not.toContain(one);
  });

  it("is not judged on an unclear answer within a flow", async () => {
    routeTo(app, ["company.get"], true);
    await inFlow(tool("update_notary_preferences", { message: "Mornings" }));
    expect(await desk.latest()).toMatchObject({ verdict: "noFault", route: undefined });
    expect(await recordOf("incorporation.update_notary_preferences")).toMatchObject({ routed: 0, calls: 1 });
  });
});

describe("the agent", () => {
  it("is blamed for a refused field, by its name and never its value", async () => {
    routeTo(app, ["incorporation.update_company"]);
    await inFlow(tool("update_company", { postcode: "Quarkhausen" }));
    expect(await desk.latest()).toMatchObject({ verdict: "wrongFields", fields: ["company.postcode"] });
    expect(await recordOf("incorporation.update_company")).toMatchObject({
      routed: 1,
      first: 1,
      misfilled: 1,
    });
    expect(await desk.everything()).not.toContain("Quarkhausen");
  });

  it("is blamed once its value is replaced in the form, and not for another that is added", async () => {
    routeTo(app, ["incorporation.update_company"]);
    const { chat } = await inFlow(tool("update_company", { city: "Jena" }));
    await byForm(chat, "incorporation.update_company", { street: "Am Anger 1" });
    expect((await desk.latest()).verdict).toBe("noFault");
    await byForm(chat, "incorporation.update_company", { city: "Gera" });
    expect(await desk.latest()).toMatchObject({ verdict: "wrongFields", fields: ["company.city"] });
  });

  it("is blamed for the one value that is taken back", async () => {
    routeTo(app, ["incorporation.update_company"]);
    const { chat, revision } = await inFlow(tool("update_company", { city: "Jena", street: "Am Anger 1" }));
    await byForm(chat, "history.undo", { revision, field: "company.street" });
    expect(await desk.latest()).toMatchObject({ verdict: "wrongFields", fields: ["company.street"] });
  });
});

describe("what the person does later", () => {
  it("moves a turn that was counted already, without counting it twice", async () => {
    routeTo(app, ["incorporation.update_capital"]);
    const { chat, revision } = await inFlow(tool("update_capital", { amount: 5000 }));
    const before = await desk.health();
    await byForm(chat, "history.undo", { revision });
    const after = await desk.health();
    expect(after.kinds).toEqual(before.kinds);
    const moved = after.verdicts.map(({ verdict, turns }, index) => [
      verdict,
      turns - before.verdicts[index].turns,
    ]);
    expect(Object.fromEntries(moved.filter(([, by]) => by))).toEqual({ takenBack: 1, noFault: -1 });
    expect(await recordOf("incorporation.update_capital")).toMatchObject({
      effects: 1,
      undone: 1,
      revised: 1,
    });
  });

  async function withCard() {
    routeTo(app, ["company.update"]);
    const chat = await openChat(app);
    standIn.always(() => say("Noted."));
    standIn.script(call("company_update", { city: "Jena" }), say("A card is waiting."));
    await chat.type("We moved");
    return { chat, proposalId: (await chat.proposals())[0].id };
  }
  const laterOf = async () => {
    const [report] = (await desk.list({ action: "company.update" })).rows;
    return [report.verdict, report.facts.calls[0].later];
  };

  it("shows a declined card, but not the reason given", async () => {
    const { chat, proposalId } = await withCard();
    await chat.decide(proposalId, "decline", "Zwetschgenmus");
    expect(await laterOf()).toEqual(["takenBack", [{ what: "declined" }]]);
    const seen = await desk.everything();
    for (const secret of ["Zwetschgenmus", proposalId]) expect(seen).not.toContain(secret);
  });

  it("follows a card that is changed, approved and undone", async () => {
    const { chat, proposalId } = await withCard();
    const changed = await changeProposal(app.platform, chat.member, { proposalId, values: { city: "Gera" } });
    await chat.decide(changed.proposalId, "approve");
    await byForm(chat, "history.undo", { revision: (await chat.proposals())[1].revision });
    expect(await laterOf()).toEqual([
      "wrongFields",
      [{ what: "changed", fields: ["city"] }, { what: "approved" }, { what: "undone" }],
    ]);
  });
});

it("blames neither for an outage, and marks its cost as an estimate", async () => {
  routeTo(app, []);
  const chat = await openChat(app);
  standIn.always(() => httpError(401));
  await chat.type("Hello");
  expect((await desk.list({ mode: "model" })).rows[0].verdict).toBe("modelFailed");
  expect((await desk.health()).all.estimates).toBe(1);
});
