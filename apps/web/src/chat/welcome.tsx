import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";
import { RequestButton } from "@/ui/request-button";

const besideForm = {
  title: { de: "Womit möchten Sie beginnen?", en: "Where would you like to begin?" },
  intro: {
    de: "Was Sie hier sagen, erscheint im Formular. Absenden können am Ende nur Sie.",
    en: "What you say here appears in the form. In the end, only you can submit it.",
  },
};

const withoutForm = {
  title: { de: "Was möchten Sie tun?", en: "What would you like to do?" },
  intro: {
    de: "Sagen Sie es in Ihren Worten, oder stellen Sie eine Frage.",
    en: "Say it in your own words, or ask a question.",
  },
};

interface Props {
  starters: readonly string[];
  hasForm: boolean;
  say(text: string): Promise<Problems | undefined>;
}

export function Welcome({ starters, hasForm, say }: Props): ReactNode {
  const t = useText();
  const { title, intro } = hasForm ? besideForm : withoutForm;
  return (
    <div className="pt-2">
      <p className="title">{t(title)}</p>
      <p className="mt-2 text-muted">{t(intro)}</p>
      <div className="mt-6 flex flex-col items-start gap-2">
        {starters.map((starter) => (
          <RequestButton key={starter} request={async () => ({ problems: await say(starter) })}>
            {starter}
          </RequestButton>
        ))}
      </div>
    </div>
  );
}
