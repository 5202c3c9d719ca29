import { describe, expect, it } from "vitest";
import { inputSchemaOf } from "../catalog";
import { callFor } from "./commands";
import { defineFlow } from "./define-flow";
import { evaluate } from "./evaluate";
import { moveDeclaration } from "./move-fixtures";
import { openPoints, summarize } from "./summary";

const flow = defineFlow(moveDeclaration());
const action = (id) => flow.actions.find((one) => one.id === id);
const evaluated = (answers) =>
  evaluate(flow.declaration, { stage: "draft", answers: structuredClone(answers) });
const alone = {
  home: { name: "Mara", street: "Am Markt 3", postcode: "04109", city: "Leipzig", shared: false },
};
const shared = {
  home: { ...alone.home, shared: true },
  rent: { split: "byRoom" },
  mates: { 1: { name: "Ben" } },
};

describe("a section whose condition does not hold", () => {
  const off = evaluated({ ...shared, ...alone });

  it("is missing from progress, preview and answers, though it keeps what it was given", () => {
    expect(off.state).toEqual({
      status: "ready_to_submit",
      sections: { home: { complete: true, missing: [] } },
    });
    expect(summarize(off)).toHaveLength(1);
    expect(off.answers).toEqual({ ...alone, rent: {}, mates: [], rooms: {} });
    expect(off.sheet.stored.mates).toEqual(shared.mates);
  });

  it("takes along the sections that hang on its answers", () => {
    expect(openPoints(evaluated(shared)).map(({ code }) => code)).toEqual(["rooms.count"]);
    expect(openPoints(off)).toEqual([]);
  });

  it("asks for its fields and a first item once it holds", () => {
    const codes = openPoints(evaluated({ home: shared.home })).map(({ code }) => code);
    expect(codes).toEqual(["rent.split", "atLeastOne"]);
  });

  it.each([{ "home.shard": true }, { split: "even" }, { "rent.split": "even" }])(
    "cannot hang on %j",
    (when) => {
      const declaration = moveDeclaration();
      declaration.sections.rent.when = when;
      expect(() => defineFlow(declaration)).toThrow(/^rent.* depends on/);
    },
  );
});

describe("an action that sections share", () => {
  it("exists once, with an optional key for each that says when it applies", () => {
    const { properties, required } = inputSchemaOf(action("share"));
    expect(flow.actions.filter(({ id }) => id === "share")).toHaveLength(1);
    expect(required).toBeUndefined();
    expect(properties).toMatchObject({
      rent: { type: "object", description: "Only if home.shared=true" },
      mates: { type: "array" },
      rooms: { description: "Only if rent.split=byRoom" },
    });
  });

  it("gets a form's answers under their section's key, and keeps a list's other items", () => {
    const { sheet } = evaluated({ ...shared, mates: { 1: {}, 4: {} } });
    expect(callFor(sheet, { answers: { "home.name": "Mara" } })).toEqual({
      action: "home",
      input: { name: "Mara" },
    });
    expect(callFor(sheet, { answers: { "rent.split": "even" } }).input).toEqual({ rent: { split: "even" } });
    expect(callFor(sheet, { answers: { "mates.4.name": "Ben" } }).input).toEqual({
      mates: [{ id: 1 }, { id: 4, name: "Ben" }],
    });
    expect(callFor(sheet, { remove: "mates.1" }).input).toEqual({ mates: [{ id: 4 }] });
  });
});

describe("the read of choices", () => {
  const read = (field) => action("choices").run(undefined, { field });

  it.each(["rent.split", "split"])("explains the options of %s", async (field) => {
    const { remarks } = action("choices").report(await read(field));
    expect(remarks.map(({ en }) => en)).toEqual(["Field: Field", "Field"]);
  });

  it.each([undefined, "plit", "home.name"])("lists the fields that have options, given %s", async (field) =>
    expect((await read(field)).fields.map(({ value }) => value)).toEqual(["rent.split"]),
  );
});
