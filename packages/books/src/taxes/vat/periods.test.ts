import { describe, expect, it } from "vitest";
import { monthOf, periodKey, quarterOf } from "../../periods/period";
import { euSalesPeriods } from "./eu/periods";
import { wasSmallBusiness } from "./exemption";
import { sold } from "./fixtures";
import { periodsUntil } from "./periods";

const filing = (frequency, isSmallBusiness = false) => ({
  startsOn: "2027-01-01",
  vatTerms: { 2027: { frequency } },
  isSmallBusiness,
});

it.each([
  ["monthly", quarterOf("2027-01-01"), "2027-Q1 2027-04 2027-05"],
  ["quarterly", monthOf("2027-01-01"), "2027-01 2027-02 2027-03 2027-Q2"],
  ["none", monthOf("2027-01-01"), "2027-01"],
])("a change to %s keeps what was submitted, and reports no month twice", (frequency, submitted, keys) => {
  expect(periodsUntil(filing(frequency), [submitted], "2027-05-20").map(periodKey).join(" ")).toBe(keys);
});

describe("a Kleinunternehmer's quarters of 2027", () => {
  const [exempt, taxed] = [sold("2027-02-01", "smallBusiness", 900), sold("2027-08-01", "domestic", 900)];
  it.each([
    ["who still is one", true, [exempt], "2027-12-31", "1111"],
    ["who has sold nothing", true, [], "2028-05-01", "1111"],
    ["end with the first taxed sale", false, [exempt, taxed], "2028-05-01", "1100"],
    ["stay so after a later year's change", false, [exempt], "2028-05-01", "1111"],
    ["end when the setting changes", false, [exempt], "2027-12-31", "1000"],
    ["were none before becoming one", true, [taxed], "2028-05-01", "0000"],
  ])("%s", (_, isNow, agreed, today, quarters) => {
    const facts = { calendar: filing("quarterly", isNow), agreed, today };
    const found = ["01", "04", "07", "10"].map((month) =>
      wasSmallBusiness(facts, quarterOf(`2027-${month}-01`)),
    );
    expect(found.map(Number).join("")).toBe(quarters);
  });
});

describe("the EC sales list", () => {
  const due = (...sums) => euSalesPeriods(sums).map(({ period, dueOn }) => `${periodKey(period)} ${dueOn}`);

  it("is quarterly up to 50,000 in goods, whatever the services, and due on a working day", () => {
    const sums = [sold("2027-01-01", "euGoods", 50_000), sold("2027-02-01", "euService", 90_000)];
    expect(due(...sums, sold("2027-05-01", "domestic", 10))).toEqual(["2027-Q1 2027-04-26"]);
  });

  it("is monthly from the month that passes the limit, and for four quarters more", () => {
    expect(
      due(
        sold("2027-01-01", "euGoods", 50_000),
        sold("2027-02-01", "euGoods", 0.01),
        sold("2027-03-01", "euService", 10),
        sold("2028-03-01", "euGoods", 10),
        sold("2028-04-01", "euGoods", 10),
      ),
    ).toEqual([
      "2027-01 2027-03-25",
      "2027-02 2027-03-25",
      "2027-03 2027-04-26",
      "2028-03 2028-04-25",
      "2028-Q2 2028-07-25",
    ]);
  });
});
