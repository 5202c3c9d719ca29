import { freelanceTranslator } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { guidedApp, openChat } from "../agent/support";
import { blank } from "./flows-support";

const app = await guidedApp();

/** A questionnaire that is complete but for these answers. */
async function chatWithout(...cleared) {
  const company = await blank(app);
  await company.fill("freelancer_tax", freelanceTranslator);
  for (const path of cleared) await company.save("freelancer_tax", { [path]: null });
  const chat = await openChat(app, "en", company.founder);
  chat.open("freelancer_tax");
  return {
    async answer(answers) {
      const events = await chat.press({ answers });
      const afterSaving = events.slice(events.findIndex(({ type }) => type === "activity"));
      return afterSaving.filter(({ type }) => type === "guide").map(({ text }) => text);
    },
    asked: async () => (await chat.question()).fields[0],
    noteAt: async (path, code) =>
      (await company.field("freelancer_tax", path)).notes.find((note) => note.code === code).message.en,
  };
}

describe("advice in guided mode", () => {
  it("waits for the question that it is about, and is not repeated after the answer", async () => {
    const chat = await chatWithout("turnover.foundingYear", "vat.scheme", "vat.accounting");
    expect(await chat.answer({ "turnover.foundingYear": "18000" })).toEqual([]);
    const { notes } = await chat.asked();
    const shown = notes.map(({ message }) => message);

    expect(await chat.answer({ "vat.scheme": "standard" })).toEqual([]);
    expect(shown).toContain(await chat.noteAt("vat.scheme", "waiverBinds"));
  });

  it("is not lost when its question is answered before it was asked", async () => {
    const chat = await chatWithout("person.occupation", "vat.scheme");
    expect((await chat.asked()).path).toBe("person.occupation");
    const said = await chat.answer({ "vat.scheme": "standard" });
    const waiver = await chat.noteAt("vat.scheme", "waiverBinds");
    expect(said.filter((text) => text === waiver)).toHaveLength(1);
  });

  it("comes once for two answers in one edit, and again for a later answer with the same fault", async () => {
    const chat = await chatWithout();
    const said = await chat.answer({ "person.firstName": "Δ", "person.lastName": "Δ" });
    const warning = await chat.noteAt("person.lastName", "notInElstersScript");
    expect(said).toEqual([warning]);
    expect(await chat.answer({ "person.occupation": "Übersetzerin für Polnisch" })).toEqual([]);
    expect(await chat.answer({ "person.birthName": "Δ" })).toEqual([warning]);
  });
});
