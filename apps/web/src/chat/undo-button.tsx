import { type ReactNode, useState } from "react";
import { useText } from "@/ui/locale";
import { RequestButton } from "@/ui/request-button";
import { useChat } from "./chat-api";

export function UndoButton({ revision, what }: { revision: number; what: string }): ReactNode {
  const t = useText();
  const { undo, undone, frozen } = useChat();
  const [wentToReview, setWentToReview] = useState(false);
  const words = t({ de: "Rückgängig", en: "Undo" });
  if (undone.includes(revision))
    return <span className="font-medium">{t({ de: "Zurückgenommen", en: "Undone" })}</span>;
  if (wentToReview)
    return (
      <span role="status">
        {t({ de: "Zum Zurücknehmen ist eine Freigabe nötig", en: "Undoing this needs a review" })}
      </span>
    );
  if (frozen.includes(revision)) return null;
  return (
    <RequestButton
      className="link min-h-6 whitespace-nowrap"
      label={`${words}: ${what}`}
      request={async () => {
        const reply = await undo(revision);
        setWentToReview(Boolean(reply.proposalId));
        return reply;
      }}
    >
      {words}
    </RequestButton>
  );
}
