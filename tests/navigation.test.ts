import { expect, test } from "vitest";
import { companyPages, fitting } from "../apps/web/src/navigation/company-pages";

const rooms = ["incorporation", "roadmap", "corporate_tax", "trade"].map((id) => ({ id, title: id }));
const groups = companyPages({ isTrading: true, hasChart: true, rooms });
const within = (room: number) => fitting(groups, () => 100, room);

test("the bar keeps daily work and taxes longest, and never takes more than its room", () => {
  expect(within(0)).toEqual([]);
  expect(within(450)).toEqual(["home", "invoices", "bank", "taxes"]);
  for (let room = 1; room < 2000; room += 37) expect(within(room).length * 100).toBeLessThan(room);
});

test("the chart of accounts is in the menu, for those who have one", () => {
  expect(within(9000)).not.toContain("chart");
  expect(groups.flat().map(({ id }) => id)).toContain("chart");
  expect(
    companyPages({ isTrading: true, rooms })
      .flat()
      .map(({ id }) => id),
  ).not.toContain("chart");
});
