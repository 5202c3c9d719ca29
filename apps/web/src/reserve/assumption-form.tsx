"use client";

import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { FewFields } from "@/form/plain-field";
import type { ShownField, Value } from "@/form/types";
import { useFocusOnFault } from "@/form/use-focus-on-fault";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";

interface Props {
  fields: ShownField[];
  /** As the address has it. */
  given: Record<string, Value>;
  problems?: Problems;
}

/** What is entered goes into the address, and is stored nowhere. */
export function AssumptionForm({ fields, given, problems }: Props): ReactNode {
  const [t, router, path] = [useText(), useRouter(), usePathname()];
  const [entered, setEntered] = useState(given);
  const [isBusy, startTransition] = useTransition();
  const form = useFocusOnFault(problems);
  return (
    <form
      ref={form}
      noValidate
      className="max-w-lg"
      onSubmit={(event) => {
        event.preventDefault();
        const query = Object.entries(entered).flatMap(([name, value]) =>
          value ? [[name, String(value)]] : [],
        );
        startTransition(() => router.replace(`${path}?${new URLSearchParams(query)}`, { scroll: false }));
      }}
    >
      <FewFields
        {...{ fields, entered, problems }}
        enter={(name, value) => setEntered((before) => ({ ...before, [name]: value }))}
      />
      <button type="submit" className="button mt-4" aria-disabled={isBusy}>
        {t({ de: "Neu rechnen", en: "Work it out again" })}
      </button>
    </form>
  );
}
