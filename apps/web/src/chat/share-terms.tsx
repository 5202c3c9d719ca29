import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { formatInstant } from "@/ui/instant";
import { useText } from "@/ui/locale";

const terms: Text[] = [
  {
    de: "Der Support sieht alles in diesem Chat, auch Angaben und Zahlen darin und was noch dazukommt. Außerdem Ihren Namen, Ihre E-Mail-Adresse und den Namen des Unternehmens.",
    en: "Support will see everything in this chat, including the details and figures in it and whatever follows. They will also see your name, your email address and the company’s name.",
  },
  {
    de: "Ihre anderen Chats, Formulare und Dokumente werden dadurch nicht sichtbar.",
    en: "This opens none of your other chats, forms or documents.",
  },
  {
    de: "Jeder Zugriff wird festgehalten, und Sie können das Teilen jederzeit beenden. Der Support wird nicht benachrichtigt und kann hier nicht antworten.",
    en: "Every look is recorded, and you can stop sharing at any time. Support is not notified and cannot reply here.",
  },
];

export function ShareTerms(): ReactNode {
  const t = useText();
  return (
    <ul className="list-disc space-y-1 pl-4">
      {terms.map((term) => (
        <li key={term.en}>{t(term)}</li>
      ))}
    </ul>
  );
}

export function lastRead(at: string | null): Text {
  if (!at) return { de: "Noch nicht geöffnet.", en: "Not opened yet." };
  return {
    de: `Zuletzt vom Support geöffnet: ${formatInstant(new Date(at), "de")}.`,
    en: `Last opened by support: ${formatInstant(new Date(at), "en")}.`,
  };
}

export function stillShared(count: number): Text {
  return count === 1
    ? {
        de: "Ein früherer Chat ist noch mit dem Support geteilt.",
        en: "An earlier chat is still shared with support.",
      }
    : {
        de: `${count} frühere Chats sind noch mit dem Support geteilt.`,
        en: `${count} earlier chats are still shared with support.`,
      };
}
