import { existsSync, readFileSync } from "node:fs";
import { fold } from "@prokura/core";
import { none, pairOf } from "@prokura/router";
import { sharedFile } from "@prokura/testing";
import { expect, test } from "vitest";
import { inPackage } from "./corpus";
import { catalog, corpusOf, heldOut } from "./index";

const { intents, examples, pairs } = corpusOf(catalog);
const ids = intents.map(({ id }) => id);
const keptOut = ["calibration", "test", "ambiguous"].flatMap(heldOut);

test("every action has at least 40 different examples", () => {
  const count = (id) => new Set(examples.filter(({ label }) => label === id).map(({ text }) => text)).size;
  expect(ids).toEqual(expect.arrayContaining([...catalog.actions.keys()]));
  expect(ids.filter((id) => count(id) < 40)).toEqual([]);
});

test("examples and questions name only known ids, and each id is known once", () => {
  const named = [...examples, ...keptOut].flatMap(({ label }) => label.split(" "));
  expect(new Set([...named, ...pairs.flatMap(({ between }) => between)])).toEqual(new Set([...ids, none]));
  expect(new Set(ids).size).toBe(ids.length);
});

test("no held-out message is trained on", () => {
  const trained = new Set(examples.map(({ text }) => fold(text)));
  expect(keptOut.filter(({ text }) => trained.has(fold(text)))).toEqual([]);
});

const plan = sharedFile("../catalog.md");

test.skipIf(!plan)("every action and colliding pair of the specified catalog exists", () => {
  const text = readFileSync(plan, "utf8");
  // A cell reads "`invoice.` list, get **C**; `datev.export`".
  const specified = [...text.matchAll(/^\|.*\|(.*)\|$/gm)]
    .flatMap(([, cell]) => [...cell.matchAll(/`(\w+\.\w*)`([^;]*)/g)])
    .flatMap(([, prefix, names]) => (names.match(/[a-z_]+/g) ?? [""]).map((name) => prefix + name));
  expect(specified.length).toBeGreaterThan(150);
  expect(specified.filter((id) => !catalog.actions.has(id))).toEqual([]);

  const colliding = [...text.matchAll(/(\w+\.\w+)\s\/\s(\w+\.\w+)/g)];
  expect(colliding.length).toBeGreaterThanOrEqual(10);
  expect(colliding.filter(([, one, other]) => !pairOf(pairs, one, other))).toEqual([]);
});

test.skipIf(!plan)("every playbook of the specified catalog exists", () => {
  const [, listed] = /^## Playbooks.*\n\n([^.]+)\./m.exec(readFileSync(plan, "utf8"));
  const names = listed.split(/,\s+/);
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !existsSync(inPackage("..", "..", "workflows", `${name}.md`)))).toEqual([]);
});
