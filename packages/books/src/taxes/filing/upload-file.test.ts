import { readFileSync } from "node:fs";
import { readXml } from "@prokura/services/xml";
import { sharedFile } from "@prokura/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { monthOf, quarterOf } from "../../periods/period";
import type { Declared } from "./declared";
import { uploadXml } from "./upload-file";

const sample: Declared = {
  period: monthOf("2027-01-01"),
  business: { name: "Müller & Söhne", street: "Beispielweg 1", postcode: "80331", city: "München" },
  taxNumber: "9198011310010",
  kennzahlen: {
    81: 1_000_000,
    86: 50_000,
    21: 200_000,
    46: 10_000,
    47: 1900,
    66: 25_040,
    67: 1900,
    83: 168_460,
  },
};

const decoded = (bytes: Uint8Array): string => new TextDecoder("iso-8859-15").decode(bytes);
const xmlOf = (changes: Partial<Declared>): string =>
  decoded(uploadXml({ ...sample, ...changes }, "2027-02-05"));

test.for([
  ["ustva-2027-01.xml", monthOf("2027-01-01"), "2027-02-05"],
  ["ustva-2026-44.xml", quarterOf("2026-12-01"), "2027-01-02"],
] as const)("is %s byte for byte, but for its indentation", ([name, period, today], { skip }) => {
  const expected = readFileSync(sharedFile(`books/made/${name}`) ?? skip(), "latin1");
  const written = Buffer.from(uploadXml({ ...sample, period }, today)).toString("latin1");
  expect(written).toBe(expected.replace(/>\s+/g, ">"));
});

test("marks a correction ahead of the figures, and keeps signs and the zero of a pair", () => {
  const kennzahlen = { 81: -20_000, 84: 0, 85: 10, 39: 5, 83: -3795 };
  expect(xmlOf({ kennzahlen, corrects: {} })).toContain(
    "</Steuernummer><Kz10>1</Kz10><Kz39>0.05</Kz39><Kz81>-200</Kz81><Kz83>-37.95</Kz83><Kz84>0</Kz84><Kz85>0.10</Kz85></Ums",
  );
});

test("writes what the character set lacks in other letters, and cuts to length", () => {
  const business = {
    name: "Łódź „Œuvre“ 5 € 🚀 <b>",
    street: `${"ß".repeat(29)}&Co 1`,
    postcode: "01099",
    city: "Dresden",
  };
  expect(xmlOf({ business })).toContain(
    `<Name>Lódz &quot;Œuvre&quot; 5 € &lt;b&gt;</Name><Strasse>${"ß".repeat(29)}&amp;</Strasse><PLZ>01099</PLZ>`,
  );
  expect(xmlOf({ business: { ...business, name: "Анна" } })).not.toContain("DatenLieferant");
});

test("no name breaks the file or its limits", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 120 }), (text) => {
      const xml = xmlOf({ business: { ...sample.business, name: `A${text}` } });
      const { Anmeldungssteuern } = readXml(xml) as {
        Anmeldungssteuern: { DatenLieferant: { Name: string } };
      };
      expect(Anmeldungssteuern.DatenLieferant.Name).toMatch(/^\P{Cc}{1,45}$/u);
      expect(xml.slice(xml.indexOf("</Name>"))).toBe(xmlOf({}).slice(xmlOf({}).indexOf("</Name>")));
    }),
    { seed: 1 },
  );
});
