import { expect, it } from "vitest";
import { judge } from "./verdict";

const routing = (ids, more = {}) => ({
  candidates: ids.map((id) => ({ id, confidence: 0.3 })),
  unsure: false,
  ...more,
});
const done = (action, ...later) => ({ action, outcome: "done", later });
const refused = (action, code, fields) => ({ action, outcome: "refused", problems: [code], fields });
const turn = (given) => ({
  routing: routing(["a", "b"]),
  calls: [],
  corrections: [],
  modelCalls: [],
  ...given,
});

it.each([
  ["the first pick ran", { calls: [done("a")] }, "noFault"],
  ["the first pick ran after another action", { calls: [done("c"), done("a")] }, "noFault"],
  ["the second pick ran", { calls: [done("b")] }, "runnerUp"],
  ["the person chose the second", { corrections: [{ by: "choice", action: "b" }] }, "runnerUp"],
  ["none of the picks ran", { calls: [done("c")] }, "wrongAction"],
  [
    "only the small model found it",
    { routing: routing(["a"], { unsure: true, secondOpinion: ["c"] }), calls: [done("c")] },
    "wrongAction",
  ],
  [
    "the model reached for a tool that it was not given",
    { routing: routing([]), calls: [refused("c", "notOffered")] },
    "wrongAction",
  ],
  [
    "a field was refused, then put right",
    { calls: [refused("a", "notADate", ["born"]), done("a")] },
    "wrongFields",
  ],
  ["an older trace has only the code", { calls: [refused("a", "notAPostcode")] }, "wrongFields"],
  ["a value was changed", { calls: [done("a", { what: "changed", fields: ["city"] })] }, "wrongFields"],
  ["both went wrong", { calls: [refused("c", "invalidInput")] }, "wrongBoth"],
  ["it was undone as a whole", { calls: [done("a", { what: "undone" })] }, "takenBack"],
  ["its card was approved", { calls: [done("a", { what: "approved" })] }, "noFault"],
  ["it met a conflict", { calls: [refused("a", "conflict")] }, "refused"],
  ["the model was down", { modelCalls: [{ job: null, ending: "failed" }] }, "modelFailed"],
  [
    "only the small model was down",
    { modelCalls: [{ job: "secondOpinion", ending: "failed" }] },
    "nothingRan",
  ],
  ["the model only found its way", { calls: [done("load_context")] }, "nothingRan"],
  [
    "an unclear answer was saved",
    { routing: routing(["a"], { unsure: true }), calls: [done("c")] },
    "noFault",
  ],
  [
    "the start of a flow led to one of its edits",
    { routing: routing(["f.start"]), calls: [done("f.edit")] },
    "noFault",
  ],
  [
    "the start of a flow led to another's",
    { routing: routing(["f.start"]), calls: [done("g.edit")] },
    "wrongAction",
  ],
  ["nothing was routed", { routing: null, calls: [done("c")] }, "noFault"],
])("where %s", (_, given, verdict) => {
  expect(judge(turn(given)).verdict).toBe(verdict);
});

it("gives the router no credit for a lucky guess that nothing hung on", () => {
  expect(
    judge(turn({ routing: routing(["a"], { unsure: true }), calls: [done("a")] })).route,
  ).toBeUndefined();
});

it("names each field at fault once", () => {
  const calls = [
    refused("a", "notADate", ["born"]),
    done("a", { what: "changed", fields: ["born", "city"] }),
  ];
  expect(judge(turn({ calls })).fields).toEqual(["born", "city"]);
});
