import {
  type ChatEvent,
  type ChatInput,
  newConversation,
  readChat,
  readTraces,
  sendToChat,
  stopRun,
  untilIdle,
} from "@prokura/agent";
import { anyRole, type Command, type Locale, localize, reading } from "@prokura/core";
import { auditEntries, conversationMessages, conversations, proposals } from "@prokura/db";
import { incorporation } from "@prokura/formation";
import { decide } from "@prokura/signoff";
import { call, type ReceivedRequest, type StandIn, startStandIn } from "@prokura/testing";
import { asc, eq } from "drizzle-orm";
import { afterAll, afterEach, expect } from "vitest";
import { type Founder, startApp, type TestApp } from "../support/app";

/** For `expect.poll`, whose default of a second is too short on a busy machine. */
export const patiently = { timeout: 50_000 };

/** A person at the chat, who like the browser names the question on screen with whatever they send. */
export async function openChat(app: TestApp, locale: Locale = "en", given?: Founder) {
  const founder = given ?? (await app.signUp());
  const member = { companyId: founder.companyId, userId: founder.userId, via: "form" } as const;
  const conversationId = await newConversation(app.platform, member);
  let page: string | undefined;
  let openId: string | undefined;
  const read = (after = 0) => readChat(app.platform, member, { conversationId, after, page });
  const send = (input: ChatInput) =>
    sendToChat(app.platform, member, { conversationId, input, locale, page, openId });
  const idle = () => untilIdle(app.platform, member, conversationId);
  const owner = () => app.platform.db.unsafeOwner;

  /** Sends, waits for the end of the turn and returns its events in the person's language. */
  async function turn(input: (asked?: string) => ChatInput) {
    const { state, events } = await read();
    expect(await send(input(state.question?.id))).toEqual({ accepted: true });
    await idle();
    return (await read(events.at(-1)?.seq)).events.map(({ event }) => localize(event, locale));
  }

  const evaluation = () =>
    reading(app.platform, { actor: member, roles: anyRole }, (context) => incorporation.flow.load(context));

  return {
    founder,
    member,
    conversationId,
    /** From now on, on the page of this room, or of one of its records. */
    open(room: string, recordId?: string) {
      page = room;
      openId = recordId;
    },
    read,
    send,
    idle,
    turn,
    type: (text: string) => turn((asked) => ({ text, asked })),
    press: (command: Command) => turn((asked) => ({ command, asked })),
    stop: () => stopRun(app.platform, member, conversationId),
    question: async () => localize((await read()).state.question, locale),
    events: async (type?: ChatEvent["type"]) =>
      (await read()).events
        .map(({ event }) => localize(event, locale))
        .filter((one) => !type || one.type === type),
    answers: async () => (await evaluation()).sheet.plainAnswers(),
    status: async () => (await evaluation()).state.status,
    async decide(proposalId: string, decision: "approve" | "decline", reason?: string) {
      const decided = await decide(app.platform, member, { proposalId, decision, reason });
      await idle();
      return decided;
    },
    proposals: () =>
      owner()
        .select()
        .from(proposals)
        .where(eq(proposals.companyId, member.companyId))
        .orderBy(asc(proposals.createdAt)),
    /** The actions that were carried out from this chat. */
    async audited() {
      const entries = await owner()
        .select()
        .from(auditEntries)
        .where(eq(auditEntries.conversationId, conversationId))
        .orderBy(asc(auditEntries.revision));
      return entries.map(({ action }) => action.replace("incorporation.", ""));
    },
    traces: () => app.platform.db.transaction(member, (tx) => readTraces(tx, conversationId)),
    /** As if the pause after an outage had passed. */
    endFallback: () =>
      owner().update(conversations).set({ guidedUntil: null }).where(eq(conversations.id, conversationId)),
    forget: () =>
      owner().delete(conversationMessages).where(eq(conversationMessages.conversationId, conversationId)),
  };
}

export async function guidedApp(): Promise<TestApp> {
  const app = await startApp();
  afterAll(() => app.stop());
  return app;
}

/** After every test, the stand-in must have refused no request. Unless `env` says otherwise, no tool is routed. */
export async function modelApp(env = {}): Promise<{ app: TestApp; standIn: StandIn }> {
  const standIn = await startStandIn();
  const app = await startApp({ ...standIn.env, PROKURA_SCOPING: "entitled", ...env });
  afterEach(() => {
    const refusals = [...standIn.refusals];
    standIn.reset();
    expect(refusals).toEqual([]);
  });
  afterAll(async () => {
    await app.stop();
    await standIn.close();
  });
  return { app, standIn };
}

export const tool = (action: string, input: object = {}) => call(`incorporation_${action}`, input);

/** Every statement of the record in a request, oldest first. */
export function recordsIn({ body }: ReceivedRequest) {
  const blocks = body.messages.flatMap(({ role, content }) => (role === "user" ? content : []));
  return blocks.flatMap(({ text = "" }) =>
    text.startsWith("<record>") ? JSON.parse(text.slice(8, -9)) : [],
  );
}
