import { useEffect } from "react";
import { holdExits } from "@/ui/hold-exits";
import type { FormStore } from "./form-store";

/** Holds back a click that leaves the form until its answers are saved, so that the next page shows them. */
export function useSaveBeforeLeaving<View extends { revision: number }>(store: FormStore<View>): void {
  useEffect(() => {
    const release = holdExits({
      isPending: () => Object.keys(store.snapshot().edits).length > 0,
      finish: () => store.saveAll().then(() => true),
    });
    return () => {
      release();
      // The browser's Back button cannot be held, and takes the field away without a blur.
      void store.saveAll();
    };
  }, [store]);
}
