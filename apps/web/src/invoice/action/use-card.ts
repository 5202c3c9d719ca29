import type { Localized } from "@prokura/core";
import { useParams } from "next/navigation";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { post, type Reply } from "@/ui/post";
import type { Asked } from "./ask-about";

const pauseMs = 400;

interface Answer extends Localized<Omit<Asked, "revision">> {
  /** The input that it answers, as JSON. */
  about?: string;
}

interface LiveCard extends Answer {
  /** The card is the one for the input as it stands, so a press may confirm it. */
  isCurrent: boolean;
  ask(): Promise<Reply<Asked>>;
}

/** An action's card, asked for again whenever the input has rested for a moment. */
export function useCard(action: string, input: object): LiveCard {
  const { companyId } = useParams<{ companyId: string }>();
  const [answer, setAnswer] = useState<Answer>({ fields: [] });
  const latest = useRef<string>(undefined);
  const about = JSON.stringify(input);

  async function ask(): Promise<Reply<Asked>> {
    latest.current = about;
    const reply = await post<Asked>(`/api/companies/${companyId}/actions/${action}/card`, { input });
    if (latest.current !== about) return reply;
    setAnswer(({ fields }) => ({
      ...reply,
      about,
      // A card knows its record, so its fields go before those of the form.
      fields: reply.card?.fields ?? (fields.length > 0 ? fields : (reply.fields ?? [])),
    }));
    return reply;
  }

  const askIfBehind = useEffectEvent(() => latest.current !== about && ask());
  useEffect(() => {
    const pause = setTimeout(askIfBehind, latest.current ? pauseMs : 0);
    return () => clearTimeout(pause);
  }, [about]);

  return { ...answer, isCurrent: answer.about === about && answer.card !== undefined, ask };
}
