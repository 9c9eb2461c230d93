import { csrf } from "hono/csrf";
import { secureHeaders } from "hono/secure-headers";

const SELF = ["'self'"], NONE = ["'none'"];

export const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    formAction: SELF,
    baseUri: NONE,
    frameAncestors: NONE,
  },
  // With no-referrer, browsers would send `Origin: null` on the page's own forms.
  referrerPolicy: "same-origin",
  strictTransportSecurity: "max-age=31536000",
  xFrameOptions: "DENY",
  // Every poll would carry these, and no browser that runs the page needs them.
  originAgentCluster: false,
  removePoweredBy: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/**
 * Compares hosts rather than origins, because behind a TLS proxy the schemes differ. Another site's
 * page cannot make a browser send X-Forwarded-Host.
 */
export const sameOriginOnly = csrf({
  origin: (origin, c) =>
    [new URL(c.req.url).host, c.req.header("X-Forwarded-Host")].includes(
      URL.parse(origin)?.host ?? "",
    ),
});
