import type { ChangeLine, Localized } from "@prokura/core";
import { type ReactNode, useState } from "react";
import { FewFields } from "@/form/plain-field";
import type { Value } from "@/form/types";
import { useFocusOnFault } from "@/form/use-focus-on-fault";
import { useText } from "@/ui/locale";
import { useRequest } from "@/ui/use-request";
import type { Call, useCall } from "./use-call";
import { useCard } from "./use-card";

interface Props {
  call: Call;
  run: ReturnType<typeof useCall>;
  close(): void;
  onDone(): void;
}

const changedMeanwhile = {
  de: "Inzwischen hat sich etwas geändert. Es ist noch nichts geschehen: Prüfen Sie den neuen Stand.",
  en: "Something has changed in the meantime. Nothing has happened yet: check how it stands now.",
};

/** An action's fields above its card. The button confirms only a card that has been on screen. */
export function CardForm({ call, run, close, onDone }: Props): ReactNode {
  const t = useText();
  const [entered, setEntered] = useState<Record<string, Value>>({});
  const input = { ...entered, ...call.input };
  const { card, fields, isCurrent, about, ask, problems: obstacles } = useCard(call.action, input);
  const request = useRequest();
  const form = useFocusOnFault(request.problems);
  const asked = fields.filter(({ path }) => call.asks?.includes(path) ?? !(path in call.input));
  // What is still being typed is no mistake yet.
  const problems = asked.length > 0 && obstacles?.every(({ field }) => field) ? undefined : obstacles;

  async function confirm(): ReturnType<typeof ask> {
    const now = await ask();
    if (now.problems) return now;
    if (JSON.stringify(now.card) !== JSON.stringify(card)) {
      return { problems: [{ code: "conflict", message: t(changedMeanwhile) }] };
    }
    const reply = await run({ ...call, input }, now.revision);
    if (reply.problems) return reply;
    close();
    onDone();
    return reply;
  }

  return (
    <form
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void request.run(isCurrent ? confirm : ask);
      }}
    >
      <FewFields
        fields={asked}
        entered={entered}
        problems={
          isCurrent && request.problems?.some(({ field }) => field)
            ? undefined
            : (request.problems ?? problems)
        }
        enter={(path, value) => setEntered((before) => ({ ...before, [path]: value }))}
      />
      <div aria-live="polite" aria-busy={!about} className={isCurrent ? undefined : "text-muted"}>
        {!about && <p className="mt-4">{t({ de: "Wird geladen …", en: "Loading …" })}</p>}
        {card && (
          <>
            <Rows rows={card.rows} />
            <p className="mt-4">{card.consequence}</p>
          </>
        )}
      </div>
      <div className="mt-6 flex flex-wrap gap-2">
        {(card || asked.length > 0) && (
          <button type="submit" className="button-primary" aria-disabled={request.busy}>
            {isCurrent ? card?.title : t({ de: "Weiter", en: "Continue" })}
          </button>
        )}
        <button type="button" className="button" onClick={close}>
          {t({ de: "Zurück", en: "Back" })}
        </button>
      </div>
    </form>
  );
}

function Rows({ rows }: { rows: Localized<ChangeLine>[] }): ReactNode {
  const t = useText();
  return (
    <dl className="mt-5 divide-y divide-line border-line border-y text-sm">
      {rows.map(({ label, before, after }, index) => (
        <div key={index} className="grid grid-cols-[2fr_3fr] gap-4 py-2">
          <dt className="text-muted">{label}</dt>
          <dd>
            {before}
            {before && after && (
              <>
                <span aria-hidden="true"> → </span>
                <span className="sr-only">{t({ de: "wird zu", en: "becomes" })}</span>
              </>
            )}
            <strong className="font-semibold">{after}</strong>
          </dd>
        </div>
      ))}
    </dl>
  );
}
