import { useRouter } from "next/navigation";
import { post, type Reply } from "./post";

/** After a refusal too, since the page may have been out of date. */
export function usePostAndRefresh(): (url: string, body?: object) => Promise<Reply<object>> {
  const router = useRouter();
  return async (url, body) => {
    const reply = await post(url, body);
    if (reply.problems?.[0]?.code !== "unreachable") router.refresh();
    return reply;
  };
}
