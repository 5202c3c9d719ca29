import { afterAll, expect, it } from "vitest";
import { openPool } from "../../packages/books/src/reading/pool";
import { eInvoice, zip } from "./files";

const closing = new AbortController();
afterAll(() => closing.abort());
const limits = { seconds: 60, megabytes: 512 };
const names = ["1.xml", "2.xml", "3.xml", "4.xml", "5.xml"];
const archive = zip(Object.fromEntries(names.map((name) => [name, eInvoice()])));

it("hands over messages in order and before the result, and stops a task whose listener throws", async () => {
  const pool = openPool(closing.signal, limits);
  const heard = [];
  await pool.run("unzip", archive, async ({ name }) =>
    heard.push(await new Promise((resolve) => setImmediate(resolve, name))),
  );
  expect(heard).toEqual(names);
  await expect(pool.run("unzip", archive, () => Promise.reject(new Error("disk full")))).rejects.toThrow(
    "disk full",
  );
  expect(await pool.run("kind", archive)).toBe("archive");
});

it("refuses a task that is past its time", async () => {
  const pool = openPool(closing.signal, { ...limits, seconds: 0.05 });
  const dawdle = () => new Promise((resolve) => setTimeout(resolve, 100));
  await expect(pool.run("unzip", archive, dawdle)).rejects.toMatchObject({
    problems: [{ code: "tookTooLong" }],
  });
});

it("throws at shutdown, which is no verdict on the file", async () => {
  const shutdown = new AbortController();
  const error = await openPool(shutdown.signal, limits)
    .run("unzip", archive, () => shutdown.abort())
    .catch((error) => error);
  expect(error).toBeInstanceOf(Error);
  expect(error.problems).toBeUndefined();
});
