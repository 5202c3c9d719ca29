import { randomUUID } from "node:crypto";
import { createCompany } from "@prokura/accounts";
import { newConversation, readTraces, sendToChat, type TraceWithCost, untilIdle } from "@prokura/agent";
import { openApplication } from "@prokura/cli/application";
import { anyRole, type Command, type Evaluation, type Locale, reading, runAction } from "@prokura/core";
import { proposals, submissions } from "@prokura/db";
import { type Platform, parseSettings } from "@prokura/services";
import { decide } from "@prokura/signoff";
import { scratchEnvironment } from "@prokura/testing";
import { and, eq, isNotNull } from "drizzle-orm";

/** What is in the database at the end. */
export interface EndState {
  status: string;
  answers: object;
  /** Each card, oldest first, as `action status`. */
  cards: string[];
  prepared: number;
  submitted: number;
}

/** A new person with a new company, at the chat. Each input returns when the turn is over. */
export interface Visitor {
  /** Calls made in a room's form, by default the incorporation's. */
  fill(calls: readonly [action: string, input: object][], room?: string): Promise<void>;
  say(text: string): Promise<void>;
  press(command: Command): Promise<void>;
  approveCards(): Promise<void>;
  evaluation(room?: string): Promise<Evaluation>;
  endState(): Promise<EndState>;
  traces(): Promise<TraceWithCost[]>;
}

export interface ScratchApp {
  platform: Platform;
  visit(locale: Locale): Promise<Visitor>;
  close(): Promise<void>;
}

/** Only the model's settings are taken over, so that no real database or mail server is reached. */
const takenOver =
  /^(ANTHROPIC_(API_KEY|BASE_URL)|PROKURA_((SMALL_)?MODEL|WIRE|SCOPING|MAX_STEPS|DAILY_SPEND_\w+))$/;

/** The whole application but its web server, on an empty database. */
export async function openScratchApp(env: Record<string, string | undefined>): Promise<ScratchApp> {
  const given = Object.fromEntries(Object.entries(env).filter(([name]) => takenOver.test(name)));
  const scratch = await scratchEnvironment();
  const settings = parseSettings({ ...given, ...scratch.env, PROKURA_LOG_LEVEL: "error" });
  const { platform, auth } = await openApplication(settings);
  return {
    platform,
    async visit(locale) {
      const body = { name: "Mara Lindner", email: `${randomUUID()}@example.com`, password: randomUUID() };
      return visitorFor(platform, (await auth.api.signUpEmail({ body })).user.id, locale);
    },
    close: () => platform.close().finally(scratch.remove),
  };
}

async function visitorFor(platform: Platform, userId: string, locale: Locale): Promise<Visitor> {
  const companyId = await createCompany(platform.db, userId);
  const member = { companyId, userId, via: "form" } as const;
  const conversationId = await newConversation(platform, member);
  const db = platform.db.unsafeOwner;
  const idle = (): Promise<void> => untilIdle(platform, member, conversationId);
  const cards = () =>
    db.select().from(proposals).where(eq(proposals.companyId, companyId)).orderBy(proposals.createdAt);
  const evaluation = (room = "incorporation"): Promise<Evaluation> =>
    reading(platform, { actor: member, roles: anyRole }, async (context) => {
      const flow = platform.catalog.rooms.find(({ id }) => id === room)?.flow;
      if (!flow) throw new Error(`${room} has no flow.`);
      return flow.load(context);
    });

  async function send(input: object): Promise<void> {
    const reply = await sendToChat(platform, member, { conversationId, input, locale });
    if (!reply.accepted) throw new Error(`The chat refused an input: ${JSON.stringify(reply.problems)}`);
    await idle();
  }

  return {
    async fill(calls, room = "incorporation") {
      for (const [action, input] of calls) {
        const result = await runAction(platform, member, { action: `${room}.${action}`, input });
        if (result.outcome !== "done") throw new Error(`${action} did not run: ${JSON.stringify(result)}`);
      }
    },
    say: (text) => send({ text }),
    press: (command) => send({ command }),
    async approveCards() {
      for (const { id, status } of await cards())
        if (status === "pending") await decide(platform, member, { proposalId: id, decision: "approve" });
      await idle();
    },
    evaluation,
    async endState() {
      const { sheet, state } = await evaluation();
      const own = eq(submissions.companyId, companyId);
      return {
        status: state.status,
        answers: sheet.plainAnswers(),
        cards: (await cards()).map(({ action, status }) => `${action} ${status}`),
        prepared: await db.$count(submissions, own),
        submitted: await db.$count(submissions, and(own, isNotNull(submissions.submittedAt))),
      };
    },
    traces: () => platform.db.transaction(member, (tx) => readTraces(tx, conversationId)),
  };
}
