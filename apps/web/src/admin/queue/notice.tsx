import { type ReactNode, useEffect, useRef } from "react";

/** What a change did. It takes the focus on each `occasion`, since the row that had it may be gone. */
export function Notice({ occasion, children }: { occasion: unknown; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (occasion) box.current?.focus();
  }, [occasion]);
  return (
    <div
      ref={box}
      role="status"
      tabIndex={-1}
      className="my-3 scroll-m-4 rounded-base bg-card px-4 py-3 empty:hidden"
    >
      {children}
    </div>
  );
}
