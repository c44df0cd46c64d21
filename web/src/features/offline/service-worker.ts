// Keeps one whole version of the app. Shares, the API and other sites are left to the network.
import { addPlugins, precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

// The DOM's and the worker's own types cannot be loaded together, so this is the part in use.
declare const self: {
  /** Put in front of this script by the build. */
  PRECACHE: PrecacheEntry[];
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "activate" | "message",
    listener: (event: MessageEvent & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const files = new Set(self.PRECACHE.map(({ url }) => url));

addPlugins([
  {
    // While a host is being deployed to, it can serve this script with another version's page.
    async fetchDidSucceed({ request, response, event }) {
      if (event.type !== "install" || !/\/index\.html$/.test(request.url)) return response;
      const named = (await response.clone().text()).match(/(?<="\.\/)assets\/[^"]+/g) ?? [];
      if (named.length && named.every((name) => files.has(name))) return response;
      throw new Error("The page and the service worker are of different versions.");
    },
  },
]);
// A shared game arrives in the query.
precacheAndRoute(self.PRECACHE, { ignoreURLParametersMatching: [/./], cleanURLs: false });

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));

/** Taking over deletes the old files, which another tab may still need. */
async function takeOver(reply: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  reply.postMessage(alone);
  if (alone) await self.skipWaiting();
}
