"use server";

import type { Text } from "@prokura/core";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { application } from "@/server/application";
import { currentLocale } from "@/server/locale";
import { entered, keepCookies, keepLocale, returnPath } from "./login-request";

export interface CodeState {
  error?: { message: Text; needsPassword?: boolean };
}

const wrong = {
  message: {
    de: "Dieser Code stimmt nicht. Geben Sie die sechs Ziffern ein, die Ihre App jetzt für Prokura zeigt.",
    en: "This code is not right. Enter the six digits that your app shows for Prokura now.",
  },
};

/** By better-auth's codes. */
const errors: Record<string, CodeState["error"]> = {
  INVALID_CODE: wrong,
  INVALID_BACKUP_CODE: {
    message: {
      de: "Das sind weder die sechs Ziffern aus der App noch ein unbenutzter Wiederherstellungscode.",
      en: "That is neither the six digits from the app nor an unused recovery code.",
    },
  },
  CODE_ALREADY_USED: {
    message: {
      de: "Dieser Code wurde schon verwendet. Warten Sie, bis Ihre App den nächsten zeigt.",
      en: "This code has been used already. Wait until your app shows the next one.",
    },
  },
  ACCOUNT_TEMPORARILY_LOCKED: {
    message: {
      de: "Nach zehn falschen Codes ist das Konto für eine Stunde gesperrt. Wer Prokura betreibt, kann es sofort zurücksetzen.",
      en: "After ten wrong codes, the account is locked for an hour. Whoever runs Prokura can reset it at once.",
    },
  },
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: {
    needsPassword: true,
    message: {
      de: "Das waren fünf falsche Codes. Beginnen Sie noch einmal mit Ihrem Passwort.",
      en: "That was five wrong codes. Start again with your password.",
    },
  },
  INVALID_TWO_FACTOR_COOKIE: {
    needsPassword: true,
    message: {
      de: "Diese Anmeldung ist abgelaufen. Beginnen Sie noch einmal mit Ihrem Passwort.",
      en: "This sign-in has expired. Start again with your password.",
    },
  },
};

/** One field takes both kinds of code, however they are spaced. */
export async function giveCode(_: CodeState, form: FormData): Promise<CodeState> {
  const { api } = application().auth;
  const typed = entered(form, "code").toLowerCase().replace(/[\s-]/g, "");
  const call = { headers: await headers(), returnHeaders: true } as const;
  try {
    const passed =
      typed.length === 10
        ? await api.verifyBackupCode({ ...call, body: { code: `${typed.slice(0, 5)}-${typed.slice(5)}` } })
        : await api.verifyTOTP({ ...call, body: { code: typed } });
    // Their account was made by a command, which could not know their language.
    await keepLocale(await currentLocale());
    await keepCookies(passed.headers);
  } catch (thrown) {
    const error = errors[(thrown as { body?: { code?: string } }).body?.code ?? ""];
    if (error) return { error };
    throw thrown;
  }
  redirect(returnPath(form).startsWith("/admin") ? returnPath(form) : "/admin");
}
