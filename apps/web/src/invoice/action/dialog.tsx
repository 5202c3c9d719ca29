import { type ReactNode, useId } from "react";

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Closing it before it goes returns the focus to where it came from. */
function show(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  (dialog.querySelector("input") ?? dialog.querySelector("h2"))?.focus();
  return () => dialog.close();
}

export function Dialog({ title, onClose, children }: Props): ReactNode {
  const id = useId();
  return (
    <dialog
      ref={show}
      aria-labelledby={id}
      className="m-auto w-136  max-w-[calc(100vw-1rem)] rounded-base border border-line bg-page p-4 text-ink shadow-lg backdrop:bg-black/40 sm:p-6"
      onCancel={onClose}
    >
      <h2 id={id} tabIndex={-1} className="heading">
        {title}
      </h2>
      {children}
    </dialog>
  );
}
