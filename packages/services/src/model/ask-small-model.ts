import type {
  BetaImageBlockParam,
  BetaMessage,
  MessageCreateParamsNonStreaming,
} from "@anthropic-ai/sdk/resources/beta/messages";
import type { Actor, JsonSchema } from "@prokura/core";
import type { Platform } from "../platform";
import { forLog, modelClient } from "./client";
import { noUsage } from "./models";
import { isAllowanceSpent, recordCall } from "./spend";

export interface NarrowTask {
  system: string;
  /** Data. It may hold a person's words, and the system prompt never does. */
  content: string;
  /** The same for every call: the API compiles each new schema first, which takes time. */
  schema: JsonSchema;
  /** Pictures that go before the content. */
  jpegs?: readonly Uint8Array[];
  /** Of the answer; 200 unless said. A longer one counts as none. */
  maxTokens?: number;
}

export interface NarrowJob extends NarrowTask {
  /** The kind of run that its calls are counted as. */
  name: string;
  traceId?: string;
  signal: AbortSignal;
}

/** One call with a schema and no second try, recorded like a turn's. Undefined if no answer came or none may be paid for. */
export async function askSmallModel(
  { settings, db, log }: Platform,
  actor: Actor,
  job: NarrowJob,
): Promise<unknown> {
  if (!settings.model) return undefined;
  if (await db.transaction(actor, (tx) => isAllowanceSpent(tx, settings.limits))) return undefined;
  const { traceId, signal } = job;
  const [model, client, startedAt] = [
    settings.model.smallId,
    await modelClient(settings.model),
    performance.now(),
  ];
  const reply = await client.beta.messages
    .create(narrowRequest(model, job), { signal, maxRetries: 0 })
    .catch((error) => void log.warn(forLog(error), "The small model gave no answer"));

  const call = {
    model,
    traceId,
    job: job.name,
    ending: reply?.stop_reason ?? (signal.aborted ? "aborted" : "failed"),
    milliseconds: Math.round(performance.now() - startedAt),
    usage: reply?.usage ?? noUsage,
  };
  await db.transaction(actor, (tx) => recordCall(tx, actor, call));
  return narrowAnswer(reply);
}

export function narrowRequest(
  model: string,
  { system, content, schema, jpegs = [], maxTokens = 200 }: NarrowTask,
): MessageCreateParamsNonStreaming {
  const images = jpegs.map(
    (jpeg): BetaImageBlockParam => ({
      type: "image",
      source: { type: "base64", media_type: "image/jpeg", data: Buffer.from(jpeg).toString("base64") },
    }),
  );
  return {
    model,
    system,
    messages: [
      { role: "user", content: images.length > 0 ? [...images, { type: "text", text: content }] : content },
    ],
    max_tokens: maxTokens,
    thinking: { type: "disabled" },
    output_config: { format: { type: "json_schema", schema } },
  };
}

export function narrowAnswer(reply: BetaMessage | undefined): unknown {
  const text =
    reply?.stop_reason === "end_turn" && reply.content.find((block) => block.type === "text")?.text;
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
