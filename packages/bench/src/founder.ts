import { randomUUID } from "node:crypto";
import { type RunningServer, twoFounderUg } from "@prokura/testing";

interface Reply {
  problems?: unknown[];
  data?: { id?: string; url?: string };
  conversationId?: string;
  revision?: number;
}

/** A signed-in founder, making the requests that their browser would. */
export class Founder {
  constructor(
    private readonly origin: string,
    private readonly cookie: string,
    readonly companyId: string,
    readonly room: string,
  ) {}

  /** With a complete UG of that many shareholders. */
  static async signUp(server: RunningServer, shareholders = 2): Promise<Founder> {
    const founder = await Founder.entering(server, "incorporation");
    await founder.fill(shareholders);
    return founder;
  }

  /** With a new company, on the page of that room. */
  static async entering({ url: origin }: RunningServer, room: string): Promise<Founder> {
    const person = { name: "Mara Lindner", email: `${randomUUID()}@example.com`, password: randomUUID() };
    const signedUp = await fetch(`${origin}/api/auth/sign-up/email`, {
      method: "POST",
      headers: { origin, "content-type": "application/json" },
      body: JSON.stringify(person),
    });
    const cookie = signedUp.headers.getSetCookie()[0]?.split(";")[0] ?? "";
    const created = await fetch(`${origin}/companies/new`, {
      method: "POST",
      headers: { origin, cookie },
      redirect: "manual",
    });
    return new Founder(origin, cookie, created.headers.get("location")?.split("/").at(-1) ?? "", room);
  }

  private async fill(shareholders: number): Promise<void> {
    for (const [action, input] of twoFounderUg) await this.act(action, input);
    if (shareholders === 2) return;
    const [, sample] = twoFounderUg.find(([action]) => action === "add_shareholder") ?? [];
    for (let more = 2; more < shareholders; more++)
      await this.act("add_shareholder", { ...sample, firstName: `Nr. ${more}`, nominal: 10 });
    await this.act("update_capital", { amount: 1000 + 10 * (shareholders - 2) });
    await this.act("set_agreement", {
      kind: "custom",
      representation: "joint",
      selfDealing: false,
      foundingCosts: 100,
    });
  }

  async get(path: string, signal?: AbortSignal): Promise<Response> {
    const response = await fetch(new URL(path, this.origin), { headers: { cookie: this.cookie }, signal });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    return response;
  }

  async load(path: string): Promise<string> {
    return (await this.get(path)).text();
  }

  /** A refused request would be quick and mean nothing, so it ends the run. */
  async post(path: string, body: object = {}): Promise<Reply> {
    const response = await fetch(`${this.origin}/api/companies/${this.companyId}${path}`, {
      method: "POST",
      headers: { origin: this.origin, cookie: this.cookie, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const reply = (await response.json()) as Reply;
    if (reply.problems) throw new Error(`${path} was refused: ${JSON.stringify(reply.problems)}`);
    return reply;
  }

  act(action: string, input: object = {}): Promise<Reply> {
    return this.post(`/rooms/${this.room}/form`, { command: { action: `${this.room}.${action}`, input } });
  }

  /** Sends the preview's form as a browser without script would. */
  async submit(): Promise<void> {
    const url = (await this.act("get_submission_link")).data?.url ?? "";
    const form = (await this.load(url)).split("<form").find((one) => one.includes('name="hash"')) ?? "";
    const body = new FormData();
    for (const [, name = "", value = ""] of form.matchAll(
      /type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g,
    ))
      body.set(name, value.replaceAll("&quot;", '"'));
    body.set("declared", "on");
    await (
      await fetch(url, { method: "POST", headers: { origin: this.origin, cookie: this.cookie }, body })
    ).text();
  }

  run(action: string, input: object): Promise<Reply> {
    return this.post(`/actions/${action}`, { input });
  }

  save(path: string, value: string): Promise<Reply> {
    return this.post(`/rooms/${this.room}/form`, { command: { answers: { [path]: value } } });
  }
}
