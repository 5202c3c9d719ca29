import type { NextConfig } from "next";

const everywhere = [
  { key: "X-Content-Type-Options", value: "nosniff" },
  // A guest's token is part of their address and must not travel to a linked site.
  { key: "Referrer-Policy", value: "same-origin" },
  { key: "Cross-Origin-Opener-Policy", value: "same-origin" },
  { key: "Permissions-Policy", value: "camera=(), microphone=(), geolocation=()" },
];

const config: NextConfig = {
  poweredByHeader: false,
  images: { unoptimized: true },
  // A streamed title arrives after its page, which a screen reader then announces without one.
  htmlLimitedBots: /.*/,
  // Either would go online or write into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run types` checks them, so a start need not.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: [
    "@e-invoice-eu/core",
    "@electric-sql/pglite",
    "fontkit",
    "fs-native-extensions",
    "pdfkit",
    "pg-boss",
    "pino",
    "postgres",
  ],
  headers: async () => [
    { source: "/:path*", headers: everywhere },
    {
      source: "/api/:path*",
      headers: [{ key: "Content-Security-Policy", value: "default-src 'none'; frame-ancestors 'none'" }],
    },
  ],
};

export default config;
