import { type Listing, listed } from "./usage";

// The VAT follows the company that invoices German businesses, which is often not the one that the brand suggests.
export const onlinePayees: Listing[] = [
  ...listed(
    { category: "software", vat: "vat19" },
    `Lexware|lexoffice|Haufe-Lexware|Haufe Service Center, sevDesk, DATEV, FastBill, Billomat, easybill
    BuchhaltungsButler, Papierkram, Buhl Data|WISO, Sage GmbH, SAP Deutschland, weclapp, Billbee, Xentral
    JTL-Software, plentymarkets|PlentyONE, Shopware, Personio, Candis, GetMyInvoices, Circula, TeamViewer
    AnyDesk, Salesforce, CleverReach, rapidmail, Brevo|Sendinblue, DeepL, awork, Clockodo, Meister Labs|MeisterTask
    Usercentrics, eRecht24, Sistrix, Seobility, Nextcloud, Ableton, Native Instruments, Steinberg Media, Maxon Computer
    Nemetschek, Allplan, Graphisoft, Doctolib, Shore GmbH, orderbird, ready2order, Stackfield, G Data, Avira, Tuta|Tutanota
    CompuGroup Medical, ToolTime, Plancraft, Kontolino, Accountable, edoobox, Hornetsecurity`,
  ),
  ...listed(
    { category: "software", vat: "euService" },
    `Adobe, Microsoft 365|Microsoft Ireland|Microsoft Payments|MSFT|Office 365|Microsoft, Dropbox, Slack
    Google Workspace|Google GSuite|GSuite, OpenAI|ChatGPT, JetBrains, Shopify, HubSpot, Pipedrive, Typeform, Hotjar
    Autodesk, Docusign, Intercom, SurveyMonkey, Sketch B.V., Framer, WeTransfer, Toggl, Mistral AI, MailerLite, Yousign
    Odoo, Zoho, Bitdefender, NordVPN, Surfshark, Sendcloud, Smartlook, Plausible, Tally.so|Tally B.V., Make.com, Teamleader
    Freepik, Capture One, Mentimeter, Pleo, Lemlist, Livestorm, Trustpilot, GoTo Technologies|LogMeIn, LastPass`,
  ),
  ...listed(
    { category: "software", vat: "foreignService" },
    `GitHub, GitLab, Atlassian|Jira, Trello, Notion, Figma, Zoom, Canva, Miro|RealtimeBoard, Asana, ClickUp, Airtable
    monday.com, Calendly, Zapier, Mailchimp|Intuit Mailchimp, Klaviyo, ActiveCampaign, ConvertKit, Anthropic|Claude.ai
    Midjourney, Perplexity, ElevenLabs, Cursor AI|Anysphere|Cursor, Grammarly, Loom, Linear.app|Linear Orbit, Sentry
    Datadog, New Relic, Postman, Docker, Twilio, SendGrid, Mailgun, Postmark, 1Password|AgileBits, Bitwarden, Evernote
    Todoist|Doist, Basecamp|37signals, Zendesk, Freshworks, Ahrefs, Semrush, Hootsuite, Buffer, Webflow, Vimeo, Descript
    Mixpanel, Amplitude, PostHog, Algolia, Auth0, Okta, Tailscale, Proton AG|Proton Mail, Unity Technologies, Setapp
    Envato, Harvest App, Clockify, Smartsheet, PandaDoc, Lucidchart, CircleCI, BrowserStack, Replit, Hugging Face`,
  ),
  ...listed(
    { category: "internet", vat: "vat19" },
    `Hetzner, IONOS|1&1 IONOS, Strato, netcup, ALL-INKL|Neue Medien Münnich, Host Europe, DomainFactory, united-domains, INWX
    Mittwald, Contabo, checkdomain, Alfahosting, webgo, Raidboxes, Uberspace, manitu, dogado, 1blu, goneo, Jimdo
    mailbox.org|Heinlein Hosting, Posteo, OVH|OVHcloud, STACKIT, Deutsche Glasfaser, PYUR|Tele Columbus, DNS:NET
    Amazon Web Services|AWS|AWS EMEA`,
  ),
  ...listed(
    { category: "internet", vat: "euService" },
    "Google Cloud, Microsoft Azure, Squarespace, Scaleway, Gandi, Hostinger, one.com, bunny.net, UpCloud, Starlink",
  ),
  ...listed(
    { category: "internet", vat: "foreignService" },
    `Cloudflare, DigitalOcean, Vercel, Netlify, Heroku, Linode|Akamai, Vultr, Fly.io, Render.com, Railway.app, Supabase
    MongoDB, Backblaze, GoDaddy, Namecheap, Porkbun, Wix, WordPress.com|Automattic, Kinsta, WP Engine, Infomaniak`,
  ),
  ...listed(
    { category: "phone", vat: "vat19", orElse: ["internet", "smallEquipment"] },
    `Telekom|Deutsche Telekom|T-Mobile, Vodafone, Telefónica|O2, 1&1 Telecom|1&1 GmbH|1&1 AG|1und1|1u1, congstar, freenet|mobilcom-debitel
    Drillisch|winSIM|sim.de, klarmobil, fraenk, sipgate, easybell, Placetel, NFON, fonial, Aldi Talk, Lidl Connect
    otelo, simyo, Lebara, Lycamobile, M-net, NetCologne, EWE TEL, Versatel, wilhelm.tel, htp GmbH`,
  ),
  ...listed(
    { category: "advertising", vat: "euService" },
    `Google Ads|Google AdWords, Meta Platforms|Meta Ads|Facebook|FACEBK, Instagram, LinkedIn Ads, TikTok, Pinterest
    Microsoft Advertising|Microsoft Ads|Bing Ads, Twitter|X Ads, Spotify Ads, Reddit Ads, Indeed, Vistaprint, Criteo`,
  ),
  ...listed(
    { category: "advertising", vat: "vat19" },
    `Flyeralarm, WIRmachenDRUCK, Onlineprinters|diedruckerei, Saxoprint, print24, viaprinto, Ströer, WallDecaux, StepStone
    Gelbe Seiten, Das Örtliche, Sellwerk, MyHammer, ProvenExpert, Amazon Advertising|Amazon Ads, AWIN, Jameda`,
  ),
  ...listed(
    { category: "advertising", vat: "euService", doubt: "once" },
    "LinkedIn, Shutterstock, Getty Images|iStock",
  ),
  ...listed(
    { category: "advertising", vat: "vat19", doubt: "once" },
    "XING|New Work SE, Kleinanzeigen, Trusted Shops",
  ),
  ...listed(
    { category: "software", vat: "euService", doubt: "once", orElse: ["advertising", "internet"] },
    "Google",
  ),
  ...listed(
    { category: "software", vat: "vat19", doubt: "once" },
    "Apple.com/bill|iTunes|iCloud, Google Play, Google One",
  ),
  ...listed({ category: "subcontractors", vat: "foreignService" }, "Fiverr, Upwork, Toptal, 99designs"),
  ...listed(
    { category: "subcontractors", vat: "vat19" },
    "Malt Community, Textbroker, content.de, clickworker",
  ),
  ...listed(
    { category: "training", vat: "foreignService", doubt: "ofPerson" },
    "Udemy, Coursera, Pluralsight, Skillshare, Domestika, Frontend Masters, DataCamp",
  ),
  ...listed(
    { category: "private", vat: "none", doubt: "once" },
    `Netflix, Spotify, Disney Plus, DAZN, Sky Deutschland, Audible, Prime Video, RTL+|RTL interactive, PlayStation, Nintendo
    Steam Games|Steampowered, McFit|RSG Group, FitX, Fitness First, Urban Sports, HelloFresh, Tinder, Lotto, Tipico`,
  ),
];
