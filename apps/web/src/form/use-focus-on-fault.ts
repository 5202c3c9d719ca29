import { type RefObject, useEffect, useRef } from "react";
import type { Problems } from "@/ui/post";

/** For a form: a refusal moves to its first field at fault. */
export function useFocusOnFault(problems: Problems | undefined): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (problems) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [problems]);
  return form;
}
