import { plainForm, verbatim } from "@prokura/core";
import { expect, it } from "vitest";
import { hrbNumber } from "./hrb-number";

const form = plainForm({ number: hrbNumber({ label: verbatim("HRB") }) });

it.each([
  ["HRB 12345", "HRB 12345"],
  ["12345", "HRB 12345"],
  [" hrb12345b ", "HRB 12345 B"],
  ["HRB-Nr. 123.456 B", "HRB 123456 B"],
  ["HR B: 7 001 HL", "HRB 7001 HL"],
])("reads %j as %s", (number, read) => {
  expect(form.read({ number })).toEqual({ number: read });
});

it.each(["HRA 12345", "HRB", "Amtsgericht Dresden", "VR 123", "12345678901234"])("refuses %j", (number) => {
  expect(() => form.read({ number })).toThrow("notHrb");
});
