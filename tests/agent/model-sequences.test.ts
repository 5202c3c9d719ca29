import { agentJobs } from "@prokura/agent";
import { audienceOf, blankCompany, defineCatalog, isEntitled } from "@prokura/core";
import { conversationMessages, conversations } from "@prokura/db";
import { call, hold, httpError, say, stopWith, streamError, think } from "@prokura/testing";
import { and, desc, eq, sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { newCompany, office, rename } from "../runner/support";
import { modelApp, openChat, tool } from "./support";

const { app, standIn } = await modelApp({
  PROKURA_DAILY_SPEND_CENTS: "100000",
  PROKURA_DAILY_SPEND_CENTS_TOTAL: "100000",
  PROKURA_LOG_LEVEL: "silent",
});
const { platform } = app;
const owner = platform.db.unsafeOwner;
const desks = Array.from({ length: 25 }, (_, desk) => rename("execute", `office.desk_${desk}`));
platform.catalog = defineCatalog([...platform.catalog.rooms, { ...office, actions: desks }]);
const ids = [...platform.catalog.actions.keys()];
const nameOf = (id) => id.replaceAll(".", "_");

vi.spyOn(platform.router, "route").mockImplementation((text) => ({
  candidates: ids.filter((id) => text.split(" ").includes(id)).map((id) => ({ id, confidence: 0.3 })),
  unsure: text === "400",
}));

/** What the model does in a turn before it ends it. */
const replies = {
  nothing: () => [],
  edit: () => [[tool("start"), tool("update_capital", { amount: 500 })]],
  card: () => [call("company_update", { name: "Elbfunke" })],
  enter: () => [[call("load_context", { room: "incorporation" }), tool("get")]],
  wander: () => [[call("load_context", { room: "office" }), call("load_context", { need: "export" })]],
  read: () => [call("get_workflow_details", { name: "incorporate-company" })],
  blank: () => [say(" ")],
  empty: () => [call("load_context", { room: "account" }), stopWith("end_turn")],
  trailOff: () => [[say("Well."), think("Hm.")]],
  cutOff: () => [[tool("start"), stopWith("max_tokens")]],
  outage: () => [call("load_context", { room: "account" }), [say("So"), streamError()]],
  invalid: () => [httpError(400, { message: "Something else is wrong" })],
};

const step = fc.record({
  text: fc.oneof(
    fc.constant("400"),
    fc.subarray(ids, { minLength: 1, maxLength: 3 }).map((some) => some.join(" ")),
  ),
  reply: fc.constantFrom(...Object.keys(replies)),
  mishap: fc.constantFrom("none", "stop", "crash", "role", "roleInMidTurn", "lapse", "decision"),
  after: fc.integer({ min: 0, max: 6 }),
});

const notices = [];

async function play(steps) {
  const company = await newCompany(app);
  const { userId } = await company.join("member");
  const chat = await openChat(app, "en", { ...company.founder, userId });
  const ofChat = eq(conversationMessages.conversationId, chat.conversationId);
  const faults = [];
  let role = "member";
  const changeRole = () => {
    role = role === "member" ? "advisor" : "member";
    return company.query(
      sql`update members set role = ${role} where company_id = ${company.id} and user_id = ${userId}`,
    );
  };

  async function inspect({ toolNames, body }) {
    const [offer] = await owner
      .select()
      .from(conversationMessages)
      .where(and(ofChat, eq(conversationMessages.kind, "offer")))
      .orderBy(desc(conversationMessages.id));
    expect(toolNames.slice(4).sort()).toEqual(offer.holding.tools.map(nameOf).sort());
    expect(toolNames.length - 4).toBeLessThanOrEqual(18);
    const standing = { role, company: blankCompany };
    const forbidden = ids.filter((id) => !isEntitled(audienceOf(platform.catalog.actions.get(id)), standing));
    const sent = JSON.stringify(body);
    expect(forbidden.filter((id) => sent.includes(`{"name":"${nameOf(id)}","description"`))).toEqual([]);
    for (const { content } of body.messages) expect(content.at(-1).type).not.toBe("thinking");
  }

  for (const { text, reply, mishap, after } of steps) {
    const script = replies[reply]();
    const [held, crash] = [hold(), crashAfter(after)];
    let isFirst = true;
    standIn.always(async (request) => {
      await inspect(request).catch((fault) => faults.push(fault));
      const now = isFirst && mishap;
      isFirst = false;
      if (now === "crash") crash.arm();
      // A refused request is sent again at once, as it was composed.
      if (now === "roleInMidTurn" && reply !== "invalid") await changeRole();
      return mishap === "stop" && script.length <= after % 2
        ? [held, say("Late.")]
        : (script.shift() ?? say("Done."));
    });
    if (mishap === "role") await changeRole();
    if (mishap === "lapse")
      await owner
        .update(conversationMessages)
        .set({ createdAt: sql`now() - interval '6 minutes'` })
        .where(ofChat);

    await chat.endFallback();
    expect(await chat.send({ text })).toEqual({ accepted: true });
    await Promise.race([chat.idle(), held.reached.then(chat.stop), crash.reached.then(() => takeOver(chat))]);
    crash.end();
    await chat.idle();
    const card = (await chat.proposals()).find(({ status }) => status === "pending");
    if (card && mishap === "decision") await chat.decide(card.id, after % 2 ? "approve" : "decline");
    expect([faults, standIn.refusals]).toEqual([[], []]);
  }
  notices.push(...(await chat.events("notice")).map(({ text }) => text));
  expect(notices.join()).not.toContain("on our side");
}

/** Once armed, lets that many of the run's transactions pass, and freezes the run before the next. */
function crashAfter(count) {
  const [frozen, transaction] = [hold(), platform.db.transaction];
  let left = Number.POSITIVE_INFINITY;
  platform.db.transaction = async (access, ...rest) => {
    if (access.conversationId && !access.readOnly && left-- === 0) await frozen.wait(new Promise(() => {}));
    return transaction.call(platform.db, access, ...rest);
  };
  return {
    reached: frozen.reached,
    arm() {
      left = count;
    },
    end() {
      platform.db.transaction = transaction;
      frozen.release();
    },
  };
}

async function takeOver({ member, conversationId }) {
  const [{ runId }] = await owner
    .update(conversations)
    .set({ leaseEndsAt: new Date(0) })
    .where(eq(conversations.id, conversationId))
    .returning();
  const watch = agentJobs.find(({ name }) => name === "watch-run");
  if (runId) await watch.run(platform, { payload: { ...member, conversationId, runId }, lastAttempt: false });
}

test.each([
  ["router", "appended", 1],
  ["router", "plain", 2],
  ["rooms", "appended", 3],
])(
  "with scoping %s, %s, no sequence of events leads to a refused request or to other tools than those held",
  async (scoping, wire, seed) => {
    Object.assign(platform.settings, { scoping, wire });
    standIn.aside(say('{"actions":["member.list"]}'));
    // Only once the appended form has been taken does a stray refusal leave it in use.
    const calm = { text: "400", reply: "nothing", mishap: "none", after: 0 };
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 10 }), (steps) => play([calm, ...steps])),
      { seed, numRuns: 4, endOnFailure: true },
    );
    expect(notices.splice(0).join()).toMatch(/(?=.*Stopped)(?=.*interrupted)/);
    expect(standIn.requests.at(-1).betas.length > 0).toBe(wire === "appended");
  },
  240_000,
);
