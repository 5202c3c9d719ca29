import { useEffect, useSyncExternalStore } from "react";
import type { FormState, FormStore } from "./form-store";
import { useSaveBeforeLeaving } from "./use-save-before-leaving";

/** Follows the store, and saves what is being typed when the tab is hidden or closed. A refused value outlives the page. */
export function useForm<View extends { revision: number }>(store: FormStore<View>): FormState<View> {
  useSaveBeforeLeaving(store);
  useEffect(() => {
    store.restoreEdits();
    const saveIfHidden = (): unknown => document.hidden && store.saveAll();
    const askIfUnsaved = (event: Event): void => {
      if (Object.values(store.snapshot().edits).some((edit) => edit.problems)) event.preventDefault();
    };
    document.addEventListener("visibilitychange", saveIfHidden);
    window.addEventListener("beforeunload", askIfUnsaved);
    return () => {
      document.removeEventListener("visibilitychange", saveIfHidden);
      window.removeEventListener("beforeunload", askIfUnsaved);
    };
  }, [store]);
  return useSyncExternalStore(store.subscribe, store.snapshot, store.snapshot);
}
