import { transactionLabels } from "@prokura/books/bank/words";
import { type ReactNode, useId, useState } from "react";
import { Dialog } from "@/invoice/action/dialog";
import { LabelledInput } from "@/ui/labelled-input";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { type Request, useRequest } from "@/ui/use-request";
import type { Splittable } from "./split-dialog";

export const businessShareTitle = { de: "Betrieblicher Anteil", en: "Business share" };

interface Props {
  transaction: Splittable;
  about: string;
  save(input: object): ReturnType<Request>;
  close(): void;
}

export function ShareDialog({ transaction, about, save, close }: Props): ReactNode {
  const [t, id] = [useText(), useId()];
  const [share, setShare] = useState(transaction.parts[0]?.businessShare?.toLocaleString("de") ?? "");
  const { busy, problems, run } = useRequest();
  return (
    <Dialog title={t(businessShareTitle)} onClose={close}>
      <p className="hint">{about}</p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => save({ transaction: transaction.id, businessShare: share }));
        }}
      >
        <LabelledInput
          required
          name={id}
          label={t(transactionLabels.businessShare)}
          inputMode="decimal"
          value={share}
          onChange={({ target }) => setShare(target.value)}
        />
        <p className="hint mt-2">
          {t({
            de: "Der Rest ist privat, und Vorsteuer gibt es nur auf den Anteil. Künftige Zahlungen an diese Gegenpartei folgen ihm. 100 nimmt ihn zurück.",
            en: "The rest is private, and only the share gives input tax. Future payments to this party follow it. 100 takes it away.",
          })}
        </p>
        <ProblemLines problems={problems} />
        <div className="mt-5 flex gap-2">
          <button type="submit" className="button-primary" aria-disabled={busy}>
            {t({ de: "Anteil buchen", en: "Book the share" })}
          </button>
          <button type="button" className="button" onClick={close}>
            {t({ de: "Zurück", en: "Back" })}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
