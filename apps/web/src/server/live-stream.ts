import { uploadsTopic } from "@prokura/books";
import { isRefusal, type Locale, localize } from "@prokura/core";
import type { Platform } from "@prokura/services";
import type { Person } from "@prokura/signoff";
import { allParts, loadWorkspace, type Place, type WorkspaceUpdate } from "./workspace";

type Part = keyof WorkspaceUpdate;

/** The browser then reconnects, which checks its login again, and no proxy waits long enough to cut it. */
const lifetimeMs = 50_000;

/** Sends the workspace once, and then whatever part of it changes, on whichever instance. */
export function liveStream(
  platform: Platform,
  person: Person,
  place: Place,
  { locale, signal }: { locale: Locale; signal: AbortSignal },
): Response {
  const partsByTopic: Record<string, readonly Part[]> = {
    "*": allParts,
    revision: allParts,
    proposals: ["outcomes", "basis"],
    [uploadsTopic]: ["uploads"],
    [`chat:${place.conversationId}`]: ["chat"],
  };
  const due = new Set<Part>(allParts);
  let { after } = place;
  let ended = false;
  let wake = (): void => {};

  const unsubscribe = platform.live.subscribe(person.companyId, (topic) => {
    for (const part of partsByTopic[topic] ?? []) due.add(part);
    wake();
  });
  const timer = setTimeout(end, lifetimeMs);
  for (const one of [signal, platform.closing]) one.addEventListener("abort", end);

  function end(): void {
    ended = true;
    unsubscribe();
    clearTimeout(timer);
    platform.closing.removeEventListener("abort", end);
    wake();
  }

  async function next(): Promise<string | undefined> {
    while (due.size === 0 && !ended) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    if (ended) return undefined;
    const parts = [...due];
    due.clear();
    const update: Partial<WorkspaceUpdate> = await loadWorkspace(
      platform,
      person,
      { ...place, after },
      parts,
    );
    after = update.chat?.events.at(-1)?.seq ?? after;
    return `retry: 500\nid: ${after}\ndata: ${JSON.stringify(localize(update, locale))}\n\n`;
  }

  const stream = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const message = await next().catch((err: unknown) => {
        if (!isRefusal(err) && !ended) platform.log.error({ err }, "A live update failed");
        end();
      });
      if (message) controller.enqueue(Buffer.from(message));
      else controller.close();
    },
    cancel: end,
  });
  return new Response(stream, {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
