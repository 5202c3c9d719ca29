import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { catalog } from "@prokura/catalog";
import { describeCatalog } from "@prokura/core";
import { loadLibrary } from "@prokura/services/library";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";

const { playbooks } = loadLibrary();
const entries = [...catalog.actions.values()];

/** Codes are made where a rule breaks, so only the source knows them all. */
const source = readdirSync("packages")
  .map((name) => join("packages", name, "src"))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, String(file))))
  .filter((path) => /(?<!\.test|fixtures)\.ts$/.test(path))
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");
const codeLines = source.match(/(?:\bcode:|\bcode ?=|\brefuse\(|\bfinding\()\s*.*/g) ?? [];
const codes = codeLines.flatMap((line) => line.match(/(?<=")\w+(?=")/g) ?? []);
const states =
  readFileSync("packages/core/src/flow/evaluate.ts", "utf8")
    .match(/(?<=export type Status =)[^;]*/)?.[0]
    .match(/\w+/g) ?? [];

/** Every key and every allowed value of a JSON schema. */
const wordsOf = (schema) => JSON.stringify(schema).match(/(?<=")\w+(?=")/g) ?? [];

describe.each(playbooks)("the playbook $name", ({ room, actions, body }) => {
  it("belongs to a room that exists", () => {
    expect(entries.map((entry) => entry.room.id)).toContain(room);
  });

  it("names actions, and only ones that exist", () => {
    expect(actions).not.toEqual([]);
    expect(actions.filter((id) => !catalog.actions.has(id))).toEqual([]);
  });

  it("names only codes, sections, inputs and states that exist", () => {
    const ofRoom = describeCatalog(catalog).filter((action) => action.room === room);
    const sections = entries.flatMap((entry) =>
      entry.room.id === room ? Object.keys(entry.room.flow?.declaration.sections ?? {}) : [],
    );
    const known = new Set([
      ...codes,
      ...states,
      ...sections,
      ...ofRoom.flatMap(({ inputSchema }) => wordsOf(inputSchema)),
    ]);
    const named = body.split("`").filter((_, index) => index % 2 === 1);
    const others = named.filter((name) => name !== "sections.missing" && !actions.includes(name));
    expect(others.filter((name) => !known.has(name))).toEqual([]);
  });

  it("points only to playbooks that exist", () => {
    const pointed = body.match(/(?<=(?:follow|go on with) )\w+(?:-\w+)+/g) ?? [];
    expect(pointed.filter((name) => !playbooks.some((other) => other.name === name))).toEqual([]);
  });

  it("neither numbers nor counts steps", () => {
    expect(body).not.toMatch(/^\s*\d+[.)]\s|\bstep (\d|one|two|three)|\b(\d+|two|three|four|five) steps/im);
  });

  it("stays within 480 tokens", () => {
    expect(countTokens(body)).toBeLessThanOrEqual(480);
  });
});
