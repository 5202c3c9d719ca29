import {
  chatInput,
  currentConversation,
  newConversation,
  readChat,
  sendToChat,
  stopRun,
} from "@prokura/agent";
import { conversationEvents, conversations, flowRecords, members } from "@prokura/db";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { act, fillTwoFounderUg, twoFounderUg } from "../support/incorporation";
import { undoAs } from "../support/undo";
import { guidedApp, openChat, patiently } from "./support";

const app = await guidedApp();

/** A chat beside a form in which the first steps of the two-founder UG have been taken. */
async function chatAfter(steps: number) {
  const chat = await openChat(app);
  for (const [action, input] of twoFounderUg.slice(0, steps)) await act(app, chat.founder, action, input);
  return chat;
}

async function completeChat() {
  const chat = await openChat(app);
  await fillTwoFounderUg(app, chat.founder);
  return chat;
}

describe("the question", () => {
  test("is absent until the first input, whose reply says once that no model is connected", async () => {
    const chat = await openChat(app);
    const { state } = await chat.read();
    expect(state).toMatchObject({ mode: "guided", running: false, question: undefined });
    // Three for a founding, and one for each registration that a new company can begin with.
    expect(state.starters).toHaveLength(6);

    const [said, notice] = await chat.type("hello");
    expect(said).toEqual({ type: "user", text: "hello" });
    expect(notice).toEqual({
      type: "notice",
      text: expect.stringContaining("No language model is connected"),
    });
    expect((await chat.question()).id).toBe("company.legalForm");
    await chat.type("UG");
    expect(await chat.events("notice")).toHaveLength(1);
  });

  test("follows the form, and asks about a first item without adding an empty one", async () => {
    const chat = await chatAfter(2);
    expect((await chat.question()).id).toBe("capital.amount");
    await act(app, chat.founder, "update_capital", { amount: 1000 });
    expect(await chat.question()).toMatchObject({ about: "Shareholder 1", fields: [{ control: "choice" }] });
    expect((await chat.answers()).shareholders).toEqual([]);
  });

  test("comes back at the end when it was skipped", async () => {
    const chat = await completeChat();
    await act(app, chat.founder, "update_company", { purpose: null });
    await act(app, chat.founder, "set_agreement", { setting: null });
    await chat.turn((asked) => ({ skip: asked }));
    expect((await chat.question()).id).toBe("agreement.setting");
    await chat.type("in person");
    expect((await chat.question()).id).toBe("company.purpose");
  });

  test("goes where it is sent, and moves on when the form answers it", async () => {
    const chat = await completeChat();
    await chat.turn(() => ({ goTo: "company.seat" }));
    expect((await chat.question()).fields).toMatchObject([{ path: "company.seat", value: "Dresden" }]);
    await act(app, chat.founder, "update_company", { seat: "Leipzig" });
    expect((await chat.question()).id).toBe("ready");
  });

  test("is the mismatch as soon as the capital is lowered, even with other answers missing", async () => {
    const chat = await chatAfter(5);
    await act(app, chat.founder, "update_shareholder", { id: 2, birthDate: null });
    await chat.type("Stammkapital auf 500 senken");
    const { notes } = await chat.question();
    expect(notes[0]).toMatchObject({
      code: "nominalSumMismatch",
      message: expect.stringMatching(/1\.000.*500/),
    });
    expect(notes[0].fixes.map(({ path }) => path)).toContain("capital.amount");

    await chat.type("Łukasz 60%, Şebnem 40%");
    expect((await chat.answers()).shareholders).toMatchObject([{ nominal: 300 }, { nominal: 200 }]);
    expect((await chat.question()).id).toBe("shareholders.2.birthDate");
  });

  test("asks which is meant, and takes a typed or a pressed reply", async () => {
    const chat = await completeChat();
    await chat.type("change the share to 500");
    expect((await chat.question()).notes[0].fixes).toHaveLength(2);
    await chat.type("Şebnem");
    await chat.type("share: 500");
    await chat.turn(() => ({ goTo: "shareholders.1.nominal" }));
    expect((await chat.answers()).shareholders).toMatchObject([{ nominal: 500 }, { nominal: 500 }]);
  });

  test("offers the receipt after submission", async () => {
    const chat = await completeChat();
    const { unsafeOwner } = app.platform.db;
    await unsafeOwner
      .update(flowRecords)
      .set({ stage: "submitted" })
      .where(eq(flowRecords.companyId, chat.member.companyId));
    const question = await chat.question();
    expect(question.text).toContain("Your answers are final");
    expect((await chat.press(question.buttons[0].command)).at(-1)).toMatchObject({
      label: "Open the receipt",
    });
    const before = await chat.answers();
    expect((await chat.type("capital: 500")).at(-1)).toMatchObject({
      options: [{ action: "incorporation.reopen" }],
    });
    expect(await chat.answers()).toEqual(before);
  });
});

describe("an answer", () => {
  test("leaves question, answer, an activity that can be undone, and its advice", async () => {
    const chat = await chatAfter(2);
    await chat.type("hi");
    const [asked, said, activity, advice] = await chat.type("100");
    expect([asked.text, said.text]).toEqual(["How much share capital will the company have?", "100"]);
    expect(activity.details).toEqual(["Share capital: 100\u00a0€"]);
    expect(advice.type).toBe("guide");

    await undoAs(app.platform, chat.member, { revision: activity.revision });
    expect((await chat.question()).id).toBe("capital.amount");
  });

  test("by control that is malformed is returned with its problem, and nothing is stored", async () => {
    const chat = await chatAfter(3);
    const reply = await chat.send({ command: { answers: { "shareholders.0.kind": "cat" } } });
    expect(reply).toMatchObject({
      accepted: false,
      problems: [{ code: "notAnOption", field: "shareholders.0.kind" }],
    });
    const empty = await chat.send({ command: { answers: { "shareholders.0.kind": null } } });
    expect(empty).toMatchObject({ accepted: false, problems: [{ code: "answerNeeded" }] });
    expect(await chat.events()).toEqual([]);
    expect((await chat.answers()).shareholders).toEqual([]);
  });

  test("that needs rounding stays in the transcript and gets the choices as buttons", async () => {
    const chat = await completeChat();
    const events = await chat.type("Łukasz's share: 33,33 %");
    expect(events[0]).toEqual({ type: "user", text: "Łukasz's share: 33,33 %" });
    const { buttons } = events.at(-1);
    expect(buttons.map(({ label }) => label)).toEqual(["333\u00a0€", "334\u00a0€"]);
    expect((await chat.answers()).shareholders[0].nominal).toBe(600);
    await chat.press(buttons[1].command);
    expect((await chat.answers()).shareholders[0].nominal).toBe(334);
  });

  test.each(["Łukasz's share: 50/50", "Vertrag: Video-Muster"])(
    "that could be misread is refused: %s",
    async (text) => {
      const chat = await completeChat();
      expect((await chat.type(text)).at(-1).text).toMatch(/^(Enter an amount|Choose one)/);
      expect(await chat.audited()).toEqual([]);
    },
  );

  test("keeps the parts of an address that are well formed", async () => {
    const chat = await chatAfter(1);
    await chat.turn(() => ({ goTo: "company.street" }));
    const events = await chat.type("Schützengasse 12, 1067 Dresden");
    expect((await chat.answers()).company).toEqual({ street: "Schützengasse 12", city: "Dresden" });
    expect(events.at(-1).buttons).toMatchObject([{ label: "01067" }]);
  });

  test("from a tab that is behind does not land in the next question", async () => {
    const chat = await openChat(app);
    await chat.type("I want a UG");
    await chat.type("Elbtal");
    await chat.turn(() => ({ text: "Nordlicht", asked: "company.name" }));
    expect((await chat.answers()).company).toEqual({
      legalForm: "ug",
      name: "Elbtal UG (haftungsbeschränkt)",
    });
  });

  test("from a control does not overwrite a change that it has not seen", async () => {
    const chat = await chatAfter(2);
    const { revision } = await act(app, chat.founder, "update_capital", { amount: 1000 });
    await act(app, chat.founder, "update_capital", { amount: 2000 });
    const reply = await chat.send({ command: { answers: { "capital.amount": "500" } }, seen: revision });
    expect(reply).toMatchObject({ accepted: false, problems: [{ code: "conflict" }] });
  });
});

test("a removal waits on one card, which typing yes does not approve", async () => {
  const chat = await completeChat();
  const card = (await chat.type("remove Şebnem")).at(-1);
  await chat.type("Şebnem entfernen");
  expect((await chat.type("yes")).at(-1).text).toContain("does not approve");
  expect(await chat.proposals()).toMatchObject([{ id: card.proposalId, status: "pending" }]);

  await chat.decide(card.proposalId, "approve");
  expect((await chat.answers()).shareholders).toHaveLength(1);
  expect((await chat.question()).notes[0].code).toBe("nominalSumMismatch");
});

test("an action's report is shown", async () => {
  const chat = await completeChat();
  const { report } = (await chat.type("what does it cost?")).at(-1);
  expect(report.rows.some(({ total }) => total)).toBe(true);
});

describe("a conversation", () => {
  test("is the same for two tabs until a new one is asked for", async () => {
    const { companyId, userId } = await app.signUp();
    const member = { companyId, userId, via: "form" } as const;
    const [one, other] = await Promise.all([1, 2].map(() => currentConversation(app.platform, member)));
    expect(other).toBe(one);
    await sendToChat(app.platform, member, { conversationId: one, input: { text: "hi" }, locale: "en" });
    const fresh = await newConversation(app.platform, member);
    expect(fresh).not.toBe(one);
    expect(await currentConversation(app.platform, member)).toBe(fresh);
  });

  test("is closed to a fellow member, in the code and in the database", async () => {
    const chat = await openChat(app);
    await chat.type("hello");
    const { conversationId } = chat;
    const fellow = { ...chat.member, userId: (await app.signUp()).userId };
    await app.platform.db.unsafeOwner.insert(members).values({ ...fellow, role: "member" });

    await expect(readChat(app.platform, fellow, { conversationId, after: 0 })).rejects.toThrow("notFound");
    await expect(stopRun(app.platform, fellow, conversationId)).rejects.toThrow("notFound");
    const reply = await sendToChat(app.platform, fellow, {
      conversationId,
      input: { text: "UG" },
      locale: "en",
    });
    expect(reply).toMatchObject({ accepted: false, problems: [{ code: "notFound" }] });
    for (const table of [conversations, conversationEvents]) {
      expect(await app.platform.db.transaction(fellow, (tx) => tx.$count(table))).toBe(0);
    }
  });

  test("announces its changes", async () => {
    const chat = await openChat(app);
    const topics = [];
    const unsubscribe = app.platform.live.subscribe(chat.member.companyId, (topic) => topics.push(topic));
    await chat.type("hello");
    await expect.poll(() => topics, patiently).toContain(`chat:${chat.conversationId}`);
    unsubscribe();
  });

  test("stores awkward characters and refuses what is too long or too often", async () => {
    const chat = await openChat(app);
    expect((await chat.type("a\0b \ud83d?"))[0].text).toBe("ab ?");
    expect(await chat.send({ text: "x".repeat(8001) })).toMatchObject({ problems: [{ code: "tooLong" }] });
    expect(await chat.send({ text: " \0 " })).toMatchObject({ problems: [{ code: "invalidInput" }] });
    expect(chatInput.safeParse({ command: { answers: { a: "x".repeat(40_000) } } }).success).toBe(false);

    const { companyId } = chat.member;
    const flood = Array.from({ length: 300 }, (_, index) => ({
      companyId,
      conversationId: chat.conversationId,
      seq: 1000 + index,
      event: { type: "user" },
    }));
    await app.platform.db.unsafeOwner.insert(conversationEvents).values(flood);
    expect(await chat.send({ text: "hi" })).toMatchObject({ problems: [{ code: "tooManyMessages" }] });
  });
});
