import type { Command, FlowView, Localized } from "@prokura/core";
import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import type { RunCommand } from "@/ui/command-buttons";
import { localPath } from "@/ui/post";
import { focusPath } from "./focus-field";
import type { FormStore } from "./form-store";

export type FlowStore = FormStore<Localized<FlowView>>;

/** What was last removed or abandoned here, so that Undo can be offered in its place. */
export interface Removed {
  revision: number;
  /** The list and the item's title. Absent where it was the whole draft. */
  item?: { section: string; title?: string };
}

interface FlowCommands {
  run: RunCommand;
  isLeaving: boolean;
  removed?: Removed;
  forgetRemoved(): void;
}

/** Runs the form's buttons, and takes the person to what follows from each. */
export function useFlowCommands(store: FlowStore): FlowCommands {
  const router = useRouter();
  const [isLeaving, leave] = useTransition();
  const [removed, setRemoved] = useState<Removed>();

  async function run(command: Command): ReturnType<RunCommand> {
    const before = store.snapshot().view;
    const focused = document.activeElement;
    const reply = await store.run(command);
    const { revision, data } = reply;
    const url = data?.url;
    if (url) leave(() => router.push(localPath(url)));
    if (!revision) return reply;

    if ("add" in command) {
      const added = store
        .snapshot()
        .view.sections.find(({ key }) => key === command.add)
        ?.entries.at(-1);
      if (added) focusPath(added.path, focused);
    } else if ("remove" in command) {
      const [section = ""] = command.remove.split(".");
      const title = before.sections
        .flatMap(({ entries }) => entries)
        .find(({ path }) => path === command.remove)?.title;
      setRemoved({ revision, item: { section, title } });
    } else if ("action" in command && command.action === before.abandon.action) {
      setRemoved({ revision });
    }
    return reply;
  }

  return { run, isLeaving, removed, forgetRemoved: () => setRemoved(undefined) };
}
