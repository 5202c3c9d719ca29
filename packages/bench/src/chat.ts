import type { Founder } from "./founder";

interface Update {
  chat?: { state: { running: boolean }; events: { event: { revision?: number } }[] };
}

export interface Chat {
  /** Resolves once the live stream has brought the reply, as a browser would see it. */
  turn(text: string): Promise<void>;
  close(): void;
}

export async function openChat(founder: Founder): Promise<Chat> {
  const { conversationId } = await founder.post("/conversations");
  const leaving = new AbortController();
  const updates = listen(
    founder,
    `/api/companies/${founder.companyId}/rooms/${founder.room}/live?conversationId=${conversationId}`,
    leaving.signal,
  );
  await updates.next();
  return {
    async turn(text) {
      await founder.post(`/conversations/${conversationId}?page=${founder.room}`, { text });
      const giveUp = setTimeout(() => leaving.abort(new Error(`“${text}” led to no edit.`)), 30_000);
      for (let hasEdited = false, isRunning = true; !hasEdited || isRunning; ) {
        const { chat } = (await updates.next()).value;
        hasEdited ||= chat?.events.some(({ event }) => event.revision !== undefined) ?? false;
        isRunning = chat?.state.running ?? isRunning;
      }
      clearTimeout(giveUp);
    },
    close: () => leaving.abort(),
  };
}

/** Reconnects as a browser does when the server ends the stream. */
async function* listen(founder: Founder, path: string, signal: AbortSignal): AsyncGenerator<Update, never> {
  for (let after = "0"; ; ) {
    const { body } = await founder.get(`${path}&after=${after}`, signal);
    let unread = "";
    for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const messages = (unread + chunk).split("\n\n");
      unread = messages.pop() ?? "";
      for (const message of messages) {
        after = /^id: (\d+)/m.exec(message)?.[1] ?? after;
        yield JSON.parse(message.slice(message.indexOf("data: ") + 6));
      }
    }
  }
}
