import type { Platform } from "@prokura/services";
import type { BetterAuthPlugin, GenericEndpointContext } from "better-auth";
import { APIError, createAuthEndpoint, createAuthMiddleware, getSessionFromCtx } from "better-auth/api";
import { twoFactor } from "better-auth/plugins/two-factor";
import { countTry, forgetTries } from "../throttle";
import { completeEnrolment, pendingEnrolment, restartEnrolment } from "./keys";

const byApp = "/two-factor/verify-totp";
const byRecoveryCode = "/two-factor/verify-backup-code";

/** Who has given their password in this browser, and still owes a code. */
async function challenged(call: GenericEndpointContext): Promise<string | undefined> {
  // With a session, the plugin would check codes without counting the guesses.
  if (await getSessionFromCtx(call)) return undefined;
  const { createAuthCookie, secret, internalAdapter } = call.context;
  const identifier = await call.getSignedCookie(createAuthCookie("two_factor").name, secret);
  const challenge = identifier ? await internalAdapter.findVerificationValue(identifier) : undefined;
  return challenge && challenge.expiresAt > new Date() ? challenge.value : undefined;
}

function deny(code: string, message: string): never {
  throw new APIError("UNAUTHORIZED", { code, message });
}

const codeOf = (userId: string, call: GenericEndpointContext): string => `${userId} ${call.body?.code}`;

/**
 * better-auth's plugin is made for users who opt in. This makes it a duty: no session before
 * enrolment, no switching off, no trusted devices, and no code accepted twice.
 */
function asDuty(platform: Platform) {
  const beforeCode = createAuthMiddleware(async (call) => {
    if (![byApp, byRecoveryCode].includes(call.path)) throw new APIError("NOT_FOUND");
    if (call.body?.trustDevice) deny("NO_TRUSTED_DEVICES", "Every sign-in needs a code.");
    const userId =
      (await challenged(call)) ?? deny("INVALID_TWO_FACTOR_COOKIE", "Sign in with your password.");
    if (call.path === byRecoveryCode) {
      if (await pendingEnrolment(platform, userId))
        deny("INVALID_CODE", "Set up your authenticator app first.");
    } else if (await countTry(platform, "usesOfCode", codeOf(userId, call))) {
      deny("CODE_ALREADY_USED", "This code has been used. Wait for the next.");
    }
  });

  const afterCode = createAuthMiddleware(async (call) => {
    const passed = call.context.newSession?.user.id;
    if (passed) return completeEnrolment(platform, passed);
    const userId = await challenged(call);
    if (userId) await forgetTries(platform, "usesOfCode", codeOf(userId, call));
  });

  const afterPassword = createAuthMiddleware(async (call) => {
    const user = call.context.newSession?.user;
    if (user?.twoFactorEnabled) await restartEnrolment(platform, user.id);
  });

  return {
    id: "second-factor-as-duty",
    endpoints: {
      viewChallenge: createAuthEndpoint.serverOnly({ method: "GET", requireHeaders: true }, async (call) => {
        const userId = await challenged(call);
        return userId ? { enrolment: await pendingEnrolment(platform, userId) } : null;
      }),
    },
    hooks: {
      before: [{ matcher: ({ path }) => path?.startsWith("/two-factor/") ?? false, handler: beforeCode }],
      after: [
        { matcher: ({ path }) => path === byApp, handler: afterCode },
        { matcher: ({ path }) => path === "/sign-in/email", handler: afterPassword },
      ],
    },
  } satisfies BetterAuthPlugin;
}

const codes = {
  /** Time enough to install an authenticator app. */
  twoFactorCookieMaxAge: 15 * 60,
  accountLockout: { maxFailedAttempts: 10, durationSeconds: 3600 },
};

/** In this order, because the second takes back the session by which the first knows who signed in. */
export function secondFactorPlugins(
  platform: Platform,
): [ReturnType<typeof asDuty>, ReturnType<typeof twoFactor<typeof codes>>] {
  return [asDuty(platform), twoFactor(codes)];
}
