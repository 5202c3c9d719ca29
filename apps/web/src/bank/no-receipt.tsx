"use client";

import { type ReactNode, useState } from "react";
import { focusPath } from "@/form/focus-field";
import { Dialog } from "@/invoice/action/dialog";
import { quietAction, recordTitleId } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { type Request, useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";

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
  const { busy, problems, run } = useRequest();
  return (
    <Dialog title={t(noReceipt)} onClose={close}>
      <p className="hint">{about}</p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => save(reason.trim()));
        }}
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
        <ProblemLines problems={problems} />
        <div className="mt-5 flex gap-2">
          <button type="submit" className="button-primary" aria-disabled={busy}>
            {t({ de: "Vermerken", en: "Note it" })}
          </button>
          <button type="button" className="button" onClick={close}>
            {t({ de: "Zurück", en: "Back" })}
          </button>
        </div>
      </form>
    </Dialog>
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
