import { type ReactNode, useEffect, useState } from "react";
import { FewFields } from "@/form/plain-field";
import type { Value } from "@/form/types";
import { useFocusOnFault } from "@/form/use-focus-on-fault";
import { useText } from "@/ui/locale";
import { useRequest } from "@/ui/use-request";
import { changeCard, type ShownCard } from "../requests";

export function ChangeForm({ card, close }: { card: ShownCard; close(): void }): ReactNode {
  const t = useText();
  const { busy, problems, run } = useRequest();
  const form = useFocusOnFault(problems);
  const [entered, setEntered] = useState<Record<string, Value>>({});
  const { fields = [] } = card;
  const enter = (path: string, value: Value): void => setEntered((before) => ({ ...before, [path]: value }));

  useEffect(() => {
    form.current
      ?.querySelector<HTMLElement>("input:checked, input:not([type=radio]), select, textarea")
      ?.focus();
  }, [form]);

  return (
    <form
      ref={form}
      noValidate
      aria-label={t({ de: "Karte ändern", en: "Change the card" })}
      className="mt-4 border-line border-t"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await run(() => changeCard(card, entered))) close();
      }}
    >
      <FewFields fields={fields} entered={entered} problems={problems} enter={enter} />
      <div className="mt-4 flex flex-wrap gap-2">
        <button type="submit" className="button border-ink font-semibold" aria-disabled={busy}>
          {t({ de: "Karte aktualisieren", en: "Update the card" })}
        </button>
        <button type="button" className="button" onClick={close}>
          {t({ de: "Abbrechen", en: "Cancel" })}
        </button>
      </div>
    </form>
  );
}
