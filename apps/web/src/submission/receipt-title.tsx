"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { announceInbox } from "@/inbox/requests";

/** Takes the focus from the Submit button that has just gone, and looks again while the delivery is under way. */
export function ReceiptTitle({
  isWaiting,
  children,
}: {
  isWaiting: boolean;
  children: ReactNode;
}): ReactNode {
  const router = useRouter();
  const title = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    announceInbox();
    window.scrollTo(0, 0);
    title.current?.focus();
  }, []);

  useEffect(() => {
    if (!isWaiting) return;
    let timer: ReturnType<typeof setTimeout>;
    const lookAfter = (ms: number): void => {
      timer = setTimeout(() => {
        router.refresh();
        lookAfter(Math.min(ms * 1.5, 15_000));
      }, ms);
    };
    lookAfter(700);
    return () => clearTimeout(timer);
  }, [isWaiting, router]);

  return (
    <h1 ref={title} tabIndex={-1} aria-live="polite" className="title">
      {children}
    </h1>
  );
}
