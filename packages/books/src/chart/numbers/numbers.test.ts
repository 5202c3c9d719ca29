import { isRefusal } from "@prokura/core";
import { charts } from "@prokura/db";
import { expect, test } from "vitest";
import { extendable } from "../new-account";
import { standardAccounts } from "../standard";
import { reservedNumbers } from "./kept";
import { faultOf, freeNumber, isFarOff } from "./numbers";
import { readNumber } from "./read-number";

function read(typed, category = "software", chart = "skr03") {
  const others = [{ id: "1", name: "Cloud", category: "software", numbers: { skr03: 4966, skr04: 6839 } }];
  try {
    return readNumber(typed, { chart, category, others }, "number");
  } catch (error) {
    if (isRefusal(error)) return error.problems[0].message.en;
    throw error;
  }
}

test.each(charts)("%s has a free number near each category, again and again", (chart) => {
  for (const category of extendable) {
    const spot = { chart, category, others: [] };
    for (let made = 0; made < 5; made++) {
      const number = freeNumber(spot);
      expect([category, faultOf(number, spot), isFarOff(number, spot)]).toEqual([category, undefined, false]);
      spot.others.push({ numbers: { [chart]: number } });
    }
  }
});

test.each(charts)("%s keeps each automatic account that Prokura posts to", (chart) => {
  const automatic = standardAccounts.filter(({ isAutomatic }) => isAutomatic);
  expect(automatic.filter(({ numbers }) => !reservedNumbers[chart].has(numbers[chart]))).toEqual([]);
});

test("takes numbers as they are typed, and proposes the next free one", () => {
  expect([read("4965"), read("Konto 4967"), read("4.968"), read(undefined)]).toEqual([
    4965, 4967, 4968, 4967,
  ]);
  expect([read("0491", "equipment"), read("491", "equipment")]).toEqual([491, 491]);
});

test.each([
  ["4930", "software", "already the account “Office supplies”. 4967 is free"],
  ["4966", "software", "already the account “Cloud”"],
  ["6838", "software", "begins with 4"],
  ["8401", "sales", "automatic account"],
  ["1210", "securityDeposit", "reserves 1210"],
  ["49650", "software", "four digits"],
  ["496", "software", "four digits"],
  ["0000", "equipment", "four digits"],
  ["vier", "software", "four digits"],
])("refuses %s for %s", (typed, category, words) => {
  expect(read(typed, category)).toContain(words);
});
