import { useEffect } from "react";
import type { FormStore } from "./form-store";

/** Links that replace this page, and buttons such as "Sign out". */
const exits = "a[href]:not([target]), form[action] [type=submit]";

/** Holds back a click that leaves the form until its answers are saved, so that the next page shows them. */
export function useSaveBeforeLeaving<View extends { revision: number }>(store: FormStore<View>): void {
  useEffect(() => {
    let released: HTMLElement | undefined;

    async function hold(event: MouseEvent): Promise<void> {
      const exit = event.target instanceof Element && event.target.closest<HTMLElement>(exits);
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (!exit || exit === released || opensElsewhere) return;
      if (Object.keys(store.snapshot().edits).length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      await store.saveAll();
      released = exit;
      exit.click();
      released = undefined;
    }

    window.addEventListener("click", hold, { capture: true });
    return () => {
      window.removeEventListener("click", hold, { capture: true });
      // The browser's Back button cannot be held, and takes the field away without a blur.
      void store.saveAll();
    };
  }, [store]);
}
