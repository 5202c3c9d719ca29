import { receiveUpload } from "@prokura/books";
import { companyRoute } from "@/server/route";

export const POST = companyRoute(({ platform, person, request }) =>
  receiveUpload(platform, person, {
    drop: Object.fromEntries(new URL(request.url).searchParams),
    size: Number(request.headers.get("content-length") ?? Infinity),
    read: async () => new Uint8Array(await request.arrayBuffer()),
  }),
);
