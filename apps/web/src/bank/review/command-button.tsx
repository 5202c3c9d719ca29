import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { type Command, KeyHint } from "./keys";
import type { Review } from "./use-review";

interface Props {
  review: Review;
  command: Command;
  label: Text;
  className?: string;
}

const quiet = "hint inline-flex min-h-11 items-center gap-1.5 text-left hover:text-ink";

export function CommandButton({ review, command, label, className }: Props): ReactNode {
  const t = useText();
  return (
    <button type="button" className={className ?? quiet} onClick={() => review.perform(command)}>
      <span className={className ? undefined : "link"}>{t(label)}</span>
      <KeyHint command={command} />
    </button>
  );
}
