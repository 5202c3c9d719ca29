"use server";

import { createCompany, passwordLength } from "@prokura/accounts";
import { type Locale, locales, type Problem, type Text } from "@prokura/core";
import { refresh } from "next/cache";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { joinToken } from "@/members/join";
import { application } from "@/server/application";
import { currentLocale } from "@/server/locale";
import { currentLogin, requireAnyLogin } from "@/server/login";
import { entered, keepCookies, keepLocale, returnPath } from "./login-request";

export interface LoginState {
  name?: string;
  email?: string;
  error?: { field: "name" | "email" | "password" | "current"; message: Text };
}

const badEmail = {
  field: "email",
  message: {
    de: "Geben Sie eine E-Mail-Adresse wie name@example.com ein.",
    en: "Enter an email address such as name@example.com.",
  },
} as const;

const badLength = {
  field: "password",
  message: {
    de: `Wählen Sie ein Passwort mit ${passwordLength.min} bis ${passwordLength.max} Zeichen.`,
    en: `Choose a password of ${passwordLength.min} to ${passwordLength.max} characters.`,
  },
} as const;

/** By better-auth's codes. */
const errors: Record<string, LoginState["error"]> = {
  VALIDATION_ERROR: badEmail,
  INVALID_EMAIL: badEmail,
  PASSWORD_TOO_SHORT: badLength,
  PASSWORD_TOO_LONG: badLength,
  INVALID_NAME: { field: "name", message: { de: "Geben Sie Ihren Namen ein.", en: "Enter your name." } },
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: {
    field: "email",
    message: {
      de: "Mit dieser Adresse gibt es schon ein Konto. Melden Sie sich an.",
      en: "There is already an account with this address. Sign in instead.",
    },
  },
  INVALID_EMAIL_OR_PASSWORD: {
    field: "password",
    message: {
      de: "E-Mail-Adresse und Passwort passen nicht zusammen.",
      en: "The email address and password do not match.",
    },
  },
  INVALID_PASSWORD: {
    field: "current",
    message: { de: "Das ist nicht Ihr bisheriges Passwort.", en: "That is not your current password." },
  },
  STAFF_DEACTIVATED: {
    field: "email",
    message: {
      de: "Dieses Konto ist deaktiviert. Jemand aus dem Team kann es wieder aktivieren.",
      en: "This account is deactivated. A member of staff can reactivate it.",
    },
  },
  TOO_MANY_ATTEMPTS: {
    field: "password",
    message: {
      de: "Zu viele Versuche. Warten Sie einige Minuten.",
      en: "Too many attempts. Wait a few minutes.",
    },
  },
};

function explain(thrown: unknown, password: string): LoginState["error"] {
  const { code = "", message = "" } = (thrown as { body?: { code?: string; message?: string } }).body ?? {};
  if (code === "VALIDATION_ERROR" && !password && !message.includes("email")) return badLength;
  if (errors[code]) return errors[code];
  throw thrown;
}

export async function signUp(_: LoginState, form: FormData): Promise<LoginState> {
  const { auth, platform } = application();
  const [name, email, password] = [
    entered(form, "name").trim(),
    entered(form, "email").trim(),
    entered(form, "password"),
  ];
  let userId: string;
  try {
    const body = { name, email, password, locale: await currentLocale() };
    const created = await auth.api.signUpEmail({ body, headers: await headers(), returnHeaders: true });
    await keepCookies(created.headers);
    userId = created.response.user.id;
  } catch (thrown) {
    return { name, email, error: explain(thrown, password) };
  }
  // Someone who has come to join a company needs no empty one of their own.
  if (joinToken(returnPath(form))) redirect(returnPath(form));
  redirect(`/companies/${await createCompany(platform.db, userId)}`);
}

export async function signIn(_: LoginState, form: FormData): Promise<LoginState> {
  const [email, password] = [entered(form, "email").trim(), entered(form, "password")];
  let destination = returnPath(form);
  try {
    const call = { body: { email, password }, headers: await headers(), returnHeaders: true } as const;
    const signedIn = await application().auth.api.signInEmail(call);
    await keepCookies(signedIn.headers);
    if ("twoFactorRedirect" in signedIn.response)
      destination = `/sign-in/code?${new URLSearchParams({ next: destination })}`;
  } catch (thrown) {
    return { email, error: explain(thrown, password) };
  }
  redirect(destination);
}

export async function signOut(form: FormData): Promise<void> {
  const { headers: cleared } = await application().auth.api.signOut({
    headers: await headers(),
    returnHeaders: true,
  });
  await keepCookies(cleared);
  redirect(returnPath(form));
}

export interface AccountState {
  problems: Problem[];
  isSaved?: boolean;
}

async function saving(work: (sent: Headers) => Promise<unknown>, password = ""): Promise<AccountState> {
  await requireAnyLogin();
  try {
    await work(await headers());
  } catch (thrown) {
    const error = explain(thrown, password);
    return { problems: error ? [{ code: "refused", ...error }] : [] };
  }
  refresh();
  return { problems: [], isSaved: true };
}

export async function changeName(_: AccountState, form: FormData): Promise<AccountState> {
  const body = { name: entered(form, "name").trim() };
  return saving((headers) => application().auth.api.updateUser({ body, headers }));
}

export async function changePassword(_: AccountState, form: FormData): Promise<AccountState> {
  const { api } = application().auth;
  const body = { currentPassword: entered(form, "current"), newPassword: entered(form, "password") };
  return saving(async (headers) => {
    await api.changePassword({ body, headers });
    await api.revokeOtherSessions({ headers });
  }, body.newPassword);
}

export async function chooseLocale(locale: Locale): Promise<void> {
  if (!locales.includes(locale)) return;
  await keepLocale(locale);
  if (await currentLogin())
    await application().auth.api.updateUser({ body: { locale }, headers: await headers() });
}
