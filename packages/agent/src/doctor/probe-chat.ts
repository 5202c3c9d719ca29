import { blankCompany, defineAction, defineCatalog, defineRoom, noInput, verbatim } from "@prokura/core";
import { forModel } from "@prokura/services";
import { keptOf, resultBlock, spokenBlock } from "../model/blocks";
import { callsOf, type History, type NewMessage } from "../model/history";
import { holdingIn, offerMessages } from "../model/offers";
import { composeRequest, type Wire } from "../model/request";
import { type Shelf, scopeFor } from "../scope/scope";
import type { Outcome, ProbeApi } from "./probe-api";

export const roomWord = "juniper";

const room = defineRoom({
  id: "check",
  title: verbatim("Check"),
  summary: verbatim("Check the connection"),
  prompt: `The word of this room is "${roomWord}". Say it when asked.`,
  roles: ["owner"],
  actions: ["clock", "lamp"].map((thing) =>
    defineAction({
      id: `check.${thing}`,
      label: verbatim(thing),
      summary: verbatim(`Check the ${thing}`),
      input: noInput,
      writes: false,
      run: async () => ({}),
    }),
  ),
});

const shelf: Shelf = {
  catalog: defineCatalog([room]),
  library: { playbooks: [], articles: [], search: () => [] },
  settings: { scoping: "router", wire: "appended" },
};
const scope = scopeFor(shelf, { role: "owner", company: blankCompany });

/** A conversation about two harmless tools, composed as a real one is. Each step returns a new one, so it can branch. */
export class ProbeChat {
  constructor(
    private readonly api: ProbeApi,
    private readonly model: string,
    private readonly wire: Wire,
    private readonly history: History = [],
  ) {}

  /** The person speaks, and the model then holds these actions. */
  say(text: string, ...tools: string[]): ProbeChat {
    const holding = { version: scope.version, room: room.id, tools };
    return this.with(
      { kind: "input", blocks: [spokenBlock(text)] },
      ...offerMessages(shelf, scope, holdingIn(this.history), holding),
    );
  }

  /** As after a rebuild, which leaves no thinking. */
  withoutThinking(): ProbeChat {
    return this.over(this.history.map((message) => ({ ...message, prefix: null })));
  }

  withoutOffers(): ProbeChat {
    return this.over(this.history.filter(({ kind }) => kind !== "offer"));
  }

  /** `next` holds the reply, and a result for each of its calls. */
  async ask({ toolsBeta = true } = {}): Promise<Outcome & { next: ProbeChat }> {
    const { model, wire } = this;
    const { request, prefix } = composeRequest(shelf, scope, this.history, { wire, model });
    const body = forModel(model, { ...request, max_tokens: 2000, ...(!toolsBeta && { betas: undefined }) });
    const outcome = await this.api.send(model, (messages, options) =>
      messages.stream(body, options).finalMessage(),
    );
    if (!outcome.reply) return { ...outcome, next: this };
    const reply: NewMessage = { kind: "reply", prefix, blocks: keptOf(outcome.reply) };
    const results = callsOf(reply).map(({ id }) => resultBlock(id, { done: true }, false));
    return { ...outcome, next: this.with(reply, { kind: "result", blocks: results }) };
  }

  private with(...messages: NewMessage[]): ProbeChat {
    const { length } = this.history;
    const added = messages.map((message, index) => ({
      ...message,
      id: length + index,
      size: 0,
      at: new Date(),
    }));
    return this.over([...this.history, ...added]);
  }

  private over(history: History): ProbeChat {
    return new ProbeChat(this.api, this.model, this.wire, history);
  }
}
