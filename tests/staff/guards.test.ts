import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const source = "apps/web/src/";
const files = readdirSync(source, { recursive: true, encoding: "utf8" })
  .filter((path) => /^(admin|app\/admin|app\/api\/admin)\/.*\.tsx?$/.test(path))
  .map((path) => ({ path, text: readFileSync(source + path, "utf8") }));

/** Each top-level statement that exports a value. The formatter starts those, and nothing inside them, at the margin. */
const exportsOf = (text) =>
  text.split(/^(?=[a-z])/m).filter((part) => /^export (?!type |interface )/.test(part));

const awaitsStaffFirst = (code) =>
  /^export (default )?async function /.test(code) &&
  /^await (Promise\.all\(\[\s*)?requireStaff\(\)/.test(code.slice(code.indexOf("await ")));

function unguarded(picked, exported, isGuarded) {
  const all = files
    .filter(picked)
    .flatMap(({ path, text }) => exportsOf(text).map((code) => ({ path, code })))
    .filter(({ code }) => exported.test(code));
  expect(all.length).toBeGreaterThan(0);
  return all
    .filter(({ code }) => !isGuarded(code))
    .map(({ path, code }) => `${path}: ${code.split("\n")[0]}`);
}

test("the check itself tells a guarded function from one that is not", () => {
  const module = `"use server";
export async function guarded() {
  await requireStaff();
}
export async function late() {
  await erase();
  await requireStaff();
}
export async function never() {
  return erase();
}
async function helper() {
  await requireStaff();
}
export { erase } from "./elsewhere";
`;
  expect(exportsOf(module).map(awaitsStaffFirst)).toEqual([true, false, false, false]);
});

test("every server action of the admin view begins with requireStaff", () => {
  expect(unguarded(({ text }) => /^"use server"/m.test(text), /^/, awaitsStaffFirst)).toEqual([]);
  const inline = files.filter(({ text }) => /^[ \t]+"use server"/m.test(text));
  expect(inline.map(({ path }) => path)).toEqual([]);
});

test("every admin page begins with requireStaff", () => {
  expect(
    unguarded(({ path }) => path.endsWith("/page.tsx"), /^export (default|\{)/, awaitsStaffFirst),
  ).toEqual([]);
});

test("every admin route is a staffRoute", () => {
  const isGuarded = (code) => /^export const [A-Z]+ = staffRoute\b/.test(code);
  expect(unguarded(({ path }) => path.endsWith("/route.ts"), /^/, isGuarded)).toEqual([]);
});
