import { describe, expect, it } from "vitest";
import { readLeitwegId } from "./leitweg-id";
import { countryOfVatId, readVatId } from "./vat-id";

const ofEachState =
  `ATU12345675 BE0776091951 BG1234567890 CY10259033P CZ123456789 DE123456788 DK13585628 EE100594102 EL094259216
   ESX2482300W FI20774740 FRK7399859412 HR33392005961 HU12892312 IE6433435OA IT00743110157 LT100001919017 LU15027442
   LV40003521600 MT11679112 NL004495445B01 PL8567346215 PT501964843 RO1854729 SE123456789701 SI50223054 SK2022749619`.split(
    /\s+/,
  );

describe("a client's VAT ID", () => {
  it.each(ofEachState)("takes %s as people type it, and not with digits too many", (id) => {
    const country = countryOfVatId(id);
    for (const typed of [id, id.toLowerCase().replace(/.{3}/g, "$& "), id.slice(2), `VAT no.: ${id}`]) {
      expect(readVatId(typed, country)).toBe(id);
    }
    expect(() => readVatId(`${id}0000`, country)).toThrow("notAVatId");
  });

  it("has to be of the client's member state, which for Greece is EL", () => {
    expect(() => readVatId("ATU12345675", "DE")).toThrow("vatIdOfOtherCountry");
    expect(readVatId("GR094259216", "GR")).toBe("EL094259216");
  });

  it("may, outside the EU, be of that country or of a member state", () => {
    expect(readVatId("CHE-123.456.789 MWST", "CH")).toBe("CHE123456789MWST");
    expect(readVatId("IE6433435F", "US")).toBe("IE6433435F");
    expect(() => readVatId("12-3456789", "US")).toThrow("notAVatId");
  });
});

describe("a Leitweg-ID", () => {
  it.each(["04011000-1234512345-06", "991-33333TEST-33", "99-92"])(
    "takes %s, and no slip of one digit",
    (id) => {
      expect(readLeitwegId(` ${id.toLowerCase().replace("-", "–")}`)).toBe(id);
      for (const { 0: digit, index } of id.matchAll(/\d/g)) {
        const slip = id.slice(0, index) + ((Number(digit) + 1) % 10) + id.slice(index + 1);
        expect(() => readLeitwegId(slip)).toThrow("notALeitwegId");
      }
    },
  );
});
