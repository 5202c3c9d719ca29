import { describe, expect, it } from "vitest";
import { meantBy, nameIn, searchByName } from "./names";

const clients = ["Müller Bau GmbH", "Müller", "Müllerhof KG", "Status Media UG", "Bäckerei Rosin", null].map(
  (name) => ({ name }),
);
const namesOf = (found: typeof clients): (string | null)[] => found.map(({ name }) => name);

describe("finding a client by name", () => {
  it.each(["müller", "Mueller", "MULLER"])("searches however %s is typed", (typed) => {
    expect(namesOf(searchByName(clients, typed))).toEqual(["Müller Bau GmbH", "Müller", "Müllerhof KG"]);
  });

  it.each([
    ["Müller", ["Müller"]],
    ["bau müller", ["Müller Bau GmbH"]],
    ["müll", ["Müller Bau GmbH", "Müller", "Müllerhof KG"]],
    ["Wexford", []],
    ["%", []],
  ])("takes %s to mean %j", (typed, names) => {
    expect(namesOf(meantBy(clients, typed))).toEqual(names);
  });

  it.each([
    ["wechsel zu baeckerei rosin", "baeckerei rosin"],
    ["what is missing from Rosin?", "Rosin"],
    ["open Status Media", "Status Media"],
    ["compliance status of all GmbH clients", undefined],
  ])("reads only the person's own words from: %s", (sentence, typed) => {
    expect(nameIn(sentence, clients)).toBe(typed);
  });
});
