import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSteuernummer, landOfOffice, localSteuernummer, steuernummer, steuernummerIn } from ".";
import { beside, label, outcome } from "./fixtures";

const field = steuernummer({ label });
const berlin = { postcode: "10115" };

describe("a Steuernummer", () => {
  it.each([
    "21/815/08150",
    "21 815 08150",
    "21.815.08150",
    "21 / 815 / 08150.",
    "St.-Nr.: 21/815/08150",
    "Meine Steuernummer ist 21/815/08150",
    "\u202a21\u2011815\u201108150\u00a0",
    2181508150,
    1121081508150,
    "1121/0/815/08150",
    "112181508150",
  ])("is read from %j", (typed) => {
    expect(outcome(field, typed, berlin)).toBe("1121081508150");
  });

  it("gets back the 0 that a JSON number has lost", () => {
    expect(outcome(field, 5381508158, { taxOfficeNumber: "2653" })).toBe("2653081508158");
  });

  it("takes its Land from its own words before the office's, and from the office before the postcode", () => {
    const around = { taxOfficeNumber: "4151", postcode: "80331" };
    expect(outcome(field, "198/815/08152", around)).toBe("4198081508152");
    expect(outcome(field, "Sachsen-Anhalt, 198/815/08152", around)).toBe("3198081508152");
    expect(outcome(field, "198/815/08152", { postcode: "80331" })).toBe("9198081508152");
  });

  it("asks for the Land where several fit", () => {
    const { code, choices } = outcome(field, "198/815/08152");
    expect(code).toBe("landNeeded");
    expect(choices.map(({ label }) => label.en)).toContain("198/815/08152 (Thuringia)");
  });

  it("is not moved to another Land unasked", () => {
    expect(outcome(field, "400/8150/8159", berlin)).toMatchObject({
      code: "notOfThisLand",
      choices: [{ value: "5400081508159" }],
    });
    expect(outcome(field, "5400081508159", berlin)).toBe("5400081508159");
  });

  it.each([
    ["1121081508151", /check digit does not fit/],
    ["21/815/0815", /That is 9 digits/],
    ["7121081508150", /begins with the number of a tax office/],
    ["habe ich nicht", /^Enter a tax number/],
  ])("is refused as %j with the cause", (typed, cause) => {
    expect(outcome(field, typed).message.en).toMatch(cause);
  });

  it.each([
    ["Das Amt in Thüringen schrieb am 3.1.2027: 198/815/08152.", "4198081508152"],
    ["seit 2019, Nummer 21/815/08150, danke", "1121081508150"],
  ])("is found in %j", (sentence, stored) => {
    expect(outcome(field, field.find(sentence, beside()), berlin)).toBe(stored);
  });

  it("is not found in a phone number or an IBAN", () => {
    for (const sentence of ["Tel. +49 30 12345678", "DE89 3704 0044 0532 0130 00"]) {
      expect(field.find(sentence, beside())).toBeUndefined();
    }
  });
});

describe("any Steuernummer", () => {
  const offices = "10 11 21 22 23 24 26 27 28 30 31 32 40 41 51 53 91 92".split(" ");
  const twelveDigits = fc
    .tuple(fc.constantFrom(...offices), fc.stringMatching(/^\d\d0[1-8]\d{6}$/))
    .map((parts) => parts.join(""));
  const completions = (start: string) => [..."0123456789"].map((last) => start + last).filter(isSteuernummer);
  const anyNumber = twelveDigits.map((start) => completions(start)[0]).filter(Boolean);
  const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 500 });

  it("has at most one check digit", () => {
    holds(twelveDigits, (start) => completions(start).length <= 1);
  });

  it("comes back from its local form, and from what its input holds", () => {
    holds(anyNumber, (number) => {
      expect(steuernummerIn(landOfOffice(number), localSteuernummer(number))).toBe(number);
      expect(outcome(field, field.edit(number), berlin)).toBe(number);
    });
  });

  it("is taken or offered without its Land, and never mistaken for another", () => {
    holds(anyNumber, (number) => {
      const result = outcome(field, localSteuernummer(number));
      expect(result.choices?.map(({ value }) => value) ?? [result]).toContain(number);
    });
  });
});
