import type { ReactNode } from "react";
import { Dialog } from "@/invoice/action/dialog";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { type Request, useRequest } from "@/ui/use-request";

interface Props {
  title: string;
  /** Which transaction it is for. */
  about: string;
  /** On the button that saves. */
  verb: string;
  save: Request;
  close(): void;
  children: ReactNode;
}

export function FormDialog({ title, about, verb, save, close, children }: Props): ReactNode {
  const t = useText();
  const { busy, problems, run } = useRequest();
  return (
    <Dialog title={title} onClose={close}>
      <p className="hint">{about}</p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void run(save);
        }}
      >
        {children}
        <ProblemLines problems={problems} />
        <div className="mt-5 flex gap-2">
          <button type="submit" className="button-primary" aria-disabled={busy}>
            {verb}
          </button>
          <button type="button" className="button" onClick={close}>
            {t({ de: "Zurück", en: "Back" })}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
