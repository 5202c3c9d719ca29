import { readFileSync } from "node:fs";
import { sharedFile } from "@prokura/testing";
import { expect, it } from "vitest";
import { landOfPostcode } from "./laender";

it.each([
  ["01067", "SN"],
  ["10115", "BE"],
  ["80331", "BY"],
  ["12529", undefined],
  ["22113", undefined],
  ["89231", undefined],
  ["1067", undefined],
  ["", undefined],
])("takes the postcode %j for %s", (postcode, land) => {
  expect(landOfPostcode(postcode)).toBe(land);
});

const offices = sharedFile("formation/offices/finanzaemter.json");
const numbers = "10SL 11BE 21SH 22HH 23NI 24HB 26HE 27RP 28BW 30BB 31ST 32SN 40MV 41TH 5NW 9BY".split(" ");

it.skipIf(!offices)("places most tax offices, and none in another Land than its number says", () => {
  const all = JSON.parse(readFileSync(offices, "utf8")).map(({ buFaNr, name, hausanschrift }) => ({
    name,
    land: numbers.find((one) => buFaNr.startsWith(one.slice(0, -2))).slice(-2),
    found: landOfPostcode(hausanschrift?.plz ?? ""),
  }));
  // The federal office in Bonn has a number among Bavaria's.
  const placed = all.filter(({ name, found }) => found && !name.startsWith("Bundes"));
  expect(placed.filter(({ land, found }) => land !== found)).toEqual([]);
  expect(placed.length / all.length).toBeGreaterThan(0.7);
});
