import { transactionLabels } from "@prokura/books/bank/words";
import { type ReactNode, useId, useState } from "react";
import { LabelledInput } from "@/ui/labelled-input";
import { useText } from "@/ui/locale";
import type { Request } from "@/ui/use-request";
import { FormDialog } from "./form-dialog";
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
  return (
    <FormDialog
      title={t(businessShareTitle)}
      about={about}
      verb={t({ de: "Anteil buchen", en: "Book the share" })}
      save={() => save({ transaction: transaction.id, businessShare: share })}
      close={close}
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
    </FormDialog>
  );
}
