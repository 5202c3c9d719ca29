import { beforeAll, expect, it } from "vitest";
import { useApp, verdict } from "../runner/support";
import { addStaff } from "../support/staff";
import { deed, entry, onTheRoad } from "./support";

const app = useApp(async () => ({ PROKURA_OPS_DESK: "on" }));
let staff: { staffId: string };
beforeAll(async () => {
  staff = await addStaff(app.platform.db);
});

it("says who holds the request until the notary has it", async () => {
  const road = await onTheRoad(app);
  expect((await road.step("notary")).turn.who).toContain("Our team");
  await road.staffDo(staff, [{}]);
  expect((await road.step("notary")).turn).toMatchObject({
    isOwn: false,
    who: expect.stringMatching(/^The notary/),
  });
});

it("counts a step as done by mark or milestone, and lets neither touch the other", async () => {
  const road = await onTheRoad(app);
  const standing = async () => {
    const { status, mark, passedByStaff } = await road.step("notary");
    return [status, mark !== undefined, passedByStaff];
  };
  const operations = () => Promise.all(["cases", "case_events", "deliveries"].map((one) => road.rows(one)));
  expect(await standing()).toEqual(["open", false, false]);

  const untouched = await operations();
  await road.mark("notary", deed);
  expect(await standing()).toEqual(["done", true, false]);
  expect(await operations()).toEqual(untouched);

  await road.staffDo(staff, [{}, deed]);
  expect(await standing()).toEqual(["done", true, true]);

  const advanced = await operations();
  const { data } = await road.unmark("notary");
  expect(data).toMatchObject({ done: true, marked: false, passedByStaff: true });
  expect(data.note.en).toContain("It stays done");
  expect(await standing()).toEqual(["done", false, true]);
  expect(await operations()).toEqual(advanced);
  expect((await road.facts())[0]).toBe(deed.notarisedOn);
});

it("follows every milestone", async () => {
  const road = await onTheRoad(app);
  await road.staffDo(staff, [{}, deed, {}]);
  expect(await road.statuses()).toBe("done done done open open open later");
  await road.staffDo(staff, [entry, { alsoDone: ["tradeOffice"] }]);
  expect(await road.statuses()).toBe("done done done done open done open");
  expect(await road.facts()).toEqual(["2026-11-02", "Amtsgericht Dresden", "HRB 40917"]);
  expect(verdict(await road.mark("register"))).toBe("done");
});

it("prefers the staff's date, and returns to the founder's when they take theirs back", async () => {
  const road = await onTheRoad(app);
  await road.mark("notary", { notarisedOn: "2026-11-03" });
  await road.staffDo(staff, [{}, deed]);
  expect((await road.mark("notary", { notarisedOn: "2026-11-04" })).data.note.en).toContain(
    "theirs still count",
  );
  expect((await road.facts())[0]).toBe("2026-11-02");
  await road.staffDo(staff, [{}], "case.take_back");
  expect((await road.facts())[0]).toBe("2026-11-04");
});

it("keeps a fact that staff have passed since, when the mark is undone", async () => {
  const road = await onTheRoad(app);
  const marked = await road.mark("notary", deed);
  await road.staffDo(staff, [{}, deed]);
  expect(verdict(await road.undo(marked))).toBe("done");
  expect(await road.rows("roadmap_marks")).toEqual([]);
  expect((await road.facts())[0]).toBe(deed.notarisedOn);
});
