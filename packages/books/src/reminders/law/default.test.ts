import { expect, it } from "vitest";
import { defaultOf } from "./default";

const debt = {
  dueOn: "2026-09-15",
  isDueDateAgreed: false,
  isConsumer: false,
  isWarned: false,
  receivedOn: "2026-09-01",
  suppliedOn: "2026-08-31",
  remindedOn: [],
};

it.each([
  ["30 days after a due date that the invoice alone sets", {}, "2026-10-16", "thirtyDays"],
  ["30 days after receipt, where that is later", { receivedOn: "2026-09-22" }, "2026-10-23", "thirtyDays"],
  [
    "by the supply, where receipt is unknown",
    { receivedOn: undefined, suppliedOn: "2026-09-22" },
    "2026-10-23",
    "thirtyDays",
  ],
  ["after Monday, where the 30th day is a Saturday", { dueOn: "2026-09-17" }, "2026-10-20", "thirtyDays"],
  ["the day after an agreed date", { isDueDateAgreed: true }, "2026-09-16", "agreedDate"],
  [
    "after Christmas, where that was agreed",
    { isDueDateAgreed: true, dueOn: "2026-12-25" },
    "2026-12-29",
    "agreedDate",
  ],
  [
    "the day after the first reminder",
    { remindedOn: ["2026-09-29", "2026-09-21"] },
    "2026-09-22",
    "reminder",
  ],
  [
    "without regard to a reminder on the due date",
    { remindedOn: ["2026-09-15"] },
    "2026-10-16",
    "thirtyDays",
  ],
  ["before a late reminder", { remindedOn: ["2026-11-02"] }, "2026-10-16", "thirtyDays"],
  ["for a consumer who was warned", { isConsumer: true, isWarned: true }, "2026-10-16", "thirtyDays"],
  [
    "for any consumer by a reminder",
    { isConsumer: true, remindedOn: ["2026-11-02"] },
    "2026-11-03",
    "reminder",
  ],
])("begins %s", (_, changes, from, ground) => {
  expect(defaultOf({ ...debt, ...changes })).toEqual({ from, ground });
});

it("does not begin by itself for a consumer who was not warned, or may never have got the invoice", () => {
  expect(defaultOf({ ...debt, isConsumer: true })).toBeUndefined();
  expect(defaultOf({ ...debt, isConsumer: true, isWarned: true, receivedOn: undefined })).toBeUndefined();
});
