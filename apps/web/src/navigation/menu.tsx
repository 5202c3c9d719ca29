"use client";

import { type ReactNode, useId, useRef } from "react";

/** A native popover: it closes on Escape and on a click elsewhere, and here also on a choice. */
export function Menu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  return (
    <>
      <button type="button" popoverTarget={id} className="nav-item">
        {label}
      </button>
      <div
        ref={menu}
        id={id}
        popover="auto"
        className="inset-auto top-13 right-2 max-h-[calc(100dvh-4rem)] min-w-56 rounded-base border border-line bg-page p-2 text-ink shadow-lg"
        onClickCapture={() => menu.current?.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
