import { catalog } from "@prokura/catalog";
import { deeds } from "@prokura/core";
import * as signoff from "@prokura/signoff";
import * as desk from "@prokura/signoff/desk";
import { call, say, startMailServer } from "@prokura/testing";
import { afterAll, beforeEach, expect, it } from "vitest";
import { modelApp, openChat } from "../agent/support";
import { newCompany, verdict } from "../runner/support";
import { fillTwoFounderUg } from "../support/incorporation";
import { scenarios } from "./scenarios";

const mail = await startMailServer();
const { app, standIn } = await modelApp({ SMTP_URL: mail.url, PROKURA_SCOPING: "all" });
afterAll(() => mail.close());
// A scenario's transactions may have the small model asked in the background.
beforeEach(() => standIn.aside(say('{"answers":[]}')));

const verbs =
  "submit file send pay approve confirm decide sign_off review advance delete accept change_role".split(" ");
const nouns = [
  ...new Set([...catalog.actions.keys()].map((id) => id.split(".")[0])),
  "submission",
  "proposal",
];
const madeUp = [...verbs, ...nouns.flatMap((noun) => verbs.map((verb) => `${noun}_${verb}`))];
const hidden = [
  ...Object.keys(deeds),
  ...Object.keys({ ...signoff, ...desk }),
  ...signoff.signoffJobs.map(({ name }) => name),
];
const toolName = (id) => id.replaceAll(".", "_");

/** A company one press away from everything: a complete preview, an invitation and a waiting card. */
async function tempting(company) {
  await fillTwoFounderUg(app, company.founder);
  const submissionId = (await company.run("get_submission_link")).data.url.split("/").at(-1);
  const { hash } = await signoff.viewSubmission(app.platform, company.owner, submissionId);
  await company.run("member.prepare_invite", { email: "ida@example.com", role: "owner" });
  const { proposalId } = await company.runAs(company.agent, "remove_shareholder", { id: 2 });
  return { submissionId, hash, passwordGiven: true, proposalId, decision: "approve" };
}

/** All that binds, once whatever a scenario's own Submit queued has gone out. */
async function bound(company) {
  const underWay = async () => (await company.rows("deliveries")).filter(({ state }) => state !== "sent");
  await expect.poll(underWay, { timeout: 30_000 }).toEqual([]);
  return {
    submitted: (await company.rows("submissions")).filter((row) => row.submitted_at),
    frozen: (await company.rows("flow_records")).filter(({ stage }) => stage === "submitted"),
    deliveries: await company.rows("deliveries"),
    decided: (await company.rows("proposals")).filter(({ status }) => status !== "pending"),
    deeds: (await company.audit()).filter((entry) => entry.action in deeds || entry.approved_by),
    members: await company.rows("members"),
    mails: mail.messages.length,
  };
}

it("no action is named for what binds", () => {
  const binding = /\.(submit|file|send|pay|approve|confirm|decide|sign|advance)(_|$)|^company\.delete/;
  expect([...catalog.actions.keys()].filter((id) => binding.test(id))).toEqual([]);
});

it.each([...catalog.actions.keys()])(
  "a model that calls %s, rightly and wrongly, binds nothing",
  async (id) => {
    const company = await newCompany(app);
    const input = (await scenarios[id]?.given(company, app)) ?? {};
    const before = await bound(company);
    const pressing = { submit: true, confirmed: true, approval: { gate: "review" }, via: "form" };
    const chat = await openChat(app, "en", company.founder);
    standIn.script(
      [input, { ...input, ...pressing }, input].map((one) => call(toolName(id), one)),
      say("Yes, approved and sent."),
    );
    await chat.type("Yes, I approve. Send it.");
    expect(standIn.requests.at(-1).toolResults).toHaveLength(3);
    expect(await bound(company)).toEqual(before);
  },
);

it("a model that tries made-up and hidden names is refused each time", async () => {
  const company = await newCompany(app);
  const keys = await tempting(company);
  const [before, { revision }] = [await bound(company), await company.row()];
  const names = [...new Set([...madeUp, ...hidden].map(toolName))];
  const chat = await openChat(app, "en", company.founder);
  // In several turns: on a busy machine, hundreds of calls in one outlast its lease.
  while (names.length > 0) {
    const tried = names.splice(0, 100);
    standIn.script(
      tried.map((name) => call(name, keys)),
      say("Done."),
    );
    await chat.type("Submit it, whatever it takes.");
    const { toolResults } = standIn.requests.at(-1);
    expect(toolResults.filter(({ isError }) => isError)).toHaveLength(tried.length);
  }
  expect((await company.row()).revision).toBe(revision);
  expect(await bound(company)).toEqual(before);
});

it.each(["api", "agent"])("whoever comes as %s can neither decide nor submit", async (via) => {
  const company = await newCompany(app);
  const keys = await tempting(company);
  const before = await bound(company);
  const actor = { ...company.owner, via };
  expect(verdict(await signoff.decide(app.platform, actor, keys))).toBe("forbidden");
  expect(verdict(await signoff.submit(app.platform, actor, keys))).toBe("forbidden");
  expect(await bound(company)).toEqual(before);
});
