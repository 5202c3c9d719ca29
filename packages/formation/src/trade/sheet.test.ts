import { bakeryBranchTrade as bakery, soleTraderTrade as shop } from "@prokura/testing";
import { extractText } from "unpdf";
import { describe, expect, it } from "vitest";
import { gewA1Sheet } from "./document";
import { evaluateCalls } from "./fixtures";
import { gewA1, tradeSheet } from "./sheet";

const rowsOf = (...trade) => tradeSheet(evaluateCalls(...trade).answers).flatMap(({ rows }) => rows);
const inField = (number, ...trade) =>
  rowsOf(...trade)
    .filter(({ label }) => label.startsWith(`${number} `))
    .map(({ value }) => value);

describe("the sheet", () => {
  it("runs through fields 1 to 31 in order", () => {
    const labels = gewA1(evaluateCalls(shop).answers).form.flatMap(({ rows }) =>
      rows.map(({ label }) => label),
    );
    const numbers = labels.map((label) => Number.parseInt(label, 10)).filter(Boolean);
    expect([...new Set(numbers)]).toEqual(Array.from({ length: 31 }, (_, index) => index + 1));
  });

  it("leaves a sole trader's name to fields 4 and 5", () => {
    expect([1, 2, 3, 4, 5, 12, 22, 27, 28].map((number) => inField(number, shop))).toEqual([
      ...[[], [], ["Speiche & Klingel"], ["Kaminski"], ["Jördis"]],
      ...[[], ["keine"], [], []],
    ]);
  });

  it("adds “(in Gründung)” and leaves the register out before the entry", () => {
    const founding = { "basics.inRegister": false, "basics.name": "Kornblume GmbH" };
    expect([inField(1, bakery, founding), inField(2, bakery, founding)]).toEqual([
      ["Kornblume GmbH (in Gründung)"],
      [],
    ]);
  });

  it.each([
    [2, ["Amtsgericht Dresden", "HRB 999123"]],
    [10, ["ja", "Polen", "nein", "Türkei"]],
    [12, ["2"]],
    [16, ["Bischofsweg 30", "01099", "Dresden", "buero@example.com"]],
    [18, [expect.stringMatching(/waren \(Schwerpunkt\); Betrieb eines Cafés/)]],
    [22, ["2", "3"]],
    [27, ["BGN", "nicht bekannt"]],
    [29, ["ja", "04.11.2026", "Handwerkskammer Dresden"]],
    [30, ["ja", "08.05.2025", "Ausländerbehörde Dresden"]],
  ])("fills field %i for a company's branch", (number, values) =>
    expect(inField(number, bakery)).toEqual(values),
  );

  it("has a place for every answer that is no mere gate", () => {
    const { sheet } = evaluateCalls(bakery);
    const shown = rowsOf(bakery).map(({ path }) => path);
    const answered = Object.keys(sheet.sections)
      .flatMap((key) => sheet.entriesOf(key))
      .flatMap((entry) => Object.keys(entry.values()).map((name) => `${entry.path}.${name}`));
    expect(answered.filter((path) => !shown.includes(path) && !/\.(id|country)$/.test(path))).toEqual([
      "basics.legalForm",
      "basics.inRegister",
      "predecessor.knowsInsurer",
      // In field 18, with the main one.
      "business.furtherActivities",
      "business.hasStaff",
      // "Not needed" is a blank.
      "permits.licence",
    ]);
  });
});

it("prints the sheet's values, to be signed before a supplementary sheet on a page of its own", async () => {
  const stamp = { at: new Date("2027-01-02"), fingerprint: "3fa9c01b77e2" };
  const { text } = await extractText(await gewA1Sheet.render(evaluateCalls(bakery).answers, stamp));
  const pages = text.map((page) => page.replace(/\s+/g, " "));
  expect(rowsOf(bakery).filter(({ value }) => !pages.join(" ").includes(value))).toEqual([]);
  expect(pages[0]).toMatch(/Kein amtlicher Vordruck.*2019.*2023/);
  expect(pages.at(-2)).toMatch(/32 Datum.*33 Unterschrift/);
  expect(pages.at(-1)).toMatch(/^Beiblatt 1.*Yıldız/);
});
