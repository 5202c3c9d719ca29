import { type RefObject, useEffect } from "react";
import { focusRow, isShortcut } from "@/ui/row-keys";

/** The current row is simply the one with the focus, so screen readers and Tab agree with j and k. */
export function useQueueKeys(body: RefObject<HTMLTableSectionElement | null>): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (!isShortcut(event)) return;
      const rows = [...(body.current?.rows ?? [])];
      const at = rows.findIndex((row) => row.contains(target));
      const moveTo = (row?: HTMLElement): void => focusRow(row, row?.querySelector("a"));
      if (event.key === "j") moveTo(rows[at + 1]);
      else if (event.key === "k") moveTo(rows[Math.max(at - 1, 0)]);
      else if (event.key === "x") rows[at]?.querySelector("input")?.click();
      else if (event.key === "Enter" && at >= 0 && target.matches("input"))
        rows[at]?.querySelector("a")?.click();
      else if (event.key === "/") document.querySelector<HTMLElement>("#case-search")?.focus();
      else return;
      event.preventDefault();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [body]);
}
