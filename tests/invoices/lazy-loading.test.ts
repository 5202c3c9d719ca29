import { expect, it, vi } from "vitest";

const loaded = vi.hoisted(() => new Set());
const noting = vi.hoisted(() => (name) => () => {
  loaded.add(name);
  return {};
});
vi.mock("pdfkit", noting("pdfkit"));
vi.mock("fontkit", noting("fontkit"));
vi.mock("sharp", noting("sharp"));
vi.mock("@e-invoice-eu/core", noting("e-invoice"));

it("a start loads none of the libraries that make documents, and the first document does", {
  timeout: 300_000,
}, async () => {
  await import("@prokura/cli/application");
  expect([...loaded]).toEqual([]);
  await import("../../packages/services/src/pdf/render-letter");
  expect([...loaded].sort()).toEqual(["fontkit", "pdfkit"]);
});
