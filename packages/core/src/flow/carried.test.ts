import { describe, expect, it } from "vitest";
import { withLaterFacts } from "./carried";
import { evaluate } from "./evaluate";
import { moveDeclaration } from "./move-fixtures";
import { prefilled } from "./prefill";
import { summarize } from "./summary";
import { viewEntry } from "./view";

const flow = moveDeclaration();
const startWith = (known) => prefilled(undefined, { ...flow, prefill: async () => known });
const leipzig = { street: "Am Markt 3", postcode: "04109", city: "Leipzig" };
const dresden = { street: "Ostra-Allee 9", postcode: "01067", city: "Dresden" };
const draft = (home, carried) => ({ stage: "draft", answers: { home }, carried: { home: carried } });

describe("a new record", () => {
  it("starts with what is known, also in sections that do not apply yet", async () => {
    const { answers } = await startWith({ home: { shared: false, ...leipzig }, rent: { amount: -1_500_00 } });
    expect(answers).toEqual({
      home: { shared: false, ...leipzig },
      rent: { amount: -1_500_00 },
      mates: {},
      rooms: {},
    });
  });

  it("leaves out what its field would refuse, and what it has no field for", async () => {
    const { answers } = await startWith({
      home: { postcode: "SW1A", name: null, pet: "cat" },
      rent: { split: "lot" },
    });
    expect([answers.home, answers.rent]).toEqual([{}, {}]);
  });

  it("numbers items after those with an id of their own, and takes no more than fit", async () => {
    const { answers, lastItemId } = await startWith({
      mates: [{ name: "Ben" }, { id: 7, name: "Ida" }, { name: "Jo" }],
    });
    expect([answers.mates, lastItemId]).toEqual([{ 7: { name: "Ida" }, 8: { name: "Ben" } }, 8]);
  });
});

describe("the mark of a value that was carried over", () => {
  const marked = (evaluation) => {
    const paths = (rows) => rows.filter(({ isCarried }) => isCarried).map(({ path }) => path);
    const inForm = paths(viewEntry(evaluation, evaluation.sheet.entry("home")).fields);
    expect(paths(summarize(evaluation)[0].entries[0].rows)).toEqual(inForm);
    return inForm;
  };

  it("is there before the start", () =>
    expect(marked(evaluate(flow, undefined, undefined, { home: { name: "Mara" } }))).toEqual(["home.name"]));

  it("goes once the value is changed", () => {
    const record = draft({ name: "Ida", city: "Leipzig", shared: true }, { name: "Mara", city: "Leipzig" });
    expect(marked(evaluate(flow, record))).toEqual(["home.city"]);
  });
});

describe("a fact that becomes known after the start", () => {
  const later = (record, home) => withLaterFacts(flow.sections, record, { home });

  it("fills a blank and replaces what was only carried over, and counts as carried over itself", () => {
    const home = { name: "Mara", shared: true };
    expect(later(draft({ shared: false }, { shared: false }), home)).toEqual(draft(home, home));
  });

  it.each([
    ["given", { name: "Ida" }, {}],
    ["changed", { name: "Ida" }, { name: "Jo" }],
    ["cleared", {}, { name: "Jo" }],
  ])("leaves alone what a person has %s", (_, home, carried) =>
    expect(later(draft(home, carried), { name: "Mara" })).toEqual(draft(home, carried)),
  );

  it("never mixes two addresses", () => {
    const moved = draft({ ...leipzig, street: "Am Markt 5" }, leipzig);
    expect(later(moved, dresden)).toEqual(moved);
    expect(later(draft(leipzig, leipzig), dresden)).toEqual(draft(dresden, dresden));
  });

  it("is no echo of what was entered elsewhere in the same form", () => {
    const record = draft({ name: "Leipzig" }, {});
    expect(later(record, leipzig)).toEqual(record);
  });

  it("brings back no item that was removed", () => {
    const mates = { 1: { name: "Ben" } };
    const record = { stage: "draft", answers: { mates: {} }, carried: { mates } };
    expect(withLaterFacts(flow.sections, record, { mates })).toEqual(record);
  });
});
