import { locales } from "@prokura/core";
import { credentials, secondFactors, sessions, users, verifications } from "@prokura/db";
import type { Platform } from "@prokura/services";
import type { Auth as BetterAuth, BetterAuthOptions } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { APIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { z } from "zod";
import { clientAddressHeader } from "./client-address";
import { loginThrottle } from "./login-throttle";
import { secondFactorPlugins } from "./staff/second-factor";
import { limitStaffSession } from "./staff/sessions";
import { trustedOrigins } from "./trusted-origins";

export const passwordLength = { min: 10, max: 128 } as const;

const user = {
  additionalFields: {
    locale: {
      type: [...locales],
      required: false,
      defaultValue: "de",
      validator: { input: z.enum(locales) },
    },
  },
} satisfies BetterAuthOptions["user"];

const profile = z.object({ name: z.string().trim().min(1).max(200).optional(), image: z.null().optional() });

/** better-auth itself would store a name or picture of any length. */
async function checkProfile(fields: object): Promise<void> {
  if (profile.safeParse(fields).success) return;
  throw new APIError("BAD_REQUEST", { code: "INVALID_NAME", message: "A name has 1 to 200 characters." });
}

type Options = Omit<BetterAuthOptions, "user" | "plugins"> & {
  user: typeof user;
  plugins: ReturnType<typeof secondFactorPlugins>;
};
export type Auth = BetterAuth<Options>;

export function createAuth(platform: Platform): Auth {
  const { settings, db, secret, log } = platform;
  return betterAuth<Options>({
    appName: "Prokura",
    baseURL: settings.url,
    secret,
    trustedOrigins: trustedOrigins(settings),
    database: drizzleAdapter(db.unsafeOwner, {
      provider: "pg",
      schema: {
        user: users,
        session: sessions,
        account: credentials,
        verification: verifications,
        twoFactor: secondFactors,
      },
      transaction: true,
    }),
    user,
    plugins: secondFactorPlugins(platform),
    // A session ends when it was set to at sign-in, as its cookie does.
    session: { disableSessionRefresh: true },
    databaseHooks: {
      user: { create: { before: checkProfile }, update: { before: checkProfile } },
      session: { create: { before: limitStaffSession(db) } },
    },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: passwordLength.min,
      maxPasswordLength: passwordLength.max,
    },
    rateLimit: { enabled: false },
    hooks: loginThrottle(platform),
    // It would answer guesses without the throttle of `passwordMatches`.
    disabledPaths: ["/verify-password"],
    advanced: {
      cookiePrefix: "prokura",
      useSecureCookies: settings.url.startsWith("https:"),
      // Said outright, because the default is to skip the check under test.
      disableOriginCheck: false,
      ipAddress: { ipAddressHeaders: [clientAddressHeader] },
      database: { generateId: "uuid" },
    },
    telemetry: { enabled: false },
    logger: {
      // The details may name a person, so only an error among them is kept.
      log: (_level, message, ...details) =>
        log.warn({ err: details.find((detail) => detail instanceof Error) }, message),
    },
  });
}
