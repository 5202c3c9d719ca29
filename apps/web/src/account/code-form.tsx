"use client";

import Link from "next/link";
import { type ReactNode, useActionState } from "react";
import { ErrorSummary } from "@/ui/error-summary";
import { LabelledInput } from "@/ui/labelled-input";
import { useText } from "@/ui/locale";
import { Page } from "@/ui/page";
import { SubmitButton } from "@/ui/submit-button";
import { giveCode } from "./code-action";

interface Props {
  title: string;
  next: string;
  /** The steps of a first sign-in. */
  enrolment?: ReactNode;
}

export function CodeForm({ title, next, enrolment }: Props): ReactNode {
  const t = useText();
  const [{ error }, action] = useActionState(giveCode, {});
  const message = error && t(error.message);
  const go = error?.needsPassword ? undefined : () => document.getElementById("code")?.focus();
  const help = enrolment
    ? { de: "Die sechs Ziffern, die Ihre App jetzt zeigt.", en: "The six digits that your app now shows." }
    : {
        de: "Die sechs Ziffern aus Ihrer Authenticator-App oder einer Ihrer Wiederherstellungscodes.",
        en: "The six digits from your authenticator app, or one of your recovery codes.",
      };

  return (
    <Page
      narrow
      title={title}
      lead={<ErrorSummary lines={message ? [{ message, go }] : []} occasion={error} />}
    >
      {error?.needsPassword ? (
        <Link href={{ pathname: "/sign-in", query: { next } }} className="button-primary mt-8 w-full">
          {t({ de: "Noch einmal beginnen", en: "Start again" })}
        </Link>
      ) : (
        <form action={action} noValidate>
          {enrolment}
          <input type="hidden" name="next" value={next} />
          <LabelledInput
            name="code"
            label={t({ de: "Code", en: "Code" })}
            help={t(help)}
            autoComplete="one-time-code"
            autoCapitalize="none"
            spellCheck={false}
            autoFocus={!enrolment}
            maxLength={40}
            error={message}
          />
          <SubmitButton className="button-primary mt-8 w-full">
            {t({ de: "Anmelden", en: "Sign in" })}
          </SubmitButton>
        </form>
      )}
      {!enrolment && (
        <p className="hint mt-6">
          {t({
            de: "Telefon und Codes verloren? Wer Prokura betreibt, kann Ihr Konto mit „prokura admin reset“ zurücksetzen.",
            en: "Lost both phone and codes? Whoever runs Prokura can reset your account with “prokura admin reset”.",
          })}
        </p>
      )}
    </Page>
  );
}
