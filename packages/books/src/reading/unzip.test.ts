import { crc32 } from "node:zlib";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { refusalOf, workbookOf } from "./statements/fixtures";
import { unzip } from "./unzip";

const table = Buffer.from("Buchungstag;Betrag\n01.10.2026;-9,90\n".repeat(100));
const zip = (files, level = 6) => Buffer.from(zipSync(files, { level }));
const header = (archive) => archive.lastIndexOf("PK\x01\x02");

/** Each file's size, or why it was left out. */
async function outcomes(archive) {
  const found = {};
  await unzip(archive, ({ name, bytes, problem }) => {
    found[name] = bytes?.length ?? problem.en;
  });
  return found;
}

it.each([0, 6])(
  "unpacks no more than an entry states, and goes on with the others (level %i)",
  async (level) => {
    const archive = zip({ "whole.csv": table, "empty.csv": Buffer.alloc(0), "larger.csv": table }, level);
    archive.writeUInt32LE(10, header(archive) + 24);
    if (level > 0) archive.writeUInt32LE(crc32(table.subarray(0, 10)), header(archive) + 16);
    expect(await outcomes(archive)).toEqual({
      "whole.csv": table.length,
      "empty.csv": "The file is empty.",
      "larger.csv": expect.stringContaining("cannot be unpacked"),
    });
  },
);

it("does the same for the parts of a workbook", async () => {
  const workbook = Buffer.from(
    workbookOf([
      ["Buchungstag", "Betrag"],
      ["01.10.2026", -9.9],
    ]),
  );
  expect(await refusalOf(workbook)).toBe("");
  workbook.writeUInt32LE(10, header(workbook) + 24);
  expect(await refusalOf(workbook)).toMatch(/Excel file is damaged/);
});

it("finds an entry whose place is in a ZIP64 field", async () => {
  const archive = zip({ "a.csv": [table, { extra: { 7: new Uint8Array(3), 9: new Uint8Array(8) } }] });
  // fflate writes no field of id 1 on request, so the second one is renamed.
  archive.writeUInt16LE(1, header(archive) + 46 + "a.csv".length + 4 + 3);
  archive.writeUInt32LE(0xffffffff, header(archive) + 42);
  expect(await outcomes(archive)).toEqual({ "a.csv": table.length });
});

it("stops at the fourth archive within an archive, and at too many files", async () => {
  const nested = [1, 2, 3].reduce((inner) => zip({ "inner.zip": inner }), zip({ "a.csv": table }));
  expect(await outcomes(nested)).toEqual({ "inner.zip": expect.stringContaining("More than 3 archives") });
  const many = zip(Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`${at}.csv`, table])));
  await expect(outcomes(many)).rejects.toMatchObject({ problems: [{ code: "archiveTooLarge" }] });
});
