import type { Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  home: string;
  cautions: readonly { words: Text; path: string }[];
}

export async function CautionLinks({ home, cautions }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <ul className="mt-2 space-y-2">
      {cautions.map(({ words, path }, index) => (
        <li key={index}>
          <Link href={home + path} prefetch={false} className="link">
            {t(words)}
          </Link>
        </li>
      ))}
    </ul>
  );
}
