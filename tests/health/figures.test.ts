import { readHealth, readTrace, tallyBatch } from "@prokura/agent";
import { dayOf } from "@prokura/core";
import { modelCalls, traceReports, traces } from "@prokura/db";
import { askSmallModel } from "@prokura/services";
import { deleteCompany } from "@prokura/signoff";
import { call, say } from "@prokura/testing";
import { expect, it } from "vitest";
import { modelApp, openChat } from "../agent/support";
import { openDesk, routeTo } from "./support";

const { app, standIn } = await modelApp({ PROKURA_SCOPING: "router", PROKURA_DAILY_SPEND_CENTS: "5000" });
const desk = await openDesk(app);
const owner = app.platform.db.unsafeOwner;

/** As the first release wrote them. */
const olderTraces = ({ member }, count, createdAt) =>
  owner.insert(traces).values(
    Array.from({ length: count }, () => ({
      companyId: member.companyId,
      conversationId: crypto.randomUUID(),
      mode: "guided",
      scoping: "router",
      afterSeq: 0,
      routing: { candidates: [{ id: "member.list", confidence: 0.9 }], unsure: false, milliseconds: 1 },
      calls: [{ action: "member.list", outcome: "refused", problems: ["invalidInput"] }],
      createdAt,
    })),
  );

it("adds up to the stored calls, by kind, with a narrow job that it has never heard of", async () => {
  routeTo(app, ["company.get"], true);
  const chat = await openChat(app);
  standIn.aside(say('{"actions":["company.get"]}'));
  standIn.script(call("company_get", {}), say("Here."));
  await chat.type("Show our details");
  const schema = { type: "object", properties: {}, additionalProperties: false };
  const job = {
    name: "readReceipt",
    system: "Read.",
    content: "{}",
    schema,
    signal: AbortSignal.timeout(20_000),
  };
  await askSmallModel(app.platform, chat.member, job);

  const { all, kinds, days } = await desk.health();
  expect(kinds).toMatchObject({
    model: { runs: 1, calls: 2, median: expect.any(Number) },
    secondOpinion: { runs: 1, calls: 1 },
    readReceipt: { runs: 1, calls: 1 },
  });
  const stored = await owner.select().from(modelCalls);
  const sum = (column) => stored.reduce((total, row) => total + row[column], 0);
  const columns = ["inputTokens", "cacheReadTokens", "cacheWriteTokens", "outputTokens", "microDollars"];
  expect(columns.map((column) => all[column])).toEqual(columns.map(sum));
  expect(all.cacheHitRate).toBe(
    sum("cacheReadTokens") / columns.slice(0, 3).reduce((total, one) => total + sum(one), 0),
  );
  expect(days.map((day) => day.all.runs)).toEqual([0, 0, 0, 0, 0, 0, 3]);
  expect((await desk.latest()).facts.modelCalls.map(({ job }) => job)).toEqual(["secondOpinion", null, null]);
});

it("counts older traces once, on their German day, however many tally at the same time", async () => {
  await olderTraces(await openChat(app), 600, new Date("2026-03-09T23:30:00Z"));
  const march = () => readHealth(app.platform, desk.staff, { until: "2026-03-10", days: 2 });
  expect((await march()).isBehind).toBe(true);
  await Promise.all([1, 2, 3].map(() => tallyBatch(app.platform.db)));
  const { days, actions, isBehind } = await march();
  expect([isBehind, days.map((day) => day.all.runs)]).toEqual([false, [0, 600]]);
  expect(actions).toMatchObject([
    { action: "member.list", routed: 600, first: 600, misfilled: 600, effects: 0 },
  ]);
});

it("pages through traces of one instant without a gap or a repeat, under every filter", async () => {
  for (const filter of [{ mode: "guided" }, { action: "member.list", verdict: "wrongFields" }]) {
    const ids = [];
    for (let page = await desk.list(filter); ; page = await desk.list({ ...filter, before: page.older })) {
      ids.push(...page.rows.map(({ id }) => id));
      if (!page.older) break;
    }
    expect([ids.length, new Set(ids).size]).toEqual([600, 600]);
  }
  expect((await desk.list({ action: "member.list", mode: "model" })).rows).toEqual([]);
});

it("drops a deleted company's reports and keeps the sums", async () => {
  const chat = await openChat(app);
  await olderTraces(chat, 1, new Date());
  const [{ id }, before] = [await desk.latest(), await desk.health()];
  await deleteCompany(app.platform, chat.member, { confirmed: true, passwordGiven: true });
  await expect(readTrace(app.platform, desk.staff, id)).rejects.toThrow("notFound");
  expect(await desk.health()).toEqual(before);
});

it("gives a founder nothing", async () => {
  const { member } = await openChat(app);
  const period = { until: dayOf(new Date()), days: 7 };
  await expect(readHealth(app.platform, { staffId: member.userId }, period)).rejects.toThrow("notFound");
  for (const table of [traceReports, traces, modelCalls])
    expect(await app.platform.db.transaction({ ...member, desk: true }, (tx) => tx.$count(table))).toBe(0);
});
