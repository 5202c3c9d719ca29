import { isIP, isIPv6 } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";

const whole = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
};
const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}`, abort: true });
export const defaultModel = "claude-sonnet-5-5";
const scopings = ["all", "entitled", "rooms", "router"] as const;
const wires = ["appended", "plain"] as const;
const logLevels = ["trace", "debug", "info", "warn", "error", "silent"] as const;

// No message quotes the value: it may be a secret.
const variables = z.object({
  PORT: whole(1, 65_535).default(3000),
  PROKURA_HOST: z
    .string()
    .refine(
      (host) => isIP(host) || z.hostname().safeParse(host).success,
      "must be a host name or an IP address",
    )
    .default("127.0.0.1"),
  PROKURA_URL: address(/^https?$/, "https://prokura.example.com")
    .refine((url) => new URL(url).href === `${new URL(url).origin}/`, "must not have a path or a login")
    .optional(),
  PROKURA_PROXY_HOPS: whole(0, 10).default(0),
  PROKURA_FRESH_LOGIN_MINUTES: whole(0, 60).default(10),
  PROKURA_DATA_DIR: z.string().default("data"),
  DATABASE_URL: address(/^postgres(ql)?$/, "postgres://user:password@host/database").optional(),
  PROKURA_SECRET: z.string().min(32, "must be at least 32 characters long").optional(),
  SMTP_URL: address(/^smtps?$/, "smtps://user:password@mail.example.com").optional(),
  PROKURA_MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      "must be like Prokura <post@example.com>",
    )
    .optional(),
  PROKURA_OPS_DESK: z.stringbool("must be on or off").default(false),
  PROKURA_ERIC_LIBRARY: z.string().optional(),
  PROKURA_ERIC_HERSTELLER_ID: z
    .string()
    .regex(/^\d{5}$/, "must be five digits")
    .optional(),
  PROKURA_ERIC_CERTIFICATE: z.string().optional(),
  PROKURA_ERIC_PIN: z.string().optional(),
  ANTHROPIC_API_KEY: z.string().optional(),
  ANTHROPIC_BASE_URL: address(/^https?$/, "https://api.anthropic.com").optional(),
  PROKURA_MODEL: z.string().default(defaultModel),
  PROKURA_SMALL_MODEL: z.string().default("claude-haiku-5-5"),
  PROKURA_WIRE: z.enum(wires, `must be one of ${wires.join(", ")}`).default("appended"),
  PROKURA_SCOPING: z.enum(scopings, `must be one of ${scopings.join(", ")}`).default("router"),
  PROKURA_MAX_STEPS: whole(1, 100).default(12),
  PROKURA_DAILY_SPEND_CENTS: whole(0, 100_000_000).default(200),
  PROKURA_DAILY_SPEND_CENTS_TOTAL: whole(0, 100_000_000).default(5000),
  PROKURA_LOG_LEVEL: z.enum(logLevels, `must be one of ${logLevels.join(", ")}`).default("info"),
  /** Where npm was run, before it changed to the package's folder. */
  INIT_CWD: z.string().default("."),
});

/** The operator's own way to ELSTER. The library and the certificate are files. */
export interface EricSettings {
  library: string;
  herstellerId: string;
  certificate: string;
  pin: string;
}

export interface Settings {
  host: string;
  port: number;
  /** The origin that people type, without a trailing slash. */
  url: string;
  /** How many reverse proxies stand in front, each adding to X-Forwarded-For. */
  proxyHops: number;
  /** For how long after a login Submit does not ask for the password again. */
  freshLoginMinutes: number;
  dataDir: string;
  databaseUrl: string | undefined;
  secret: string | undefined;
  smtp: { url: string; from: string } | undefined;
  /** Staff check a submission before it goes to its recipient. */
  opsDesk: boolean;
  eric: EricSettings | undefined;
  model: { apiKey: string; baseUrl?: string; id: string; smallId: string } | undefined;
  /** How many of the filters narrow what the model is offered. */
  scoping: (typeof scopings)[number];
  /** How a change of tools reaches the model. */
  wire: (typeof wires)[number];
  /** Model calls a turn, and US cents spent on the model. */
  limits: { steps: number; userCentsPerDay: number; totalCentsPerDay: number };
  logLevel: (typeof logLevels)[number];
}

/** Throws an error with a line for each bad setting. An empty value counts as unset. */
export function parseSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data: env, error } = variables.safeParse(Object.fromEntries(given));
  if (error)
    throw new Error(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join("\n"));

  const url = new URL(env.PROKURA_URL ?? `http://${reachableAs(env.PROKURA_HOST)}:${env.PORT}`);
  const mailDomain = isIP(url.hostname) || url.hostname.startsWith("[") ? "localhost" : url.hostname;
  return {
    host: env.PROKURA_HOST,
    port: env.PORT,
    url: url.origin,
    proxyHops: env.PROKURA_PROXY_HOPS,
    freshLoginMinutes: env.PROKURA_FRESH_LOGIN_MINUTES,
    dataDir: resolve(env.INIT_CWD, env.PROKURA_DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    secret: env.PROKURA_SECRET,
    smtp: env.SMTP_URL
      ? { url: env.SMTP_URL, from: env.PROKURA_MAIL_FROM ?? `Prokura <prokura@${mailDomain}>` }
      : undefined,
    opsDesk: env.PROKURA_OPS_DESK,
    eric: ericSettings(env),
    model: env.ANTHROPIC_API_KEY
      ? {
          apiKey: env.ANTHROPIC_API_KEY,
          baseUrl: env.ANTHROPIC_BASE_URL,
          id: env.PROKURA_MODEL,
          smallId: env.PROKURA_SMALL_MODEL,
        }
      : undefined,
    scoping: env.PROKURA_SCOPING,
    wire: env.PROKURA_WIRE,
    limits: {
      steps: env.PROKURA_MAX_STEPS,
      userCentsPerDay: env.PROKURA_DAILY_SPEND_CENTS,
      totalCentsPerDay: env.PROKURA_DAILY_SPEND_CENTS_TOTAL,
    },
    logLevel: env.PROKURA_LOG_LEVEL,
  };
}

function ericSettings(env: z.output<typeof variables>): EricSettings | undefined {
  const names = (["LIBRARY", "HERSTELLER_ID", "CERTIFICATE", "PIN"] as const).map(
    (name) => `PROKURA_ERIC_${name}` as const,
  );
  const [library, herstellerId, certificate, pin] = names.map((name) => env[name]);
  if (library && herstellerId && certificate && pin) {
    const typed = (path: string): string => resolve(env.INIT_CWD, path);
    return { library: typed(library), herstellerId, certificate: typed(certificate), pin };
  }
  const unset = names.filter((name) => !env[name]);
  if (unset.length === names.length) return undefined;
  throw new Error(unset.map((name) => `${name} must be set too: ELSTER needs all four or none.`).join("\n"));
}

function reachableAs(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return isIPv6(host) ? `[${host}]` : host;
}
