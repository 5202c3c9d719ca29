import type { ShownRecurrence } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { translator } from "@/server/locale";

const schedule = ["every", "startsOn", "endsOn", "billed"];

export async function SetUpButtons(): Promise<ReactNode> {
  const t = await translator();
  const call = { action: "invoice.create_recurring", input: {}, isGated: true };
  return (
    <div className="mt-6 flex flex-wrap gap-2">
      <ActionButton
        {...call}
        label={t({ de: "Neue Serienrechnung", en: "New recurring invoice" })}
        asks={["client", "description", "quantity", "unit", "price", "rate", ...schedule]}
        needs={["client", "description", "price", "every"]}
        className="button-primary"
      />
      <ActionButton
        {...call}
        label={t({ de: "Eine Rechnung wiederholen", en: "Repeat an invoice" })}
        asks={["invoice", ...schedule]}
        needs={["invoice"]}
      />
    </div>
  );
}

interface Props {
  recurrences: ShownRecurrence[];
  isBookkeeper: boolean;
}

export async function RecurrenceLines({ recurrences, isBookkeeper }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <ul className="mt-6 divide-y divide-line border-line border-y empty:hidden">
      {recurrences.map(({ id, client, about, rhythm, gross, currency, nextOn, status, obstacle }) => (
        <li key={id} className={`flex items-start justify-between gap-4 py-3 ${nextOn ? "" : "text-muted"}`}>
          <div className="min-w-0">
            <h3 className="font-semibold">{client}</h3>
            <p>{about}</p>
            <p className="hint">
              {t(rhythm)} · {t(status)}
            </p>
            {obstacle && (
              <p className="font-medium text-bad text-sm">
                {t({
                  de: `Dieser Entwurf ist nicht entstanden: ${obstacle.de}`,
                  en: `That draft was not made: ${obstacle.en}`,
                })}
              </p>
            )}
          </div>
          <div className="flex shrink-0 flex-col items-end">
            <p>{formatMoney(Math.round(gross * 100), currency)}</p>
            {isBookkeeper && nextOn && (
              <ActionButton
                action="invoice.stop_recurring"
                input={{ recurrence: id }}
                label={t({ de: "Beenden", en: "Stop" })}
                className="link hint min-h-11"
                isGated
              />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
