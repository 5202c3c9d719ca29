import { expect, test } from "vitest";
import { purposesFitting, vatWith } from "../../apps/web/src/bank/category-options";

const fitting = (typed, more = {}) =>
  purposesFitting(typed, { legalForm: "gmbh", locale: "de", ...more }).map(
    ({ category, own }) => own?.name ?? category,
  );

test.each(["Büro", "buero", "BURO ", "office"])("“%s” finds office supplies first", (typed) => {
  expect(fitting(typed)[0]).toBe("office");
});

test("likely categories lead only among those that fit as well", () => {
  expect(fitting("", { likely: ["phone", "rent"] }).slice(0, 2)).toEqual(["phone", "rent"]);
  expect(fitting("privat", { legalForm: "freelancer", likely: ["incomeTax"] })[0]).toBe("private");
});

test("a freelancer is offered no share capital", () => {
  expect(fitting("stammk")).toEqual(["shareCapital"]);
  expect(fitting("stammk", { legalForm: "freelancer" })).toEqual([]);
});

test("reverse charge outlasts a change of category, and a rate does not", () => {
  const before = (vat) => [{ amount: -100, category: "software", vat }];
  expect(vatWith("advertising", undefined, before("euService"))).toBe("euService");
  expect(vatWith("literature", undefined, before("vat19"))).toBe("vat7");
  expect(vatWith("private", "vat19", before("euService"))).toBe("none");
});
