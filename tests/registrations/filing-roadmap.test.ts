import { addDays, dayOf } from "@prokura/core";
import { queueReminders } from "@prokura/formation";
import { describe, expect, it } from "vitest";
import { entry, onTheRoad } from "../roadmap/support";
import { useAppWithMail } from "../signoff/support";
import { frozen, ticket, useSmallRooms } from "./filing-support";

const { app } = useAppWithMail();
useSmallRooms(app);
const daysAgo = (days: number) => addDays(dayOf(new Date()), -days);

async function notarised() {
  const road = await onTheRoad(app);
  await road.mark("notary", { notarisedOn: daysAgo(10) });
  return road;
}

describe("a registration on the roadmap", () => {
  it("ticks its own step only while it is recorded as handed in, and writes no mark", async () => {
    const road = await notarised();
    expect(await road.step("tradeOffice")).toMatchObject({
      registration: { room: "shop", status: "not_started" },
    });
    const { id, step } = await frozen(app, road, "shop");
    const waiting = { status: "open", registration: { status: "ready_to_hand_in", submissionId: id } };
    expect(await road.step("tradeOffice")).toMatchObject(waiting);
    await step("record", ticket);
    await road.unmark("tradeOffice");
    expect(await road.step("tradeOffice")).toMatchObject({
      status: "done",
      registration: { handedIn: { on: ticket.handedInOn } },
    });
    expect(await road.step("taxOffice")).toMatchObject({ status: "open" });
    expect(await road.rows("roadmap_marks")).toMatchObject([{ step: "notary" }]);
    await step("take_back");
    expect(await road.step("tradeOffice")).toMatchObject(waiting);
  });

  it("ends the reminder, which comes back if the record is taken back", async () => {
    const road = await notarised();
    const { step } = await frozen(app, road);
    const { day } = (await road.step("taxOffice")).deadline;
    const reminders = async () => {
      await queueReminders(app.platform, addDays(day, -1));
      return (await road.rows("deliveries")).filter(({ topic }) => topic?.startsWith("deadline:"));
    };
    await step("record", ticket);
    expect(await reminders()).toEqual([]);
    await step("take_back");
    expect(await reminders()).toHaveLength(1);
  });

  it.each([
    ["leaves the month after the entry running if it did not name the entry", {}, ["taxOffice"]],
    ["settles the month after the entry if it named it", { registerNumber: entry.registerNumber }, []],
  ])("%s", async (_, answers, markAgain) => {
    const road = await notarised();
    await road.mark("register", { ...entry, registeredOn: daysAgo(2) });
    await (await frozen(app, road, "tax", answers)).step("record", ticket);
    const left = async () => (await road.view()).otherDuties.flatMap((duty) => duty.markAgain ?? []);
    expect(await left()).toEqual(markAgain);
    await road.mark("taxOffice");
    expect(await left()).toEqual([]);
  });
});
