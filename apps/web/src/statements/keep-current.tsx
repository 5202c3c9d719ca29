"use client";

import { useRouter } from "next/navigation";
import { use, useEffect, useRef, useTransition } from "react";
import { UploadsContext } from "@/uploads/context";
import { isFinished } from "@/uploads/upload-lines";

const pauseMs = 700;

/** A preview makes no revision, so the page is drawn again while one is worked on, and when an upload has been read. */
export function KeepCurrent({ isWorking }: { isWorking: boolean }): null {
  const router = useRouter();
  const [isDrawing, draw] = useTransition();
  useEffect(() => {
    if (!isWorking || isDrawing) return;
    const pause = setInterval(() => navigator.onLine && draw(router.refresh), pauseMs);
    return () => clearInterval(pause);
  }, [isWorking, isDrawing, router]);

  const read = (use(UploadsContext) ?? []).filter(isFinished).length;
  const drawn = useRef(read);
  useEffect(() => {
    if (read > drawn.current) router.refresh();
    drawn.current = read;
  }, [read, router]);
  return null;
}
