import { addDays, dayOf, formatDay, localize } from "@prokura/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { guidedApp, openChat } from "../agent/support";
import { deed, entry, onTheRoad } from "./support";

const app = await guidedApp();
const yesterday = addDays(dayOf(new Date()), -1);

async function chatting() {
  const road = await onTheRoad(app);
  return { road, chat: await openChat(app, "en", road.founder) };
}

describe("without a model", () => {
  it("reads step and day from a message, and marks once the form is sent", async () => {
    const { road, chat } = await chatting();
    const form = (await chat.type("we were at the notary yesterday")).at(-1);
    expect(form.fields.map(({ path }) => path)).toEqual(["step", "notarisedOn"]);
    expect(form.filled).toEqual({ step: "notary", notarisedOn: formatDay(yesterday) });
    expect(await road.rows("roadmap_marks")).toEqual([]);
    await chat.press({ action: form.action, input: form.filled });
    expect(await road.rows("roadmap_marks")).toMatchObject([{ notarised_on: yesterday, in_person: false }]);
  });

  it.each([
    ["Konto ist eröffnet", { step: "bankAccount" }, 1],
    ["Das Stammkapital ist eingezahlt", { step: "deposit" }, 1],
    ["Wir waren beim Notar", { step: "notary" }, 2],
    ["Gewerbe ist angemeldet, bitte abhaken", { step: "tradeOffice" }, 1],
    [
      "Wir stehen seit dem 23.11.2026 im Handelsregister",
      { step: "register", registeredOn: "23.11.2026" },
      4,
    ],
    ["mark a step as done", {}, 5],
  ])("asks for no more than %j needs", async (message, filled, fields) => {
    const { chat } = await chatting();
    const form = (await chat.type(message)).at(-1);
    expect(form).toMatchObject({ action: "roadmap.mark_step", fields: { length: fields } });
    expect(form.filled).toEqual(filled);
  });

  it("offers to unmark only what is done", async () => {
    const { road, chat } = await chatting();
    await road.mark("bankAccount");
    expect((await chat.type("Haken beim Konto entfernen")).at(-1)).toMatchObject({
      action: "roadmap.unmark_step",
      fields: [{ options: [{ value: "bankAccount" }] }],
      filled: { step: "bankAccount" },
    });
  });

  it.each([
    ["What are the next steps?", "Notary appointment: "],
    ["How much does each founder have to deposit?", "600,00"],
    ["Wie viel muss jeder Gründer einzahlen?", "400,00"],
    ["Was steht im Fahrplan zum Finanzamt?", "One month"],
  ])("answers %j", async (message, answer) => {
    const { chat } = await chatting();
    const last = (await chat.type(message)).at(-1);
    expect(last.type).toBe("report");
    expect(JSON.stringify(last)).toContain(answer);
  });

  it.each([
    ["Fristen", "roadmap.get"],
    ["we paid in the capital", "roadmap.mark_step"],
    ["raise the capital to 5.000", "incorporation.reopen"],
  ])("asks back where %j may mean %s", async (message, id) => {
    const { chat } = await chatting();
    const { options } = (await chat.type(message)).at(-1);
    expect(options.map(({ action }) => action)).toContain(id);
  });

  it("takes the start of business", async () => {
    const { chat } = await chatting();
    expect((await chat.type("We start trading on 1.6.2027")).at(-1)).toMatchObject({
      action: "roadmap.update_details",
      filled: { businessStartsOn: "1.6.2027" },
    });
  });

  it("still works once the company is registered", async () => {
    const { road, chat } = await chatting();
    await road.mark("register", entry);
    expect((await chat.type("Finanzamt ist erledigt")).at(-1).filled).toEqual({ step: "taxOffice" });
  });
});

it("gives a model the whole roadmap in under 600 tokens", async () => {
  const { road } = await chatting();
  await road.mark("notary", deed);
  const { data } = await road.run("roadmap.get", { step: "deposit" });
  expect(data.steps).toHaveLength(7);
  expect(countTokens(JSON.stringify(localize(data, "en")))).toBeLessThan(600);
});
