"use client";

import type { AccountView } from "@prokura/books";
import type { Localized } from "@prokura/core";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { LabelledInput } from "@/ui/labelled-input";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { LabelledSelect } from "./labelled-select";
import { useChange } from "./use-change";

interface Props
  extends Pick<
    Localized<AccountView>,
    "accountKey" | "accountId" | "isNew" | "name" | "kind" | "choices" | "paidWith"
  > {
  kinds: { value: string; label: string }[];
}

/** Open where the preview cannot be committed without it. */
export function AccountChoice({
  accountKey,
  accountId,
  isNew,
  choices = [],
  kinds,
  paidWith,
  ...suggested
}: Props): ReactNode {
  const [t, id, send] = [useText(), useId(), useChange()];
  const { busy, problems, run } = useRequest();
  const isList = paidWith !== undefined;
  const isPlain = isList && choices.some(({ value }) => value === suggested.kind);
  const [chosen, choose] = useState(accountId ?? (isNew ? (isPlain ? suggested.kind : "new") : ""));
  const [name, setName] = useState(accountId || isPlain ? "" : suggested.name);
  const [kind, setKind] = useState(suggested.kind === "private" ? "bank" : suggested.kind);

  function submit(event: FormEvent): void {
    event.preventDefault();
    void run(() => send({ do: "choose", accountKey, account: chosen === "new" ? { name, kind } : chosen }));
  }

  const form = (
    <form onSubmit={submit} className="max-w-md">
      {choices.length > 0 && (
        <LabelledSelect
          required
          label={t(
            isList
              ? { de: "Woher kam das Geld?", en: "Where did the money come from?" }
              : {
                  de: "Zu welchem Konto gehören die Umsätze?",
                  en: "Which account do the transactions belong to?",
                },
          )}
          blank={t({ de: "Bitte wählen", en: "Please choose" })}
          choices={[
            ...choices,
            {
              value: "new",
              label: t(
                isList
                  ? { de: "Von einem neuen Konto", en: "From a new account" }
                  : { de: "Zu einem neuen Konto", en: "To a new account" },
              ),
            },
          ]}
          value={chosen}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      {chosen === "new" && (
        <>
          <LabelledInput
            required
            name={id}
            label={t({ de: "Name des Kontos", en: "Name of the account" })}
            maxLength={100}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <LabelledSelect
            label={t({ de: "Art", en: "Kind" })}
            choices={kinds}
            value={kind}
            onChange={({ target }) => setKind(target.value as typeof kind)}
          />
        </>
      )}
      <ProblemLines problems={problems} />
      <button type="submit" className="button mt-4" aria-disabled={busy}>
        {t({ de: "Konto übernehmen", en: "Use this account" })}
      </button>
    </form>
  );
  if (!accountId && !isNew) return form;
  return (
    <details>
      <summary className="link hint w-fit pt-3">
        {t({ de: "Konto ändern", en: "Change the account" })}
      </summary>
      {form}
    </details>
  );
}
