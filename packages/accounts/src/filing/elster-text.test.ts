import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forElster, refusedByElster } from "./elster-text";

describe("ELSTER's characters", () => {
  test.each([
    ["Łukasz Wałęsa", "Lukasz Walesa"],
    ["Ayşe Doğan-Yıldız", "Ayse Dogan-Yildiz"],
    ["Đorđe Šarić", "Dorde Šaric"],
    ["Nguyễn", "Nguyen"],
    ["„Zum Löwen“ – O’Neill …", `"Zum Löwen" - O'Neill ...`],
    ["Mu\u0308ller\u00a0& Söhne\nzwei\u00adte Zeile", "Müller & Söhne zweite Zeile"],
    ["Œuvre für 5 € in Ærø, § 3", "Œuvre für 5 € in Ærø, § 3"],
    ["12 ½", "12 1/2"],
  ])("%s is written %s", (given, written) => {
    expect(forElster(given)).toBe(written);
    expect(refusedByElster(given)).toEqual([]);
  });

  test("what has no Latin spelling is named instead of dropped", () => {
    expect(forElster("Анна Li")).toBe("Анна Li");
    expect(refusedByElster("Анна Li")).toEqual(["А", "н", "а"]);
  });

  test("a second pass changes nothing in Latin text", () => {
    const latin = fc.string({ unit: fc.integer({ min: 0x20, max: 0x24f }).map(String.fromCodePoint) });
    fc.assert(
      fc.property(latin, (text) => forElster(forElster(text)) === forElster(text)),
      { seed: 1 },
    );
  });
});
