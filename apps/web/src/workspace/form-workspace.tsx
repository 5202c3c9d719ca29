"use client";

import type { FlowView, Localized } from "@prokura/core";
import { type ReactNode, useEffect, useState } from "react";
import { FlowForm, type FormSurroundings } from "@/form/flow-form";
import { focusPath } from "@/form/focus-field";
import { FormStore } from "@/form/form-store";
import { useForm } from "@/form/use-form";
import { useText } from "@/ui/locale";
import { BesideChat } from "./beside-chat";
import { useConversation, type WorkspaceProps } from "./use-conversation";

interface Props extends WorkspaceProps, FormSurroundings {
  initialForm: Localized<FlowView>;
  /** The field to open. */
  change?: string;
  /** There is something above the form that the person must see. */
  opensOnForm: boolean;
}

export function FormWorkspace(props: Props): ReactNode {
  const { companyId, room, initialForm, change, opensOnForm, initial, ...surroundings } = props;
  const t = useText();
  const [store] = useState(
    () =>
      new FormStore(`/api/companies/${companyId}/rooms/${room}/form`, initialForm, (view) =>
        view.sections.flatMap((section) => section.entries.flatMap((entry) => entry.fields)),
      ),
  );
  const form = useForm(store);
  const conversation = useConversation(props, { form: { store, view: form.view } });
  const open = form.view.sections.flatMap((section) => section.open).length;

  useEffect(() => {
    if (change) focusPath(change);
  }, [change]);

  return (
    <BesideChat
      title={form.view.title}
      name={t({ de: "Formular", en: "Form" })}
      badge={open > 0 ? `${open} ${t({ de: "offen", en: "open" })}` : undefined}
      firstTab={change || opensOnForm ? "pane" : "chat"}
      conversation={conversation}
    >
      <FlowForm store={store} state={form} undo={conversation.undo} {...surroundings} />
    </BesideChat>
  );
}
