"use client";

import { type ReactNode, useState } from "react";
import { focusPath } from "@/form/focus-field";
import { quietAction, recordTitleId } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import type { Request } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";
import { FormDialog } from "./form-dialog";

export const noReceipt = { de: "Es gibt keinen Beleg", en: "There is no receipt" };

interface Props {
  /** Which transaction it is for. */
  about: string;
  save(reason: string): ReturnType<Request>;
  close(): void;
}

export function NoReceiptDialog({ about, save, close }: Props): ReactNode {
  const t = useText();
  const [reason, setReason] = useState("");
  return (
    <FormDialog
      title={t(noReceipt)}
      about={about}
      verb={t({ de: "Vermerken", en: "Note it" })}
      save={() => save(reason.trim())}
      close={close}
    >
      <label className="mt-4 block">
        <span className="font-medium">{t({ de: "Warum nicht?", en: "Why not?" })}</span>
        <input
          required
          pattern=".*\S.*"
          maxLength={200}
          value={reason}
          className="input mt-1.5"
          onChange={({ target }) => setReason(target.value)}
        />
      </label>
      <p className="hint mt-2">
        {t({
          de: "Etwa „Parkautomat ohne Quittung“. Der Umsatz steht dann nicht mehr bei den fehlenden Belegen. Ohne Rechnung wird keine Vorsteuer abgezogen (§ 15 UStG).",
          en: "Such as “parking meter, no ticket”. The transaction then leaves the list of missing receipts. Without an invoice, no input tax is deducted (§ 15 UStG).",
        })}
      </p>
    </FormDialog>
  );
}

export function NoReceiptButton({ id, about }: { id: string; about: string }): ReactNode {
  const t = useText();
  const run = useAction();
  const [isOpen, setOpen] = useState(false);
  async function save(withoutReceipt: string): ReturnType<Request> {
    const reply = await run("transaction.update", { transaction: id, withoutReceipt });
    if (reply.problems) return reply;
    setOpen(false);
    focusPath(recordTitleId);
    return reply;
  }
  return (
    <>
      <button
        type="button"
        className={quietAction}
        aria-label={`${t(noReceipt)}: ${about}`}
        onClick={() => setOpen(true)}
      >
        {t(noReceipt)} …
      </button>
      {isOpen && <NoReceiptDialog about={about} save={save} close={() => setOpen(false)} />}
    </>
  );
}
