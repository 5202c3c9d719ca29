import { readFileSync } from "node:fs";
import { sharedFile } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { businessId, iban, localSteuernummer, steuernummer, steuernummerIn, taxId, vatId } from ".";
import { label, outcome } from "./fixtures";

function vectors(name: string) {
  const path = sharedFile(`formation/vectors/${name}.json`);
  return path && JSON.parse(readFileSync(path, "utf8"));
}
const [identifiers, numbers] = [vectors("identifiers"), vectors("steuernummer")];

describe.skipIf(!identifiers)("the public identifier vectors", () => {
  it.each([
    ["idnr", taxId],
    ["ustIdNr", vatId],
    ["wIdNr", businessId],
    ["iban", iban],
  ])("pass for %s", (name, kind) => {
    const { valid, invalid } = identifiers[name];
    expect(valid.map((number) => outcome(kind({ label }), number))).toEqual(valid);
    for (const number of invalid) expect(outcome(kind({ label }), number), number).toHaveProperty("code");
  });

  it("have their test numbers refused as such", () => {
    const { testOnly } = identifiers.idnr;
    expect(testOnly.map((number) => outcome(taxId({ label }), number).code)).toEqual(
      testOnly.map(() => "testTaxId"),
    );
  });
});

describe.skipIf(!numbers)("the public Steuernummer vectors", () => {
  const field = steuernummer({ label, placedBy: ["land"] });
  const valid = () => [...numbers.valid, ...numbers.validBerlinEdges];

  it("are read in both forms and converted both ways", () => {
    for (const { land, local, elster } of valid()) {
      expect([outcome(field, elster), outcome(field, local, { land })]).toEqual([elster, elster]);
      expect([localSteuernummer(elster), steuernummerIn(land, local)]).toEqual([local, elster]);
    }
  });

  it("are never given the wrong Land, and are offered their own", () => {
    for (const { local, elster } of valid()) {
      const result = outcome(field, local);
      expect(result.choices?.map(({ value }) => value) ?? [result], local).toContain(elster);
    }
  });

  it("are refused with a wrong check digit", () => {
    for (const { land, local, elster } of numbers.wrongCheckDigit) {
      expect(outcome(field, elster), elster).toHaveProperty("code", "notASteuernummer");
      expect(outcome(field, local, { land }), local).toHaveProperty("code");
    }
  });

  it("are named when given as an IdNr", () => {
    for (const { local, elster } of valid()) {
      for (const number of [local, elster]) {
        expect(outcome(taxId({ label }), number).message.en, number).toMatch(
          /^That (looks|is written) like a tax number/,
        );
      }
    }
  });
});
