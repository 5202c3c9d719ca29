import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bic, businessId, iban, isTaxId, isVatId, steuernummer, taxId, vatId } from ".";
import { beside, label, outcome } from "./fixtures";

const fields = {
  steuernummer: steuernummer({ label }),
  taxId: taxId({ label }),
  vatId: vatId({ label }),
  businessId: businessId({ label }),
  iban: iban({ label }),
  bic: bic({ label }),
};

describe("an identifier", () => {
  it.each([
    ["taxId", "86 095 742 719", "86095742719"],
    ["taxId", "86/095/742/719", "86095742719"],
    ["taxId", "Steuer-ID: 86.095.742.719", "86095742719"],
    ["taxId", "Steuerliche Identifikationsnummer (IdNr.) 86095742719", "86095742719"],
    ["taxId", 86095742719, "86095742719"],
    ["vatId", "USt-IdNr.: de 123 456 788", "DE123456788"],
    ["vatId", "VAT ID DE-123.456.788", "DE123456788"],
    ["vatId", "USt-IdNr. gem. § 27a UStG: DE123456788", "DE123456788"],
    ["vatId", 123456788, "DE123456788"],
    ["businessId", "W-IdNr. de123456788 – 00001", "DE123456788-00001"],
    ["businessId", "DE12345678800002", "DE123456788-00002"],
    ["iban", "IBAN: de89 3704 0044 0532 0130 00", "DE89370400440532013000"],
    ["iban", "IBANDE89370400440532013000", "DE89370400440532013000"],
    ["iban", "NO93 8601 1117 947", "NO9386011117947"],
    ["bic", "BIC/SWIFT: coba de ff xxx", "COBADEFFXXX"],
    ["bic", "BYLADEMMVAT", "BYLADEMMVAT"],
  ])("in %s is read from %j", (name, typed, stored) => {
    expect(outcome(fields[name], typed)).toBe(stored);
    expect(outcome(fields[name], fields[name].edit(stored))).toBe(stored);
  });

  it.each([
    ["taxId", "86095742718", /not a valid IdNr.*not the tax number/],
    ["taxId", "8609574271", /That is 10 digits.*has 11 digits/],
    ["taxId", "02476291358", /test number/],
    ["vatId", "DE123456789", /check digit does not fit/],
    ["vatId", "DE12345678", /That is 8 digits/],
    ["vatId", "ATU13585627", /DE and 9 digits/],
    ["businessId", "DE123456788-1", /counted from 00001/],
    ["iban", "DE89 3704 0044 0532 0130 0", /has 22 characters, and this one has 21/],
    ["iban", "DE88 3704 0044 0532 0130 00", /check digit does not fit/],
    ["bic", "Sparkasse", /8 or 11 characters/],
  ])("in %s is refused as %j with the cause", (name, typed, cause) => {
    expect(outcome(fields[name], typed).message.en).toMatch(cause);
  });

  it.each([
    ["taxId", "Geboren 1.2.1990, Steuer-ID 86 095 742 719.", "86095742719"],
    ["vatId", "wir haben die de 123456788 seit 2020", "DE123456788"],
    ["businessId", "It is DE123456788-00001, I think", "DE123456788-00001"],
    ["iban", "am 12 Mai: DE89 3704 0044 0532 0130 00 bei der Bank", "DE89370400440532013000"],
    ["iban", "use GB29 NWBK 6016 1331 9268 19 please", "GB29NWBK60161331926819"],
    ["bic", "Commerzbank, COBADEFFXXX, Dresden", "COBADEFFXXX"],
  ])("in %s is found in %j", (name, sentence, stored) => {
    expect(outcome(fields[name], fields[name].find(sentence, beside()))).toBe(stored);
  });
});

describe("the wrong kind of number", () => {
  const specimens = [
    ["steuernummer", "198/815/08152", "a tax number"],
    ["steuernummer", "1121081508150", "a tax number"],
    ["taxId", "86095742719", "a personal tax ID"],
    ["taxId", "47 036 892 816", "a personal tax ID"],
    ["vatId", "DE123456788", "a VAT ID"],
    ["businessId", "DE123456788-00001", "a business ID"],
    ["iban", "DE89 3704 0044 0532 0130 00", "an IBAN"],
    ["bic", "COBADEFFXXX", "a BIC"],
    ["none", "HRB 12345", "a commercial register number"],
  ];

  it.each(specimens)("is named when it is %s %s", (kind, number, name) => {
    // A W-IdNr without its suffix cannot be told from a USt-IdNr.
    const others = Object.keys(fields).filter(
      (one) => one !== kind && `${kind} ${one}` !== "vatId businessId",
    );
    for (const other of others) {
      expect(outcome(fields[other], number).message.en, other).toMatch(
        new RegExp(`^That looks like ${name}.*\\. The `),
      );
    }
  });
});

describe("any identifier", () => {
  const options = { seed: 1, numRuns: 500 };
  const completed = (start, isValid) => [..."0123456789"].map((last) => start + last).find(isValid);
  const anyTaxId = fc
    .tuple(fc.shuffledSubarray([..."0123456789"], { minLength: 9, maxLength: 9 }), fc.nat(8), fc.nat(9))
    .map(([digits, twice, at]) => completed(digits.toSpliced(at, 0, digits[twice]).join(""), isTaxId))
    .filter(Boolean);
  const anyVatId = fc.stringMatching(/^DE[1-9]\d{7}$/).map((start) => completed(start, isVatId));

  it.each([
    ["taxId", anyTaxId],
    ["vatId", anyVatId],
  ])("in %s is refused with one digit mistyped", (name, numbers) => {
    const property = fc.property(numbers, fc.nat(8), fc.integer({ min: 1, max: 9 }), (number, back, step) => {
      const at = number.length - 1 - back;
      const mistyped = [...number].with(at, String((Number(number[at]) + step) % 10)).join("");
      expect(outcome(fields[name], fields[name].edit(number))).toBe(number);
      expect(outcome(fields[name], mistyped)).toHaveProperty("code");
    });
    fc.assert(property, options);
  });

  it("that is an IdNr is never taken for a Steuernummer, and is named", () => {
    const places = fc.constantFrom({}, { postcode: "80331" }, { postcode: "50667" });
    const property = fc.property(anyTaxId, places, (number, place) => {
      expect(outcome(fields.steuernummer, number, place).message.en).toMatch(
        /^That looks like a personal tax ID/,
      );
    });
    fc.assert(property, options);
  });

  it("is stored in a form that reads the same again, whatever was typed", () => {
    const typed = fc.oneof(
      fc.jsonValue(),
      fc.string({ unit: "binary" }),
      fc.stringMatching(/^(DE)?[\d /]{9,15}$/),
    );
    const property = fc.property(fc.constantFrom(...Object.values(fields)), typed, (field, given) => {
      const result = outcome(field, given);
      if (typeof result === "string") expect(outcome(field, result)).toBe(result);
      else expect(result.message.de).not.toMatch(/undefined/);
    });
    fc.assert(property, options);
  });
});
