import type { ChangeLine, Localized } from "@prokura/core";
import { type ReactNode, useState } from "react";
import { PlainField, problemsAt } from "@/form/plain-field";
import type { ShownField, Value } from "@/form/types";
import { useFocusOnFault } from "@/form/use-focus-on-fault";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import type { Call, useCall } from "./use-call";
import { useCard } from "./use-card";

interface Props {
  call: Call;
  run: ReturnType<typeof useCall>;
  close(): void;
  onDone(): void;
}

const mostUnfolded = 3;

const changedMeanwhile = {
  de: "Inzwischen hat sich etwas geändert. Es ist noch nichts geschehen: Prüfen Sie den neuen Stand.",
  en: "Something has changed in the meantime. Nothing has happened yet: check how it stands now.",
};

/** An action's fields above its card. The button confirms only a card that has been on screen. */
export function CardForm({ call, run, close, onDone }: Props): ReactNode {
  const t = useText();
  const [entered, setEntered] = useState<Record<string, Value>>(call.startsWith ?? {});
  const input = { ...entered, ...call.input };
  const { card, fields, isCurrent, about, ask, problems: obstacles } = useCard(call.action, input);
  const request = useRequest();
  const form = useFocusOnFault(request.problems);
  const isNeeded = ({ path }: ShownField): boolean => call.needs?.includes(path) ?? false;
  const asked = fields
    .filter(({ path }) => call.asks?.includes(path) ?? !(path in call.input))
    .map((field) => (isNeeded(field) ? { ...field, optional: false } : field));
  const folded =
    asked.length > mostUnfolded ? asked.slice(Math.max(2, asked.findLastIndex(isNeeded) + 1)) : [];
  const [isUnfolded, setUnfolded] = useState(false);
  if (!isUnfolded && folded.some(({ path }) => obstacles?.some(({ field }) => field === path)))
    setUnfolded(true);
  // A field's obstacle is no mistake until the person tries to go on, and none once the card shows it mended.
  const general = problemsAt(
    request.problems ?? obstacles?.filter(({ code }) => code !== "nothingChanged"),
    asked,
  );
  const problems = isCurrent ? general : (request.problems ?? general);

  const control = (field: ShownField): ReactNode => (
    <PlainField
      key={field.path}
      {...{ field, fields: asked, entered, problems }}
      enter={(path, value) => setEntered((before) => ({ ...before, [path]: value }))}
    />
  );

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
      <p className="mt-2">{about ? card?.consequence : t({ de: "Wird geladen …", en: "Loading …" })}</p>
      {asked.filter((field) => !folded.includes(field)).map(control)}
      {folded.length > 0 && (
        <details open={isUnfolded} className="mt-1">
          <summary className="link hint w-fit py-3">
            {t({ de: "Weitere Angaben", en: "More details" })}
          </summary>
          {folded.map(control)}
        </details>
      )}
      <div aria-live="polite" className={isCurrent ? undefined : "text-muted"}>
        {card && <Rows rows={card.rows} />}
      </div>
      <ProblemLines problems={general} />
      {/* It does not stick, so that nobody confirms without having passed the card's warnings. */}
      <div className="mt-5 flex flex-wrap gap-2">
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
    <dl className="mt-4 divide-y divide-line border-line border-y text-sm">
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
            <strong className="font-medium">{after}</strong>
          </dd>
        </div>
      ))}
    </dl>
  );
}
