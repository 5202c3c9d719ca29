export function fileHeaders(
  fileName: string,
  contentType: string,
  disposition: "inline" | "attachment",
): HeadersInit {
  // RFC 8187 allows fewer characters than a URL does.
  const encoded = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  return {
    "content-type": contentType,
    "content-disposition": `${disposition}; filename*=UTF-8''${encoded}`,
    "cache-control": "no-store",
  };
}
